"""Start-up checks of the database, and the lock that lets one process at a time change it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection, transaction
from django.db.migrations.loader import MigrationLoader

from htbm.hosting.locks import folder_lock
from htbm.hosting.obstacles import Obstacle, first_line

Migration = tuple[str, str]

ADVISORY_LOCK = int.from_bytes(b"htbm")


@contextmanager
def alone() -> Iterator[None]:
    """Hold the lock for migrations, backups and restores. Taking it twice would deadlock."""
    with _lock_file() if connection.vendor == "sqlite" else _advisory_lock():
        yield


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def require_known(applied: Iterable[Migration], holder: str) -> None:
    loader = MigrationLoader(None)
    squashed = {old for new in loader.replacements.values() for old in new.replaces}
    if unknown := set(applied) - set(loader.disk_migrations) - squashed:
        raise Obstacle(
            f"{holder} comes from a newer HTBM than this one (it has {'.'.join(max(unknown))})",
            "Upgrade HTBM, or restore a backup that this version made",
        )


def require_utf8() -> None:
    """In any other encoding, PostgreSQL fails on the first name or note that it cannot store."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        [encoding] = cursor.fetchone()
    if encoding != "UTF8":
        raise Obstacle(
            f"The database in DATABASE_URL stores text as {encoding}, and HTBM needs UTF8",
            "Make another with createdb --encoding UTF8 --locale C --template template0, "
            "and move any data to it with htbm backup and htbm restore",
        )


@contextmanager
def _lock_file() -> Iterator[None]:
    with folder_lock(settings.DATA_DIR):
        _require_writable()
        yield


def _require_writable() -> None:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("PRAGMA user_version = 0")  # Fails if the database is read-only.
    except DatabaseError as error:
        raise Obstacle(
            f"HTBM cannot use the database {sqlite_file()} ({first_line(error)})",
            "Check that this user may write to it and its folder, or move it away and restore it",
        ) from None


@contextmanager
def _advisory_lock() -> Iterator[None]:
    import psycopg  # Here, because a site on SQLite may have no libpq.

    # Connects directly. The pool would retry a bad address, then report only a timeout.
    try:
        line = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except (psycopg.Error, ImproperlyConfigured) as error:
        raise Obstacle(
            f"HTBM cannot reach the database in DATABASE_URL ({first_line(error)})",
            "Check that PostgreSQL is running, and the URL's host, name, user and password",
        ) from None
    with line:
        may_create = line.execute("SELECT has_schema_privilege(current_schema(), 'CREATE')")
        if may_create.fetchone() != (True,):
            raise Obstacle(
                "The user in DATABASE_URL may not make tables", "Make it the database's owner"
            )
        line.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        yield
