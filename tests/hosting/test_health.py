"""`/healthz` says 200 only while the site can save a tap."""

import errno
import io
import tempfile

from django.db import connection


def health(client):
    answer = client.get("/healthz")
    return answer.status_code, answer.text


def test_a_working_site(db, client):
    assert health(client) == (200, "ok\n")


def test_a_full_disk(db, client, monkeypatch):
    class Full(io.BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **options: Full())
    assert health(client) == (503, "The disk cannot be written to: No space left on device.\n")


def test_a_read_only_database(transactional_db, client):
    sqlite = connection.vendor == "sqlite"
    switch = "PRAGMA query_only = {}" if sqlite else "SET default_transaction_read_only = {}"
    with connection.cursor() as cursor:
        cursor.execute(switch.format("on"))
        try:
            assert health(client) == (503, "The database is read-only.\n")
        finally:
            cursor.execute(switch.format("off"))
