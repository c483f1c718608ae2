"""`GET /healthz`."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse

from htbm.hosting.database import sqlite_file

PROBE_BYTES = 256 * 1024  # More than one command writes.


class HealthMiddleware:
    """Runs before host validation, because monitors call by IP address, not by the site's name."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return self.get_response(request)
        problem = _database_problem() or _disk_problem()
        return HttpResponse(f"{problem or 'ok'}\n", "text/plain", status=503 if problem else 200)


def _database_problem() -> str | None:
    """Only reads, so that the answer does not wait for a long transaction."""
    is_read_only = {
        "sqlite": "PRAGMA query_only",
        "postgresql": "SELECT current_setting('transaction_read_only')::boolean",
    }
    try:
        with connection.cursor() as cursor:
            cursor.execute(is_read_only[connection.vendor])
            return "The database is read-only." if cursor.fetchone()[0] else None
    except DatabaseError:
        return "The database is unreachable."


def _disk_problem() -> str | None:
    """Tries a write. Asking for the free space would miss quotas and read-only disks."""
    folders: set[Path] = {settings.DATA_DIR}
    if connection.vendor == "sqlite":
        folders.add(sqlite_file().parent)
    try:
        for folder in folders:
            with tempfile.TemporaryFile(dir=folder) as probe:
                probe.write(bytes(PROBE_BYTES))
    except OSError as error:
        return f"The disk cannot be written to: {error.strerror}."
    return None
