"""The floor: the median time of an empty Django view that loads the signed-in user."""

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
