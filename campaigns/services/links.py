"""Links that sign someone in, or let them make an account."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.commands.command import acting
from campaigns.events.people import WayBackUsed
from campaigns.models import SignInLink, User
from campaigns.rules import Role
from dice.refusals import Unknown


@transaction.atomic
def issue_link(
    guest: User | None, *, lasts: timedelta, single_use: bool = True, replacing: bool = True
) -> str:
    """Make a link that signs the guest in, or with no guest makes an account. Returns its code.

    `replacing` first deletes the earlier links that do the same.
    """
    if replacing:
        SignInLink.objects.filter(user=guest).delete()
    link = SignInLink(user=guest, expires_at=timezone.now() + lasts, single_use=single_use)
    code = link.mint()
    link.save()
    return code


def redeem(link: SignInLink) -> None:
    # If two requests use the link at once, only one deletes the row, and the other is refused.
    if link.single_use and not SignInLink.objects.filter(pk=link.pk).delete()[0]:
        raise Unknown("link")


def admit_guest(link: SignInLink) -> User:
    """Use a guest's link, and return the guest for the caller to sign in."""
    guest = link.user
    assert guest is not None, "This link makes an account."
    assert guest.guest_of is not None, "A full account has no link."
    if link.single_use:
        with acting(guest, guest.guest_of, Role.SPECTATOR) as act:
            with act.direct_writes(SignInLink):
                redeem(link)
            act.record(WayBackUsed(member=act.by.name))
    return guest
