"""The server starts, or says in a sentence why not and in another what to do."""

import os
import re
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
import pytest
from django.core.files import File

from benchmarks.rig.processes import free_port
from benchmarks.rig.site import Site
from htbm.assets import collect_static
from htbm.hosting import environment
from htbm.hosting.obstacles import Obstacle
from tests.hosting.conftest import is_private, posix_only
from tests.hosting.play import Game

# Ctrl-C at the worst moment: a migration has made its tables, and is not yet recorded.
INTERRUPT_A_MIGRATION = """
from django.db.migrations.recorder import MigrationRecorder
from htbm.__main__ import main

def interrupt(*arguments):
    raise KeyboardInterrupt

MigrationRecorder.record_applied = interrupt
main()
"""


def refusal(site, *arguments):
    result = site.run(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def serve(site, *arguments):
    return refusal(site, "serve", "--port", str(free_port()), *arguments)


def test_an_unwritable_data_folder(tmp_path):
    (tmp_path / "data").touch()  # Permissions would not stop root.
    assert re.match(r"HTBM cannot keep its data in .* set HTBM_DATA_DIR", serve(Site(tmp_path)))


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(Site(tmp_path), "serve", "--port", str(port))
    assert re.match(rf"Port {port} is already in use\. .* --port", said)


def test_several_workers_on_sqlite(tmp_path):
    assert re.match(r"SQLite cannot tell .* PostgreSQL", serve(Site(tmp_path), "--workers", "2"))


def test_a_wrong_database_name(tmp_path, cluster):
    url = cluster.url("nowhere").replace("@", ":hunter2@")
    said = serve(Site(tmp_path, DATABASE_URL=url))
    assert re.match(r'HTBM cannot reach .* DATABASE_URL .*"nowhere" does not exist', said)
    assert "hunter2" not in said


@pytest.mark.parametrize(
    "url",
    ["htbm", "mysql://db/htbm", "postgres://db", "postgres://me:hunter2@db:port/x", "sqlite://"],
)
def test_a_malformed_database_url_is_refused_without_being_repeated(url, monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(Obstacle, match=r"^DATABASE_URL does not name") as raised:
        environment.database(tmp_path)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" https://HTBM.Example.org:443/ ", "https://htbm.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
    ],
)
def test_the_sites_url_is_read_as_a_browser_writes_it(typed, origin, monkeypatch):
    monkeypatch.setenv("HTBM_URL", typed)
    assert environment.origin("HTBM_URL") == origin


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("HTBM_URL", "htbm.example.org", lambda: environment.origin("HTBM_URL")),
        ("HTBM_URL", "https://example.org/htbm", lambda: environment.origin("HTBM_URL")),
        ("HTBM_TRUSTED_PROXIES", "10.0.0.0/8, proxy", environment.trusted_proxies),
        ("HTBM_GMS", "some", lambda: environment.choice("HTBM_GMS", "chosen", "anyone")),
    ],
)
def test_a_bad_setting_is_named(name, value, read, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(Obstacle, match=name):
        read()


def test_the_secret_key_is_made_once_and_kept_private(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")  # Memory sticks and shared folders have no hard links.
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(environment.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    assert {file.name for file in tmp_path.iterdir()} == {"lock", "secret-key"}
    assert is_private(tmp_path / "secret-key")


@pytest.fixture
def stylesheet(tmp_path, settings):
    """The only static file, which is gathered into `root`."""
    (tmp_path / "source").mkdir()
    (file := tmp_path / "source/site.css").write_text("whole")
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [file.parent], tmp_path / "root"
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    return file


def test_a_static_file_that_was_half_copied_is_copied_again(tmp_path, stylesheet, monkeypatch):
    def interrupted(file):
        yield b"half"
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(File, "chunks", interrupted)
        with pytest.raises(KeyboardInterrupt):
            collect_static()
    collect_static()
    assert (tmp_path / "root/site.css").read_text() == "whole"


def test_another_versions_static_file_is_replaced_whatever_its_date(tmp_path, stylesheet):
    stylesheet.write_text("old " * 1000)
    collect_static()
    assert (tmp_path / "root/site.css.gz").exists()
    stylesheet.write_text("new")
    os.utime(stylesheet, (0, 0))
    collect_static()
    gathered = {file.name: file.read_text() for file in (tmp_path / "root").iterdir()}
    assert gathered == {"site.css": "new"}


def test_a_first_start_that_is_interrupted_can_be_repeated(any_site, empty_site):
    site, interrupted = empty_site(any_site), empty_site(any_site)
    # What a start leaves if it stops between two migrations, before there is a user table.
    assert site.run("migrate", "contenttypes").stderr == ""
    interrupted.env, interrupted.command = site.env, [sys.executable, "-c", INTERRUPT_A_MIGRATION]
    stopped = interrupted.run("migrate")
    assert (stopped.returncode, stopped.stderr) == (130, "Stopped.\n")
    assert site.run("token", "gwen", "--create").stderr == ""


def test_a_database_that_is_not_utf8_is_refused(tmp_path, cluster):
    with psycopg.connect(cluster.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    said = serve(Site(tmp_path, DATABASE_URL=cluster.url("latin")))
    assert re.match(r"The database .* as LATIN1, and HTBM needs UTF8\. .* createdb", said)


def test_processes_can_migrate_at_once(any_site, empty_site):
    site = empty_site(any_site)
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda _: site.run("migrate"), range(2)))
    assert [result.stderr for result in results] == ["", ""]
    assert sorted("No migrations to apply" in result.stdout for result in results) == [False, True]
    assert not (site.folder / "data/backups").exists()


@posix_only
def test_an_upgrade_copies_sqlite_first_and_ctrl_c_ends_open_streams(sqlite_site):
    data = sqlite_site.folder / "data"
    with closing(sqlite3.connect(data / "htbm.db")) as database:
        database.executescript(
            "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'"
        )
    with sqlite_site.serving() as server:
        assert httpx.get(f"{server.url}/healthz", timeout=60).text == "ok\n"
        with Game(server.url, sqlite_site.token).stream() as events:
            server.process.send_signal(signal.SIGINT)
            assert list(events) == []  # It raises if the stream is cut off instead of ended.
        assert server.process.wait(30) == 0

    said = server.log.read_text()
    assert "Applying sessions.0001_initial... OK" in said
    assert said.endswith("Ctrl-C stops it.\n")
    assert f"Make your account: {server.url}/welcome/" in said  # Gwen has only a token.
    [copy] = data.glob("backups/before-migration-*.db")
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute("SELECT username FROM campaigns_user").fetchall() == [("gwen",)]
        assert not before.execute("PRAGMA table_info(django_session)").fetchall()
