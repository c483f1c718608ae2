"""The floor: how long a bare Django project takes to recognise a visitor and answer nothing."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.rig.client import Client, timed
from benchmarks.rig.processes import free_port, listening

WARM_UP = 50
RUNS = 400


@contextmanager
def floor_site(database_url: str = "") -> Iterator[Callable[[], float]]:
    """Yields a function that times one request, for a benchmark to take turns with."""
    with tempfile.TemporaryDirectory(prefix="htbm-floor-") as folder:
        port, log = free_port(), Path(folder, "log")
        env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "benchmarks.rig.floor_site.settings",
            "DATABASE_URL": database_url or f"sqlite:///{folder}/floor.db",
        }
        command = [sys.executable, "-m", "benchmarks.rig.floor_site", str(port)]
        with listening(command, port, env, log):
            client = Client(port, {"Cookie": log.read_text().splitlines()[-1]})
            for _ in range(WARM_UP):
                client.send("/")
            yield lambda: timed(lambda: client.send("/"))


def floor_seconds(database_url: str = "") -> float:
    """The floor on SQLite, or on the empty database that is given."""
    with floor_site(database_url) as request:
        return median(request() for _ in range(RUNS))


def in_floors(seconds: float, floor: float) -> str:
    return f"{seconds * 1e3:.1f} ms, {seconds / floor:.1f} floors of {floor * 1e3:.1f} ms"
