from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command

from campaigns.models import User
from campaigns.services.accounts import save_account
from campaigns.services.tokens import issue_token
from dice.refusals import Invalid


class Command(BaseCommand):
    help = "Print a new API token for a user."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the username")
        parser.add_argument(
            "--create", action="store_true", help="add the user as a GM, if there is none"
        )

    def handle(self, *, name: str, create: bool, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        user = User.objects.named(name)
        if user is None and not create:
            raise CommandError(f"There is no user called {name}. Add --create to make one.")
        if user is None:
            user = User(username=name, name=name, may_run_campaigns=True)
            user.set_unusable_password()
            try:
                user.full_clean()
                save_account(user)
            except ValidationError as error:
                raise CommandError(error.messages[0]) from None
            except Invalid as refusal:
                raise CommandError(refusal.message) from None
        self.stdout.write(issue_token(user, name="Made on the command line"))
