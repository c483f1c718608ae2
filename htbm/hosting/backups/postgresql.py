"""PostgreSQL's `pg_dump` and `pg_restore`."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from django.db import connection

from htbm.hosting.backups.progress import Progress
from htbm.hosting.database import Migration
from htbm.hosting.obstacles import Obstacle, first_line

NAME = "PostgreSQL"
SIGNATURE = b"PGDMP"
SUFFIX = ".dump"
DJANGO_ONLY = ("context", "cursor_factory", "password", "prepare_threshold")


def back_up(file: Path, progress: Progress) -> None:
    tables = len(connection.introspection.table_names())
    command = ["pg_dump", _database(), "--format=custom", "--verbose", f"--file={file}"]
    _run(command, "dumping contents of table", lambda done: progress(done, tables))


def migrations_in(file: Path) -> list[Migration]:
    """Empty if the file is not a Django project's."""
    rows = _run(["pg_restore", "--data-only", "--table=django_migrations", "--file=-", str(file)])
    return re.findall(r"^\d+\t(\w+)\t(\w+)\t", rows, re.MULTILINE)


def restore(file: Path, progress: Progress) -> None:
    tables = _run(["pg_restore", "--list", str(file)]).count(" TABLE DATA ")
    # `--clean` drops only what the backup has, and later migrations may have made more.
    drops = "".join(
        f"DROP TABLE {connection.ops.quote_name(table)} CASCADE;"
        for table in connection.introspection.table_names()
    )
    with tempfile.TemporaryDirectory() as folder:
        draft, script = Path(folder, "draft.sql"), Path(folder, "restore.sql")
        portable = ["--no-owner", "--no-privileges", "--no-comments"]
        _run(["pg_restore", "--clean", "--if-exists", *portable, f"--file={draft}", str(file)])
        _drop_unknown_settings(draft, script)
        all_or_nothing = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
        command = ["psql", _database(), *all_or_nothing, f"--command={drops};", f"--file={script}"]
        _run(command, "COPY ", lambda done: progress(done, tables))


def _drop_unknown_settings(script: Path, target: Path) -> None:
    """A client newer than the server opens its script by setting what the server may not have."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_settings")
        known = {name.encode() for [name] in cursor.fetchall()}
    with script.open("rb") as lines, target.open("wb") as output:
        for line in lines:
            setting = re.match(rb"SET (\w+) = ", line)
            if not setting or setting[1] in known:
                output.write(line)
            if line.startswith(b"COPY "):  # People's own text follows, and must not be touched.
                break
        shutil.copyfileobj(lines, output)


def _database() -> str:
    from psycopg.conninfo import make_conninfo  # Here, because a site on SQLite may have no libpq.

    options = connection.get_connection_params()
    return "--dbname=" + make_conninfo(**{k: v for k, v in options.items() if k not in DJANGO_ONLY})


def _run(command: list[str], step: str = "", on_step: Callable[[int], None] | None = None) -> str:
    """Run `command` and return its output. `on_step` gets a count of the lines with `step`."""
    env = os.environ | {"LC_ALL": "C"}
    if password := connection.settings_dict["PASSWORD"]:
        env["PGPASSWORD"] = password  # Not an argument, which other users could see in `ps`.
    remedy = "Install PostgreSQL's client programs, at least as new as the server"
    try:
        process = subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
    except FileNotFoundError:
        raise Obstacle(f"There is no {command[0]} on the PATH", remedy) from None
    lines, steps = [], 0
    with process:
        for line in process.stdout or ():
            lines.append(line)
            if on_step and step in line:
                on_step(steps := steps + 1)
    if process.returncode:
        complaint = next((line for line in lines if "error" in line.lower()), "".join(lines[-1:]))
        raise Obstacle(
            f"{command[0]} failed, and nothing has changed ({first_line(complaint)})",
            remedy if "version" in complaint else "Check the file, free space and permissions",
        )
    return "".join(lines)
