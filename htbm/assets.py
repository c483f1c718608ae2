"""Gathers the static files into the data folder, at every start."""

import glob
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

# Files of installed packages that no page loads. Compressing them would slow start-up.
UNUSED = ["*.map", "redoc", "htmax*", "*-2.js", "*-2.min.js", "*es-bundle*"]


def collect_static() -> None:
    """Gather and compress the static files, so that a host never has to."""
    _discard_outdated()
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)


def _discard_outdated() -> None:
    """Delete each copy that differs from its source, and its compressed versions.

    `collectstatic` compares only dates. It would keep a half-written copy, and one that another
    version of HTBM made after this version was unpacked or built.
    """
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            source, copy = Path(storage.path(name)), Path(settings.STATIC_ROOT, name)
            if copy.exists() and copy.read_bytes() != source.read_bytes():
                for outdated in [*copy.parent.glob(f"{glob.escape(copy.name)}.*"), copy]:
                    outdated.unlink()
