"""Writing the Advances ledger."""

from typing import Annotated, Literal

from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Line
from campaigns.rules import Role
from characters.events.sheets import AdvancesAwarded, BudgetSet
from characters.models import AdvanceLine, Character
from characters.models.advances import advances_of
from characters.rules.growth import Difference, Source
from dice.refusals import Refusal

AwardSource = Literal["participation", "doom", "milestone", "limit", "gm"]


def grant(act: Act, character: Character, advances: int, source: Source, reason: str = "") -> None:
    """Add one line to the ledger. It changes only unspent Advances, so never the Tier."""
    if not character.is_major:
        raise Refusal("no_advances", "Only major characters have Advances.")
    if advances:
        line = AdvanceLine(character=character, change=advances, source=source, reason=reason)
        line.by, line.seq = act.by, act.campaign.seq + 1
        act.add(line)


def pay(act: Act, character: Character, differences: tuple[Difference, ...]) -> None:
    """Write a purchase or a refund for each difference that has a price."""
    cost = sum(difference.advances for difference in differences)
    if not character.budgeted:
        grant(act, character, cost, Source.WAIVED)
    elif cost > 0 and cost > (unspent := advances_of([character])[character.pk].unspent):
        message = f"That costs {cost}, with {unspent} unspent: {cost - unspent} short."
        act.refuse_unless_overridden(Refusal("not_enough_advances", message))
        grant(act, character, cost - unspent, Source.GM, "To cover a purchase")
    for difference in differences:
        source = Source.PURCHASE if difference.advances > 0 else Source.REFUND
        grant(act, character, -difference.advances, source, difference.label)


@command(Role.GM)
def award_advances(
    act: Act,
    *,
    character: Character,
    advances: Annotated[int, Field(ge=1, le=1000)],
    reason: Line = "",
    source: AwardSource = "gm",
) -> Character:
    """Award Advances, as a GM reward unless `source` names another of the five kinds."""
    kind = Source(source)
    grant(act, character, advances, kind, reason)
    act.record(
        AdvancesAwarded(character=character.pk, advances=advances, source=kind, reason=reason)
    )
    return character


@command(Role.GM)
def set_budgeted(act: Act, *, character: Character, budgeted: bool) -> Character:
    """Waive a major NPC's budget of Advances, or enforce it for later purchases."""
    if not (character.npc and character.is_major):
        raise Refusal("not_a_major_npc", "Only a major NPC's budget can be waived.")
    act.set(character, budgeted=budgeted)
    if act.changed:
        act.record(BudgetSet(character=character.pk, budgeted=budgeted))
    return character
