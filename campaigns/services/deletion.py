"""Deleting a campaign or an account, for good."""

from django.db import transaction

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Name
from campaigns.live import news
from campaigns.models import Campaign, User
from campaigns.rules import Role
from campaigns.services.members import remove_member
from dice.refusals import Invalid, Refusal


@command(Role.GM, undoable=False)
def delete_campaign(act: Act, *, campaign: Campaign, name: Name | None = None) -> None:
    """Delete the campaign with all that it holds, its guests included. Nothing undoes this.

    `name`, if given, must be the campaign's: a guard against deleting the wrong one.
    """
    if name is not None and _letters(name) != _letters(campaign.name):
        raise Invalid(f"name: This campaign is called “{campaign.name}”.", field="name")
    news.announce(campaign.pk)  # Its open pages find their memberships gone.
    with act.direct_writes(Campaign):
        Campaign.objects.filter(pk=campaign.pk).delete()


@transaction.atomic
def delete_account(user: User) -> None:
    """Leave every campaign, which keeps the characters and the log, and delete the account."""
    for member in user.seats.select_related("campaign").order_by("campaign"):
        try:
            remove_member(member, member=member)
        except Refusal as refusal:
            if refusal.code != "last_gm":
                raise
            raise Refusal(
                refusal.code,
                f"You are the only GM of “{member.campaign.name}”. "
                "Make someone else a GM of it, or delete it, first.",
            ) from None
    user.delete()


def _letters(name: str) -> str:
    """Phones change the case, quotes and spacing of what is typed."""
    return "".join(filter(str.isalnum, name.casefold()))
