from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.models import Campaign
from htbm.archive.writing import export


class Command(BaseCommand):
    help = "Write one campaign to an archive."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", type=int, help="the number in the campaign's address")
        parser.add_argument("file", type=Path, help="a file that does not exist yet")

    def handle(self, *, campaign: int, file: Path, **options: Any) -> None:
        found = Campaign.objects.filter(pk=campaign, is_importing=False).first()
        if found is None:
            raise CommandError(f"There is no campaign {campaign}.")
        archive = export(found)
        try:
            with file.open("xb") as output:
                output.write(archive.content)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {found.name} to {file}.")
        if archive.warning:
            self.stdout.write(archive.warning)
