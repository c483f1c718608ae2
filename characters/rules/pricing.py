"""What a sheet costs in Advances, line by line."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.rules.sheet import AbilitySet, Sheet
from characters.rules.tiers import Tier
from dice.rules.ladder import D4, D6, D8, D10, D12

APTITUDE_PRICES = {D4: 0, D6: 2, D8: 4, D10: 6, D12: 8}
ABILITY_PRICES = {D4: 1, D6: 2, D8: 4, D10: 6, D12: 8}
VOCATION_PRICES = {D4: 1, D6: 2, D8: 4, D10: 6}
PLOT_POINT_PRICE = 3
SFX_PRICE = 2
LIMIT_REFUND = 1


@dataclass(frozen=True)
class Line:
    section: str
    label: str
    advances: int


@dataclass(frozen=True)
class Bill:
    applied: int
    lines: tuple[Line, ...]

    @property
    def tier(self) -> Tier:
        return Tier.at(self.applied)


def bill(sheet: Sheet) -> Bill:
    lines = tuple(_lines(sheet))
    return Bill(sum(line.advances for line in lines), lines)


def price(sheet: Sheet) -> int:
    return sum(line.advances for line in _lines(sheet))


def set_price(ability_set: AbilitySet) -> int:
    """What is in a set, without the fee for opening it."""
    return sum(line.advances for line in _set_lines(ability_set))


def _lines(sheet: Sheet) -> Iterator[Line]:
    if (rating := sheet.starting_plot_points) > 1:
        yield Line("Plot Points", f"Starting Plot Points {rating}", PLOT_POINT_PRICE * (rating - 1))
    for aptitude, die in sheet.aptitudes.items():
        if die > D4:
            yield Line("Aptitudes", f"{aptitude.title()} {die}", APTITUDE_PRICES[die])
    for vocation in sheet.vocations:
        yield Line("Vocations", f"{vocation.name} {vocation.die}", VOCATION_PRICES[vocation.die])
        for exploit in vocation.exploits:
            yield Line("Vocations", f"Exploit: {exploit.name}", exploit.price)
    for earlier_sets, ability_set in enumerate(sheet.ability_sets):
        if earlier_sets:
            yield Line(ability_set.name, f"Opening Ability Set {earlier_sets + 1}", earlier_sets)
        yield from _set_lines(ability_set)


def _set_lines(ability_set: AbilitySet) -> Iterator[Line]:
    section = ability_set.name
    bought = [
        Line(section, f"{a.name} {a.die}", ABILITY_PRICES[a.die]) for a in ability_set.abilities
    ]
    bought += [Line(section, f"SFX: {sfx.name}", SFX_PRICE) for sfx in ability_set.sfx]
    yield from bought
    # A Limit pays back only what its own set cost, so a set never goes below nothing.
    left = sum(line.advances for line in bought)
    for limit in ability_set.limits:
        refund = min(LIMIT_REFUND, left)
        left -= refund
        yield Line(section, f"Limit: {limit.name}", -refund)
