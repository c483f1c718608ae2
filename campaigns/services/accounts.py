"""Making accounts."""

from django.conf import settings
from django.db import transaction

from campaigns.commands.command import acting
from campaigns.events.people import GuestPromoted
from campaigns.models import Admission, SignInLink, User
from campaigns.rules import Role
from campaigns.services.links import redeem
from dice.refusals import Forbidden


@transaction.atomic
def open_account(link: SignInLink, user: User) -> User:
    """Use up the host's link, and save a new user who may run campaigns."""
    redeem(link)
    user.may_run_campaigns = True
    user.save()
    return user


def sign_up(user: User) -> None:
    """Save a new account. The caller checks that the site allows signing up."""
    user.may_run_campaigns = settings.WHO_RUNS_CAMPAIGNS == "anyone"
    user.save()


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
