"""Gathers the static files into the data folder, at every start."""

from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.management import call_command
from servestatic.storage import CompressedStaticFilesStorage

# Files of installed packages that no page loads. Compressing them would slow start-up.
UNUSED = ["*.map", "redoc", "htmax*", "*-2.js", "*-2.min.js", "*es-bundle*"]


class AtomicStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Each file appears whole. `collectstatic` would take a half-copied one for up to date."""

    def _save(self, name: str, content: File[Any]) -> str:
        draft = super()._save(f"{name}.part", content)
        Path(self.path(draft)).replace(self.path(name))
        return name


def collect_static() -> None:
    """Gather and compress the static files, so that a host never has to."""
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
