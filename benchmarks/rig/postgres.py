"""A PostgreSQL cluster that lives in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg
from psycopg import sql

from benchmarks.rig.processes import free_port

# PostgreSQL refuses to run as root.
OWNER = "nobody" if os.name == "posix" and os.geteuid() == 0 else None


def programs() -> Path | None:
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    debian = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    initdb = shutil.which("initdb") or debian
    return Path(initdb).resolve().parent if initdb else None


@dataclass(frozen=True)
class Cluster:
    folder: Path
    port: int
    durable: bool

    def url(self, name: str) -> str:
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"

    def create(self, name: str, *, like: str = "template0") -> str:
        """Make a database, and return its URL."""
        statement = sql.SQL("CREATE DATABASE {} TEMPLATE {}")
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement.format(sql.Identifier(name), sql.Identifier(like)))
        return self.url(name)

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self.durable}"
        self.run("pg_ctl", "start", "--log=server.log", f"--options={options}")

    def stop(self) -> None:
        self.run("pg_ctl", "stop", "--mode=fast")

    def run(self, program: str, *arguments: str) -> None:
        command = [f"{programs()}/{program}", *arguments, "--pgdata=data"]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def cluster(*, durable: bool = True) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="htbm-postgres-") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        made = Cluster(Path(folder), free_port(), durable)
        made.run("initdb", "-Upostgres", "--auth=trust", "-EUTF8", "--no-locale", "--no-sync")
        made.start()
        try:
            yield made
        finally:
            made.stop()
