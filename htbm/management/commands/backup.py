from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from htbm.hosting import database
from htbm.hosting.backups.site import back_up


class Command(BaseCommand):
    help = "Save the whole site to a file. It is safe while the site is serving."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        with database.alone():
            back_up(file, self.stdout.write)
        self.stdout.write(f"Saved {file.stat().st_size / 1e6:.1f} MB.")
        if (key := settings.DATA_DIR / "secret-key").exists():
            self.stdout.write(f"Keep {key} too: a site with another key signs everyone out.")
