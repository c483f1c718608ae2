"""HTBM as a host runs it: by its command, with a data folder of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.rig.processes import ROOT, START_SECONDS, free_port, listening


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


class Site:
    command: Sequence[str] = (sys.executable, "-m", "htbm")
    cwd = ROOT

    def __init__(self, folder: Path, **settings: str) -> None:
        self.folder = folder
        ours = ("HTBM_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env = inherited | {"HTBM_DATA_DIR": str(folder / "data")} | settings

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, *arguments],
            env=self.env,
            cwd=self.cwd,
            capture_output=True,
            text=True,
            timeout=START_SECONDS,
        )

    @contextmanager
    def serving(self, *arguments: str, port: int = 0) -> Iterator[Server]:
        port = port or free_port()
        log = self.folder / f"serve-{port}.log"
        command = [*self.command, "serve", "--port", str(port), *arguments]
        with listening(command, port, self.env, log, self.cwd) as process:
            yield Server(process, port, log)

    def enter(self) -> None:
        """Set Django up on this site in this process, so that its services can be called."""
        import django
        from django.core.management import call_command

        os.environ.clear()
        os.environ.update(self.env, DJANGO_SETTINGS_MODULE="htbm.settings")
        django.setup()
        call_command("migrate", verbosity=0)
