"""The GM's Hooks page: each PC's Distinctions, Limits and Goals, and who has been overlooked."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Max, QuerySet

from campaigns import access
from campaigns.answers import Page
from campaigns.models import Campaign, Member
from campaigns.rules import Role
from characters.models import Character
from characters.models.entries import sheets_of
from sessions.models.compels import Compel, compels_of
from sessions.models.scenes import Panel
from sessions.queries.goals import GoalRecords, GoalStanding, occasion_now
from sessions.rules.spotlight import longest_waiting


@dataclass(frozen=True)
class DistinctionHook:
    name: str
    compels: int


@dataclass(frozen=True)
class LimitHook:
    name: str
    text: str
    ability_set: str


@dataclass(frozen=True)
class Wait:
    """How long a PC has waited for a compel or a Panel.

    `last_session` is the number of the session of their last one, or null if they have had none.
    `longest` says that no other PC has waited longer.
    """

    last_session: int | None
    longest: bool


@dataclass(frozen=True)
class Hooks:
    """A PC's Distinctions, Limits and Goals, and their waits for a compel and for a Panel."""

    character: int
    name: str
    distinctions: tuple[DistinctionHook, ...]
    limits: tuple[LimitHook, ...]
    goals: tuple[GoalStanding, ...]
    compel: Wait
    panel: Wait


def list_hooks(viewer: Member, *, campaign: Campaign) -> Page[Hooks]:
    """Each PC's Distinctions, Limits and Goals, and who has waited longest for the spotlight."""
    access.require(viewer, Role.GM)
    hunters = list(Character.objects.of(campaign.pk).playing())
    sheets, milestones, now = (
        sheets_of(hunters),
        GoalRecords(campaign.pk),
        occasion_now(campaign.pk),
    )
    compels = compels_of(campaign.pk)
    tally = Counter(compels.values_list("target", "distinction"))
    for_compel = _waits(hunters, compels, "target")
    for_panel = _waits(hunters, Panel.objects.filter(campaign=campaign), "focus")
    return Page(
        tuple(
            Hooks(
                character=hunter.pk,
                name=hunter.name,
                distinctions=tuple(
                    DistinctionHook(name, tally[hunter.pk, name]) for name in hunter.distinctions
                ),
                limits=tuple(
                    LimitHook(limit.name, limit.text, ability_set.name)
                    for ability_set in sheets[hunter.pk].ability_sets
                    for limit in ability_set.limits
                ),
                goals=milestones.goals(sheets[hunter.pk], now),
                compel=for_compel[hunter.pk],
                panel=for_panel[hunter.pk],
            )
            for hunter in hunters
        )
    )


def _waits(
    hunters: list[Character], rows: QuerySet[Compel] | QuerySet[Panel], whose: str
) -> dict[int, Wait]:
    latest = rows.order_by().values_list(whose).annotate(Max("pk"), Max("session__number"))
    newest = {character: row for character, row, _ in latest}
    session = {character: number for character, _, number in latest}
    longest = longest_waiting({hunter.pk: newest.get(hunter.pk, 0) for hunter in hunters})
    return {hunter.pk: Wait(session.get(hunter.pk), hunter.pk in longest) for hunter in hunters}
