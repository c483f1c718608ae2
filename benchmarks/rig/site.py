"""HTBM as a host runs it: by its command, with a data folder of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.rig.processes import ROOT, START_SECONDS, free_port, listening

HTBM = (sys.executable, "-m", "htbm")


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


class Site:
    def __init__(self, folder: Path, **settings: str) -> None:
        self.folder = folder
        ours = ("HTBM_", "DJANGO_", "DATABASE_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env = inherited | {"HTBM_DATA_DIR": str(folder / "data")} | settings

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*HTBM, *arguments],
            env=self.env,
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=START_SECONDS,
        )

    @contextmanager
    def serving(self, *arguments: str, port: int = 0) -> Iterator[Server]:
        port = port or free_port()
        log = self.folder / f"serve-{port}.log"
        command = [*HTBM, "serve", "--port", str(port), *arguments]
        with listening(command, port, self.env, log) as process:
            yield Server(process, port, log)

    def enter(self) -> None:
        """Set Django up on this site in this process, so that its services can be called."""
        import django

        os.environ.clear()
        os.environ.update(self.env, DJANGO_SETTINGS_MODULE="htbm.settings")
        django.setup()
