"""The steps of a backup and a restore that both databases share."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from campaigns.models import Campaign, User
from htbm.hosting import database
from htbm.hosting.backups import postgresql, sqlite
from htbm.hosting.backups.progress import Progress
from htbm.hosting.obstacles import Obstacle

Say = Callable[[str], None]

FACILITIES = {"sqlite": sqlite, "postgresql": postgresql}


def back_up(file: Path, say: Say) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if User._meta.db_table not in connection.introspection.table_names():
        raise Obstacle(
            "There is no site here to back up",
            "Set HTBM_DATA_DIR and DATABASE_URL as they are for the server",
        )
    if file.resolve() == database.sqlite_file().resolve():
        raise Obstacle(f"{file} is the site's own database", "Name another file")
    try:
        with tempfile.TemporaryDirectory(prefix=".htbm-", dir=file.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(0o600)
            FACILITIES[connection.vendor].back_up(draft, Progress(say, f"Backing up to {file}"))
            draft.replace(file)
    except OSError as error:
        remedy = "Name a file in a folder that this user may write to"
        raise Obstacle(f"HTBM cannot write {file} ({error.strerror})", remedy) from None


def set_aside(reason: str, say: Say) -> None:
    """Back up into the data folder, before a migration or a restore overwrites the database."""
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    suffix = FACILITIES[connection.vendor].SUFFIX
    back_up(folder / f"before-{reason}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}", say)


def restore(file: Path, say: Say, *, force: bool) -> None:
    database.require_utf8()
    _require_restorable(file)
    if holds_data():
        if not force:
            raise Obstacle(
                "This site already has accounts or campaigns, which restoring would overwrite",
                "Add --force to replace them",
            )
        set_aside("restore", say)
    connection.close()
    FACILITIES[connection.vendor].restore(file, Progress(say, f"Restoring {file}"))


def holds_data() -> bool:
    """False for a site that is unused, or whose tables have not all been made."""
    tables = connection.introspection.table_names()
    return any(m._meta.db_table in tables and m._base_manager.exists() for m in (User, Campaign))


def _require_restorable(file: Path) -> None:
    ours = FACILITIES[connection.vendor]
    try:
        with file.open("rb") as backup:
            start = backup.read(16)
    except OSError as error:
        raise Obstacle(f"HTBM cannot read {file} ({error.strerror})", "Check the path") from None
    maker = next((f for f in FACILITIES.values() if start.startswith(f.SIGNATURE)), None)
    if maker and maker is not ours:
        raise Obstacle(
            f"{file} is a backup of {maker.NAME}, and this site is on {ours.NAME}",
            f"Restore it to {maker.NAME}, then move it with htbm dumpdata and htbm loaddata",
        )
    applied = ours.migrations_in(file) if maker else []
    if not any(app == Campaign._meta.app_label for app, _ in applied):
        raise Obstacle(f"{file} is damaged, or is no backup", "Name a file that htbm backup made")
    database.require_known(applied, str(file))
