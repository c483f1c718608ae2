"""A lock between processes. It imports nothing of Django, because the settings need it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from htbm.hosting.obstacles import Obstacle, first_line

WAIT_SECONDS = 3600


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """An empty SQLite file is the lock: it works on every system, and a crash releases it."""
    try:
        lock = sqlite3.connect(folder / "lock", timeout=WAIT_SECONDS)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        raise Obstacle(
            f"HTBM cannot lock {folder / 'lock'} ({first_line(error)})",
            "Check that this user may write to that file and its folder",
        ) from None
    with closing(lock):
        yield
