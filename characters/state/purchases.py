"""A change to a stored character's sheet, judged in the same way for a purchase and for a plan."""

from dataclasses import dataclass

from campaigns.models import Campaign
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.rules import purchases
from characters.rules.growth import Difference, differences
from characters.rules.sheet import Sheet
from dice.refusals import Refusal


@dataclass(frozen=True)
class Review:
    changes: tuple[Difference, ...]
    objections: tuple[Refusal, ...]


def review(
    campaign: Campaign,
    character: Character,
    before: Sheet,
    after: Sheet,
    *,
    by_gm: bool,
    new: bool = False,
) -> Review:
    """What would change between two sheets, and each reason to refuse that today."""
    # Only a PC's Abilities need approval. A `new` character, who may come from a file, arrives
    # whole, and any declined Ability is then marked on the sheet.
    needs_approval = not character.npc and not new
    changes = differences(before, after, catalogue_of(campaign.pk) if needs_approval else None)
    objections = purchases.objections(
        before,
        after,
        changes,
        by_gm=by_gm,
        played=character.has_played and not character.npc,
        window="" if campaign.may_spend_advances else campaign.spending_window.label,
    )
    return Review(changes, tuple(objections))
