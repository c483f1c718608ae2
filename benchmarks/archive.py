"""Export and import of a large campaign, beside one with a tenth of its events."""

import json
import resource
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.rig.client import Client, timed
from benchmarks.rig.site import Site

SMALL, LARGE = 10_000, 100_000
CHARACTERS = 200
EVENTS_A_RESOLUTION = 20
RUNS = 3


def demo_with_a_full_bestiary() -> bytes:
    from django.core.management import call_command

    from campaigns.models import Member
    from characters.models import Character
    from characters.services.recruits import summon_monster
    from htbm.archive.writing import archive_of
    from htbm.demo import make_demo

    call_command("migrate", verbosity=0)
    campaign = make_demo()
    gm = Member.objects.earliest("pk")
    for _ in range(CHARACTERS - Character.objects.count()):
        summon_monster(gm, campaign=campaign, key="the-landlord")
    return archive_of(campaign)


def aged(archive: bytes, events: int) -> str:
    """The same campaign, with its log and its first resolution repeated."""
    document: dict[str, Any] = json.loads(archive)
    log = islice(cycle(document["events"]), events)
    document["events"] = [event | {"id": seq, "seq": seq} for seq, event in enumerate(log, 1)]
    resolutions, rollers = document["resolutions"], document["rollers"]
    seats = [roller for roller in rollers if roller["resolution"] == 1]
    for id_ in range(len(resolutions) + 1, events // EVENTS_A_RESOLUTION):
        resolutions.append(resolutions[0] | {"id": id_})
        for seat in seats:
            rollers.append(seat | {"id": len(rollers) + 1, "resolution": id_})
    return json.dumps(document)


def seconds(client: Client, archive: str) -> tuple[float, float]:
    """The medians of importing it and of exporting it again."""
    imports, exports = [], []
    for _ in range(RUNS):
        imports.append(timed(lambda: client.send("/api/v1/campaigns/import/", archive)))
        exports.append(timed(lambda: client.send(f"/api/v1/campaigns/{newest(client)}/export/")))
    return median(imports), median(exports)


def newest(client: Client) -> int:
    id_: int = json.loads(client.send("/api/v1/campaigns/"))["results"][0]["id"]
    return id_


def main() -> None:
    with TemporaryDirectory(prefix="htbm-archive-") as folder:
        site = Site(Path(folder))
        site.enter()
        archive = demo_with_a_full_bestiary()
        token = site.run("token", "gm", "--create").stdout.split()[-1]
        with site.serving() as server:
            headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
            client = Client(server.port, headers)
            client.connection.timeout = 300
            small = seconds(client, aged(archive, SMALL))
            large = seconds(client, document := aged(archive, LARGE))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)  # Bytes there, else kilobytes.
    print(f"Archive, {CHARACTERS} characters; {len(document) / 1e6:.0f} MB at {LARGE:,} events")
    for name, few, many in zip(("Import", "Export"), small, large, strict=True):
        times = f"{few:.1f} s at {SMALL:,} events, {many:.1f} s at {LARGE:,}"
        print(f"{name}: {times}: {many / few:.1f} times (12)")
    print(f"The server's peak memory: {megabytes:.0f} MB (500)")
