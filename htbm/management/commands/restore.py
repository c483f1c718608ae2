from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, call_command

from htbm.hosting import database
from htbm.hosting.backups.site import restore


class Command(BaseCommand):
    help = "Replace the whole site with a backup. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--force", action="store_true", help="overwrite the site's data, keeping a copy of it"
        )

    def handle(self, *, file: Path, force: bool, **options: Any) -> None:
        with database.alone():
            restore(file, self.stdout.write, force=force)
        call_command("migrate", verbosity=0)
        self.stdout.write("Restored.")
