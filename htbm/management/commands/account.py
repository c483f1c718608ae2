from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from axes.utils import reset as forget_attempts
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.urls import reverse
from django.utils.crypto import get_random_string

from campaigns.models import SignInLink, Token, User
from campaigns.services.links import issue_link
from campaigns.services.sign_ins import replace_password
from campaigns.services.tokens import revoke_all_tokens
from dice.rules import names
from htbm.hosting.obstacles import Obstacle

INVITATION_LASTS = timedelta(days=7)
EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"


class Command(BaseCommand):
    help = "List accounts, invite a GM, decide who makes campaigns, or reset a password."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        for action in self.show, self.invite, self.uninvite:
            actions.add_parser(action.__name__, help=action.__doc__)
        for named in self.allow, self.forbid, self.reset:
            actions.add_parser(named.__name__, help=named.__doc__).add_argument("username")
        actions.choices["reset"].add_argument(
            "--revoke-tokens", action="store_true", help="also revoke the account's API tokens"
        )

    def handle(self, *, action: str, username: str | None = None, **options: Any) -> str:
        call_command("migrate", verbosity=0)
        users = [] if username is None else [_find(username)]
        flags = {"revoke_tokens": options["revoke_tokens"]} if action == "reset" else {}
        answer: str = getattr(self, action)(*users, **flags)
        return answer

    def show(self) -> str:
        """list the accounts"""
        accounts = User.objects.filter(guest_of=None)
        rows = [
            f"{user.username}{'  (may make campaigns)' if user.may_run_campaigns else ''}"
            for user in sorted(accounts, key=lambda user: names.sort_key(user.username))
        ]
        return "\n".join(rows) or "There are no accounts yet."

    def invite(self) -> str:
        """print a link that makes one account, able to make campaigns"""
        code = issue_link(None, lasts=INVITATION_LASTS, replacing=False)
        address = settings.SITE_URL or "http://127.0.0.1:8000"
        advice = "" if settings.SITE_URL else " Change its address if the site is at another."
        return (
            f"This link makes one account, within {INVITATION_LASTS.days} days.{advice}\n"
            f"{address}{reverse('welcome', args=[code])}"
        )

    def uninvite(self) -> str:
        """stop every unused link to a new account from working"""
        return f"Links revoked: {SignInLink.objects.filter(user=None).delete()[0]}."

    def allow(self, user: User) -> str:
        """let an account make campaigns"""
        User.objects.filter(pk=user.pk).update(may_run_campaigns=True)
        return f"{user.username} may make campaigns."

    def forbid(self, user: User) -> str:
        """stop an account from making more campaigns"""
        User.objects.filter(pk=user.pk).update(may_run_campaigns=False)
        return f"{user.username} may make no more campaigns."

    def reset(self, user: User, *, revoke_tokens: bool) -> str:
        """print a new password, sign the account out everywhere and lift any lockout"""
        password = "-".join(get_random_string(4, EASY_TO_TYPE) for _ in range(4))
        replace_password(user, password)
        # These go to stderr, because scripts read the password from stdout.
        if revoke_tokens:
            self.stderr.write(f"API tokens revoked: {revoke_all_tokens(user)}.")
        elif count := Token.current().filter(user=user).count():
            self.stderr.write(
                f"API tokens that still work: {count}. "
                "To revoke them, run this again with --revoke-tokens."
            )
        forget_attempts(username=user.username)
        return f"{user.username} can sign in with this password, and then change it:\n{password}"


def _find(username: str) -> User:
    user = User.objects.named(username)
    if user is None or user.is_guest:
        raise Obstacle(f"There is no account called {username}", "List them: htbm account show")
    return user
