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
    """One line of a bill. `entry` is the id of the sheet entry that it prices, if any."""

    section: str
    label: str
    advances: int
    entry: int | None = None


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
    """The price of a set's contents, without the fee for opening the set."""
    abilities = sum(ABILITY_PRICES[ability.die] for ability in ability_set.abilities)
    refund = LIMIT_REFUND * len(ability_set.limits)
    return max(abilities + SFX_PRICE * len(ability_set.sfx) - refund, 0)


def _lines(sheet: Sheet) -> Iterator[Line]:
    if (rating := sheet.starting_plot_points) > 1:
        yield Line("Plot Points", f"Starting Plot Points {rating}", PLOT_POINT_PRICE * (rating - 1))
    for aptitude, die in sheet.aptitudes.items():
        if die > D4:
            yield Line("Aptitudes", f"{aptitude.title()} {die}", APTITUDE_PRICES[die])
    for vocation in sheet.vocations:
        label = f"{vocation.name} {vocation.die}"
        yield Line("Vocations", label, VOCATION_PRICES[vocation.die], vocation.id)
        for exploit in vocation.exploits:
            yield Line("Vocations", f"Exploit: {exploit.name}", exploit.price, exploit.id)
    for earlier_sets, ability_set in enumerate(sheet.ability_sets):
        if earlier_sets:
            label = f"Opening Ability Set {earlier_sets + 1}"
            yield Line(ability_set.name, label, earlier_sets, ability_set.id)
        yield from _set_lines(ability_set)


def _set_lines(ability_set: AbilitySet) -> list[Line]:
    section = ability_set.name
    lines = [
        Line(section, f"{ability.name} {ability.die}", ABILITY_PRICES[ability.die], ability.id)
        for ability in ability_set.abilities
    ]
    lines += [Line(section, f"SFX: {sfx.name}", SFX_PRICE, sfx.id) for sfx in ability_set.sfx]
    # Limits refund at most what their own set costs, so a set's price is never negative.
    left = sum(line.advances for line in lines)
    for limit in ability_set.limits:
        refund = min(LIMIT_REFUND, left)
        left -= refund
        lines.append(Line(section, f"Limit: {limit.name}", -refund, limit.id))
    return lines
