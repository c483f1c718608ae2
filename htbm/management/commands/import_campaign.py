from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaigns.models import User
from dice.refusals import Refusal
from htbm.archive.reading import import_campaign


class Command(BaseCommand):
    help = "Make a new campaign from an archive of any size."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--gm", required=True, help="the username of its GM")

    def handle(self, *, file: Path, gm: str, **options: Any) -> None:
        user = User.objects.named(gm)
        if user is None:
            raise CommandError(f"There is no user called {gm}.")
        try:
            campaign = import_campaign(user, file.read_bytes()).campaign
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        self.stdout.write(f"Imported {campaign.name} as campaign {campaign.pk}.")
