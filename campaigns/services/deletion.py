"""Deleting a campaign or an account, for good."""

from django.apps import apps
from django.db import connection, transaction
from django.db.models.deletion import get_candidate_relations_to_delete

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Name
from campaigns.live import news
from campaigns.models import Campaign, CampaignRow, User
from campaigns.rules import Role
from campaigns.services.members import remove_member
from dice.refusals import Invalid, Refusal
from dice.rules import names


@command(Role.GM, undoable=False)
def delete_campaign(act: Act, *, campaign: Campaign, name: Name | None = None) -> None:
    """Delete the campaign with all that it holds, its guests included. Nothing undoes this.

    `name`, if given, must be the campaign's: a guard against deleting the wrong one.
    """
    if name is not None and _letters(name) != _letters(campaign.name):
        raise Invalid(f"name: This campaign is called “{campaign.name}”.", field="name")
    news.announce(campaign.pk)  # Wakes its open pages, which then see that it is gone.
    with act.direct_writes(Campaign):
        _delete_contents(campaign)
        Campaign.objects.filter(pk=campaign.pk).delete()


def _delete_contents(campaign: Campaign) -> None:
    """One statement a table. Foreign keys are checked at commit, so the order does not matter.

    Django's cascade would load every row and list their ids, and PostgreSQL takes at most 65,535.
    It is still needed for a table that something outside the campaign can point at.
    """
    with connection.cursor() as cursor:
        for model in apps.get_models():
            keys = get_candidate_relations_to_delete(model._meta)
            pointing = [key.related_model for key in keys]
            if all(issubclass(each, CampaignRow) for each in (model, *pointing)):  # type: ignore[arg-type]
                table = model._meta.db_table
                cursor.execute(f"DELETE FROM {table} WHERE campaign_id = %s", [campaign.pk])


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
    """Only a name's letters and digits, since phones change case, quotes and spacing."""
    return "".join(filter(str.isalnum, names.identity(name)))
