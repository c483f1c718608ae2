"""Making accounts."""

from django.db import transaction

from campaigns.models import SignInLink, User
from campaigns.services.links import redeem


@transaction.atomic
def open_account(link: SignInLink, user: User) -> None:
    """Save a new user who may run campaigns, on the strength of the host's link."""
    redeem(link)
    user.may_run_campaigns = True
    user.save()


@transaction.atomic
def promote_guest(guest: User) -> None:
    """Save a guest who has chosen a username and password as a full account."""
    guest.guest_of = None
    guest.save()
    SignInLink.objects.filter(user=guest).delete()  # The GM's way in ends here.
