"""Making accounts."""

from django.conf import settings
from django.db import transaction

from campaigns.models import SignInLink, User
from campaigns.services.links import redeem
from campaigns.services.sign_ins import recheck_streams
from dice.refusals import Forbidden


@transaction.atomic
def open_account(link: SignInLink, user: User) -> None:
    """Use up the host's link, and save a new user who may run campaigns."""
    redeem(link)
    user.may_run_campaigns = True
    user.save()


def sign_up(user: User) -> None:
    """Save a new account. The caller checks that the site allows signing up."""
    user.may_run_campaigns = settings.WHO_RUNS_CAMPAIGNS == "anyone"
    user.save()


@transaction.atomic
def promote_guest(guest: User) -> None:
    """Save a guest who has chosen a username and password as a full account."""
    if settings.WHO_SIGNS_UP == "nobody":
        raise Forbidden("On this site, only the host makes accounts.")
    guest.guest_of = None
    sign_up(guest)
    # A link that the GM made for the guest must not open the full account.
    SignInLink.objects.filter(user=guest).delete()
    recheck_streams(guest)
