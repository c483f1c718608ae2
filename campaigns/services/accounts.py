"""Making accounts."""

from django.conf import settings
from django.db import connection, transaction

from campaigns.commands.command import acting
from campaigns.events.people import GuestPromoted
from campaigns.models import Admission, SignInLink, User
from campaigns.models.user import USERNAME_TAKEN
from campaigns.rules import Role
from campaigns.services.links import redeem
from dice.refusals import Forbidden, Invalid

USERNAMES_LOCK = int.from_bytes(b"users")


@transaction.atomic
def save_account(user: User) -> None:
    """Save a user under a new username, unless someone has taken that name since it was validated.

    Accounts are saved one at a time, or "Émile" and "Emile" could both pass the check. On SQLite
    the transaction is itself that lock.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [USERNAMES_LOCK])
    if user.has_namesake():
        raise Invalid(USERNAME_TAKEN, field="username")
    user.save()


@transaction.atomic
def open_account(link: SignInLink, user: User) -> User:
    """Use up the host's link, and save a new user who may run campaigns."""
    redeem(link)
    user.may_run_campaigns = True
    save_account(user)
    return user


def sign_up(user: User) -> None:
    """Save a new account. The caller checks that the site allows signing up."""
    user.may_run_campaigns = settings.WHO_RUNS_CAMPAIGNS == "anyone"
    save_account(user)


@transaction.atomic
def promote_guest(guest: User, *, signed_in_with: str) -> None:
    """Save a guest who has chosen a username and password as a full account.

    `signed_in_with` is the guest's unusable password hash, as it was when the request began.
    """
    if settings.WHO_SIGNS_UP == "nobody":
        raise Forbidden("On this site, only the host makes accounts.")
    # First, so that the campaign is locked against a GM who is signing this guest out.
    if member := guest.seats.first():
        with acting(guest, member, Role.SPECTATOR) as act:
            act.record(GuestPromoted(member=member.name))
    if not User.objects.filter(pk=guest.pk, password=signed_in_with).exists():
        raise Forbidden("This browser has been signed out.")
    guest.guest_of = None
    sign_up(guest)
    # A link that the GM made for the guest must not open the full account.
    SignInLink.objects.filter(user=guest).delete()
    Admission.objects.filter(user=guest).delete()
