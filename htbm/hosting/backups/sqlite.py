"""SQLite's online backup. The result is a database like any other."""

import sqlite3
from contextlib import closing
from pathlib import Path

from htbm.hosting.backups.progress import Progress
from htbm.hosting.database import Migration, sqlite_file
from htbm.hosting.obstacles import Obstacle, first_line

NAME = "SQLite"
SIGNATURE = b"SQLite format 3\0"
SUFFIX = ".db"
PAGES_A_STEP = 1024


def back_up(file: Path, progress: Progress) -> None:
    try:
        _copy(sqlite_file(), file, progress)
        with closing(sqlite3.connect(file)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # So that the copy needs no -wal file.
    except sqlite3.Error as error:
        raise Obstacle(f"The backup failed ({first_line(error)})", "Check for free space") from None


def migrations_in(file: Path) -> list[Migration]:
    """Empty if the file is damaged, or not a Django project's."""
    with closing(sqlite3.connect(file)) as backup:
        try:
            if backup.execute("PRAGMA integrity_check").fetchone() == ("ok",):
                return backup.execute("SELECT app, name FROM django_migrations").fetchall()
        except sqlite3.DatabaseError:
            pass
    return []


def restore(file: Path, progress: Progress) -> None:
    try:
        _copy(file, sqlite_file(), progress)
    except sqlite3.Error as error:
        problem = f"The restore failed, and changed nothing ({first_line(error)})"
        raise Obstacle(problem, "Check for free space") from None


def _copy(source: Path, target: Path, progress: Progress) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        # A read transaction pins one snapshot. Without it, every write restarts the copy.
        old.execute("BEGIN")
        old.execute("SELECT count(*) FROM sqlite_master").fetchone()
        old.backup(
            new, pages=PAGES_A_STEP, progress=lambda _, left, total: progress(total - left, total)
        )
