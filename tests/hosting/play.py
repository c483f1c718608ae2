"""A GM who plays over the API of a server in another process."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import httpx

SHEET = {"aptitudes": {"violence": 8}}  # 4 Advances.


class Game:
    """A campaign with one hunter, in a session."""

    def __init__(self, url, token, **options):
        headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.Client(headers=headers, timeout=60, trust_env=False, **options)
        self.move_to(url)
        self.campaign = self.post("campaigns/", name="Low Tide", starting_advances=25)["id"]
        hunter = self.post(f"campaigns/{self.campaign}/characters/", name="Ada", sheet=SHEET)
        self.hunter = hunter["id"]
        self.session = self.post(f"campaigns/{self.campaign}/sessions/")["id"]
        self.opening = len(self.log())

    def move_to(self, url):
        self.http.base_url = f"{url}/api/v1/"

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def post(self, path, key="", **body):
        answer = self.http.post(path, json=body, headers={"Idempotency-Key": key})
        assert answer.is_success, answer.text
        return answer.json()

    def reward(self, key=""):
        """One line in a ledger: an Advance if the key ends in a 0, and else a Plot Point."""
        if key.endswith("0"):
            self.post(f"characters/{self.hunter}/awards/", key, advances=1, reason="Nerve")
        else:
            self.post(f"sessions/{self.session}/plot-points/", key, character=self.hunter, change=1)

    def log(self):
        entries, path = [], f"campaigns/{self.campaign}/events/"
        while path:
            page = self.get(path)
            entries, path = entries + page["results"], page["next"]
        return entries

    def audit(self):
        """How many rewards were given, by ledgers and a log that must agree."""
        hunter = self.get(f"characters/{self.hunter}/")
        [purse] = self.get(f"sessions/{self.session}/")["plot_points"]
        assert hunter["advances"]["applied"] == 4
        rewards = (hunter["advances"]["unspent"] - 21) + (purse["spendable"] - 1)
        assert [entry["seq"] for entry in self.log()] == list(range(self.opening + rewards, 0, -1))
        return rewards

    @contextmanager
    def stream(self):
        """Yields the seq of each event from now on."""
        with self.http.stream("GET", f"campaigns/{self.campaign}/stream/") as response:
            assert response.status_code == 200
            lines = response.iter_lines()
            yield (json.loads(line[5:])["seq"] for line in lines if line.startswith("data:"))


class Writers:
    """Threads that give rewards until they are stopped, or the server is gone."""

    def __init__(self, game):
        self.game, self.sent, self.acknowledged = game, [], []
        self.stopped = threading.Event()

    @contextmanager
    def writing(self, threads, most=2000):
        numbers = count()

        def write():
            while not self.stopped.is_set() and (number := next(numbers)) < most:
                self.sent.append(key := str(number))
                try:
                    self.game.reward(key)
                except httpx.TransportError:
                    return
                self.acknowledged.append(key)

        with ThreadPoolExecutor(threads) as pool:
            writers = [pool.submit(write) for _ in range(threads)]
            try:
                yield writers
            finally:
                self.stopped.set()
        for writer in writers:
            writer.result()
