"""Reaching someone who is not looking."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

from django.db import IntegrityError, connection
from django.db.models import QuerySet
from django.utils import timezone
from pydantic import AfterValidator, StringConstraints

from campaigns.cache.prepared import first_or_none, prepared
from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.events.people import Nudged
from campaigns.models import Event, Member, User, Webhook
from campaigns.models.presence import NOTED_EVERY, Connection, Presence
from campaigns.rules import Role
from dice.refusals import Refusal

BETWEEN_NUDGES = timedelta(seconds=30)


def _discord_id(typed: str) -> str:
    """Takes the number, or a mention as Discord copies it."""
    digits = re.fullmatch(r"(?:<@!?)?([1-9][0-9]{14,19})>?", typed)
    if typed and not (digits and int(digits[1]) < 2**64):
        raise ValueError("A Discord id is a number of about 18 digits, and not your username")
    return digits[1] if digits else ""


DiscordId = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=120), AfterValidator(_discord_id)
]


@dataclass(frozen=True)
class DiscordAccount:
    """The id by which a campaign's Discord channel mentions the caller. Empty if there is none."""

    discord_id: str


def get_discord_id(user: User) -> DiscordAccount:
    """The caller's Discord id."""
    return DiscordAccount(user.discord_id)


def set_discord_id(user: User, *, discord_id: DiscordId) -> DiscordAccount:
    """Be mentioned on Discord when a table waits for you. An empty id stops the mentions."""
    user.discord_id = discord_id
    user.save(update_fields=["discord_id"])
    # No event says so, and the table may be waiting already.
    Webhook.objects.filter(campaign__in=user.seats.values("campaign")).update(
        check_waits_at=timezone.now()
    )
    return get_discord_id(user)


@command(Role.GM, undoable=False)
def nudge_member(act: Act, *, member: Member) -> None:
    """Call a member on their open pages, and mention them on Discord if that is set up."""
    if member.user_id is None:
        raise Refusal("has_left", f"{member.name} has left the campaign.")
    lately = Event.objects.filter(campaign=act.campaign, at__gt=timezone.now() - BETWEEN_NUDGES)
    if lately.filter(seq=member.nudged_seq).exists():
        raise Refusal("just_nudged", f"{member.name} was just nudged. Give them half a minute.")
    act.set(member, nudged_seq=act.campaign.seq + 1)
    act.record(Nudged(member=member.name))


@prepared
def _presence(member: int) -> QuerySet[Presence]:
    return Presence.objects.filter(member=member)


# This is the site's commonest write, and the ORM takes longer to build it than it takes to run.
_UPSERT = """
    INSERT INTO campaigns_presence (member_id, seen_at, looking) VALUES (%s, %s, %s)
    ON CONFLICT (member_id) DO UPDATE SET seen_at = excluded.seen_at, looking = excluded.looking
"""


def note_presence(member: Member, *, looking: bool, changed: bool) -> None:
    """One of the member's pages reports. `changed` says that it has just been shown or hidden."""
    now = timezone.now()
    if not looking and (last := first_or_none(_presence(member.pk))):
        # A background tab must not contradict another that is in view, and that reports less often.
        is_contradiction = last.connection is Connection.LOOKING and not changed
        if is_contradiction or (not last.looking and now - last.seen_at < NOTED_EVERY):
            return
    # The member's row is gone if their campaign was deleted a moment ago.
    with suppress(IntegrityError), connection.cursor() as cursor:
        cursor.execute(_UPSERT, [member.pk, connection.ops.adapt_datetimefield_value(now), looking])
