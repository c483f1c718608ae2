"""What the builder shows: a character's real sheet, or their plan."""

from dataclasses import dataclass

from campaigns.models import Member
from characters.models import Character
from characters.models.advances import advances_of
from characters.models.entries import sheet_of
from characters.models.plans import planned_sheet
from characters.queries.characters import Profile, profile
from characters.rules.growth import Advances, Difference, differences
from characters.rules.offers import Purse
from characters.rules.sheet import Sheet
from characters.rules.tiers import Tier
from dice.refusals import Forbidden
from dice.rules.ladder import Die


@dataclass(frozen=True)
class PlanView:
    """A what-if sheet. `advances` are the balances once bought, so `unspent` may be negative."""

    sheet: Sheet
    differences: tuple[Difference, ...]
    cost: int
    advances: Advances
    tier: Die
    affordable: bool


@dataclass(frozen=True)
class BuilderState:
    """The sheet being edited and its budget. `plan` is set when editing the plan."""

    character: Profile
    sheet: Sheet
    purse: Purse
    plan: PlanView | None


def get_plan(viewer: Member, *, character: Character) -> PlanView:
    """The character's plan, with its differences from the real sheet."""
    _require_control(viewer, character)
    return _plan(character, sheet_of(character), advances_of([character])[character.pk])


def builder_state(viewer: Member, character: Character, *, planning: bool) -> BuilderState:
    _require_control(viewer, character)
    sheet, advances = sheet_of(character), advances_of([character])[character.pk]
    seen = profile(viewer, character, sheet, advances)
    if planning:
        plan = _plan(character, sheet, advances)
        purse = Purse(plan.advances, priced=character.is_major, limited=False)
        return BuilderState(seen, plan.sheet, purse, plan)
    free_hand = character.npc or not character.has_played
    purse = Purse(
        advances,
        priced=character.is_major,
        limited=character.budgeted,
        may_buy=free_hand or viewer.campaign.may_spend_advances,
        may_refund=free_hand or viewer.is_gm,
    )
    return BuilderState(seen, sheet, purse, None)


def _require_control(viewer: Member, character: Character) -> None:
    if not character.controlled_by(viewer):
        raise Forbidden("That is someone else's character.")


def _plan(character: Character, real: Sheet, advances: Advances) -> PlanView:
    sheet = planned_sheet(character, real)
    changes = differences(real, sheet)
    cost = sum(change.advances for change in changes) if character.is_major else 0
    left = advances.unspent - (cost if character.budgeted else 0)
    after = Advances(advances.applied + cost, left)
    tier = Tier.at(after.applied).die if character.is_major else character.tier
    return PlanView(sheet, changes, cost, after, tier, affordable=left >= 0)
