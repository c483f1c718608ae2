"""What the host chooses: the data folder, the secret key and the database."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import environ
from platformdirs import user_data_path

env = environ.Env()


def data_dir() -> Path:
    folder = Path(env.str("HTBM_DATA_DIR", "") or user_data_path("htbm")).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Linked into place whole, so that two first starts cannot end up with different keys.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "htbm.db"}
    if url := env.str("DATABASE_URL", ""):
        config = env.db_url_config(url)
    options = config.setdefault("OPTIONS", {})
    if "sqlite" in config["ENGINE"]:
        # WAL alone still fails a reader that turns writer with "database is locked".
        options.update(
            transaction_mode="IMMEDIATE", timeout=20, init_command="PRAGMA journal_mode=WAL"
        )
        config["CONN_MAX_AGE"] = None
    else:
        options["pool"] = {"min_size": 2, "max_size": 12}
        config["CONN_HEALTH_CHECKS"] = True
    return config
