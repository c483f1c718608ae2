from dataclasses import dataclass

from characters.content import starter
from characters.inputs import SheetDraft
from characters.rules import legality
from characters.rules.catalogue import Catalogue
from characters.rules.pricing import Line, bill
from characters.rules.sheet import Sheet
from dice.rules.ladder import Die


@dataclass(frozen=True)
class Quote:
    """What a sheet costs. `lines` add up to `applied`. Warnings do not prevent saving."""

    applied: int
    tier: Die
    tier_name: str
    lines: tuple[Line, ...]
    warnings: tuple[str, ...]


def quote(sheet: Sheet, offered: Catalogue) -> Quote:
    total = bill(sheet)
    warnings = legality.warnings(sheet, offered)
    return Quote(total.applied, total.tier.die, str(total.tier), total.lines, warnings)


def price_sheet(*, sheet: SheetDraft) -> Quote:
    """Price a sheet without saving it."""
    offered = starter.catalogue()
    return quote(sheet.applied_to(Sheet(), offered), offered)
