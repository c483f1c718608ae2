"""Reads and validates the environment variables that settings.py is built from."""

import os
import secrets
import tempfile
from contextlib import suppress
from importlib import import_module
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from platformdirs import user_data_path
from pydantic import HttpUrl

from htbm.hosting.locks import folder_lock
from htbm.hosting.obstacles import Obstacle

env = environ.Env()

DATABASE_SCHEMES = ("postgres", "postgresql", "sqlite")


def data_dir() -> Path:
    folder = Path(env.str("HTBM_DATA_DIR", "") or user_data_path("htbm")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise unwritable(folder, error) from None
    return folder


def unwritable(path: Path, error: OSError) -> Obstacle:
    return Obstacle(
        f"HTBM cannot keep its data in {path} ({error.strerror})",
        "Give it to this user, or set HTBM_DATA_DIR to a folder that is writable",
    )


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    try:
        if not path.exists():
            with folder_lock(folder):  # Or two first starts could end up with different keys.
                if not path.exists():
                    _write_whole(path, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise unwritable(path, error) from None


def _write_whole(path: Path, text: str) -> None:
    """The file appears complete or not at all, and only its owner can read it."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "htbm.db"}
    if url := env.str("DATABASE_URL", "").strip():
        config = _parse_database(url)
    options = config.setdefault("OPTIONS", {})
    if "sqlite" in config["ENGINE"]:
        # IMMEDIATE takes the write lock at BEGIN. Otherwise a transaction that reads and then
        # writes can fail with "database is locked" without waiting for the timeout.
        options.update(
            transaction_mode="IMMEDIATE", timeout=20, init_command="PRAGMA journal_mode=WAL"
        )
        config["CONN_MAX_AGE"] = None
    else:
        _require_psycopg()
        # The pool has a connection for every thread, so a request waits only if PostgreSQL is
        # down. A short reconnect_timeout stops the pool's backoff from growing during an outage.
        options["pool"] = {"min_size": 2, "max_size": 12, "timeout": 10, "reconnect_timeout": 2}
        options.setdefault("connect_timeout", 5)
        # Prepared statements: the live table's queries take longer to plan than to run.
        options.update(server_side_binding=True, prepare_threshold=2)
        config.update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=True)
    return config


def _require_psycopg() -> None:
    try:
        import_module("psycopg")
    except ImportError:
        raise Obstacle(
            "HTBM cannot load libpq, the PostgreSQL client library",
            "Install PostgreSQL's client and put it on the PATH, or unset DATABASE_URL",
        ) from None


def _parse_database(url: str) -> dict[str, Any]:
    with suppress(ValueError):
        if urlsplit(url).scheme in DATABASE_SCHEMES:
            config: dict[str, Any] = env.db_url_config(url)
            if config["NAME"] not in ("", ":memory:"):
                return config
    raise Obstacle(  # Without the URL, which may hold a password.
        "DATABASE_URL does not name a PostgreSQL database or a SQLite file",
        "Write it as postgres://USER:PASSWORD@HOST:5432/NAME, or unset it to use SQLite",
    )


def origin(name: str) -> str:
    """The URL in variable `name`, spelled as in an Origin header. Empty if it is not set."""
    if not (text := env.str(name, "").strip()):
        return ""
    with suppress(ValueError):
        url = HttpUrl(text)
        if url.path == "/" and not (url.query or url.fragment or url.username):
            return str(url).rstrip("/")
    raise Obstacle(
        f"{name} is {text}, which is not the root of a site",
        "Write it as https://htbm.example.org, with a port if it needs one, but no path",
    )


def trusted_proxies() -> list[str]:
    if env.str("HTBM_TRUSTED_PROXIES", "").strip(", ") == "*":
        return ["*"]
    return networks("HTBM_TRUSTED_PROXIES", "127.0.0.1, ::1")


def networks(name: str, default: str = "") -> list[str]:
    listed = env.str(name, default).replace(",", " ").split()
    try:
        return [str(ip_network(each, False)) for each in listed]
    except ValueError as error:
        raise Obstacle(f"In {name}, {error}", "List addresses or networks, as 10.0.0.0/8") from None


def choice(name: str, default: str, *others: str) -> str:
    value: str = env.str(name, "").strip().lower() or default
    if value not in (default, *others):
        raise Obstacle(f"{name} cannot be {value}", f"Set it to {', '.join(others)} or {default}")
    return value
