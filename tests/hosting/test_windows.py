"""What Windows does differently, brought about on whatever system runs the tests."""

import asyncio
import socket
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import psycopg
import pytest
import uvicorn
from django.core.management import call_command

from campaigns.live import news
from htbm.hosting import environment, server
from htbm.hosting.obstacles import Obstacle
from htbm.management.commands import serve
from tests.browser import wait_until
from tests.hosting.conftest import in_own_loop

WINDOWS = SimpleNamespace(platform="win32")
WITHOUT_LIBPQ = """
import sys
sys.modules["psycopg"] = None  # Importing it now fails.
from htbm.__main__ import main
main()
from htbm.asgi import application
from htbm.management.commands.serve import Command
application()
Command().greet_phones(["http://table.test:8000"])
"""


def test_several_workers_are_refused(monkeypatch):
    monkeypatch.setattr(serve, "sys", WINDOWS)
    with pytest.raises(Obstacle, match="On Windows, HTBM serves with one worker"):
        call_command("serve", workers=2)


def test_the_server_runs_on_a_selector_loop_within_its_limit_of_sockets(monkeypatch, caplog):
    async def application(scope, receive, send):
        loops.append(asyncio.get_running_loop())  # It is asked to start up, and need not answer.

    def record(config):
        servers.append(uvicorn.server.Server(config))
        return servers[0]

    loops, servers = [], []
    monkeypatch.setattr(server, "sys", WINDOWS)
    monkeypatch.setattr(server, "MAX_CONNECTIONS_ON_WINDOWS", 2)
    monkeypatch.setattr(uvicorn, "Server", record)
    monkeypatch.setattr("htbm.asgi.application", lambda: application)
    listener = socket.create_server(("127.0.0.1", 0))
    address = listener.getsockname()
    (thread := threading.Thread(target=server.serve, args=[listener, []], daemon=True)).start()
    wait_until(lambda: loops)
    with ExitStack() as stack:
        stack.callback(thread.join)
        stack.callback(setattr, servers[0], "should_exit", True)
        *_, third = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(3)]
        assert third.recv(1) == b""
        wait_until(lambda: len(servers[0].server_state.connections) == 2)
    assert isinstance(loops[0], asyncio.SelectorEventLoop)
    assert "Refused a connection: 2 are open." in caplog.text


def test_the_listener_logs_any_error_and_tries_again(monkeypatch, caplog):
    errors = [psycopg.InterfaceError("cannot use this loop"), asyncio.CancelledError()]

    async def connect(**options):
        raise errors.pop(0)

    async def listen():
        with pytest.raises(asyncio.CancelledError):
            await news.listen(print, print)

    database = SimpleNamespace(
        vendor="postgresql", get_connection_params=lambda: {"cursor_factory": None}
    )
    monkeypatch.setattr(news, "connection", database)
    monkeypatch.setattr(news, "RETRY_SECONDS", 0)
    monkeypatch.setattr(psycopg.AsyncConnection, "connect", connect)
    in_own_loop(listen())
    assert "will keep trying: cannot use this loop\nTraceback" in caplog.text


def test_sqlite_needs_no_libpq_and_the_qr_code_no_utf8_locale(sqlite_site):
    sqlite_site.command = [sys.executable, "-c", WITHOUT_LIBPQ]
    sqlite_site.env["PYTHONIOENCODING"] = "cp1252"
    (sqlite_site.folder / "data/static").mkdir()
    result = sqlite_site.run("backup", sqlite_site.folder / "backup")
    assert result.stderr == ""
    assert "█" in result.stdout


def test_postgresql_without_libpq_says_so(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setenv("DATABASE_URL", "postgres://127.0.0.1/htbm")
    with pytest.raises(Obstacle, match="cannot load libpq"):
        environment.database(tmp_path)
