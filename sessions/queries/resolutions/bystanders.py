"""Finds the players who see of a card only what a spectator does, so that it is drawn once."""

from campaigns.models import Member
from characters.rules.reveals import Reveal
from sessions.models.resolutions import Resolution
from sessions.queries.resolutions.hitches import hitch_offers
from sessions.queries.resolutions.special_rules import invokes_for_ally
from sessions.state import rule_offers, snapshots
from sessions.state.rolls import TableWithRolls


def is_bystander(viewer: Member, table: TableWithRolls, resolution: Resolution) -> bool:
    """If a card gains a way to take part in someone else's roll, add it here."""
    has_links = resolution.panel is not None and "[[" in resolution.panel.intent
    if viewer.is_gm or has_links or viewer.pk in table.derived(_concerned, resolution):
        return False
    return not resolution.is_open or not any(
        hitch_offers(viewer, table, resolution, roller)
        or invokes_for_ally(viewer, table, resolution, roller.seat)
        for roller in resolution.seats
    )


def _concerned(table: TableWithRolls, resolution: Resolution) -> set[int | None]:
    """The members whose character rolls, is aimed at, has a rule on the card, or is a secret."""
    with_rules = {offer.rule.key.owner for offer in rule_offers.on_card(table, resolution)}
    with_rules |= {use.character_id for use in snapshots.uses_on(table, resolution)}
    characters = (
        *(roller.character for roller in resolution.seats),
        *(effect.target for effect in resolution.aimed),
        *(c for c in table.present if c.pk in with_rules or c.reveal is not Reveal.SHEET),
    )
    return {each.owner_id for each in characters if each}
