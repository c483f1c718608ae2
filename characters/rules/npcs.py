"""Making NPCs quickly: a sheet from typed dice, and numbered names for a pack."""

import re
from collections.abc import Iterable

from characters.rules.sheet import Ability, AbilitySet, Sheet
from dice.refusals import Invalid
from dice.rules import names, notation

LONGEST_NAME = 120


def sheet_from(dice: str) -> Sheet:
    """A sheet from text such as "Claws d8, Hide d6". A die with no label is just a Trait."""
    if not dice:
        return Sheet()
    try:
        pool = notation.parse(dice)
    except Invalid as fault:
        raise Invalid(fault.message, field="dice") from None
    if any(len(die.label) > LONGEST_NAME for die in pool.dice):
        raise Invalid(f"A trait's name has at most {LONGEST_NAME} characters.", field="dice")
    abilities = tuple(Ability(die.label or "Trait", die.size) for die in pool.dice)
    return Sheet(ability_sets=(AbilitySet("Traits", abilities),))


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """`count` names such as "Ghoul 3" and "Ghoul 4", numbered after the highest in `taken`."""
    stem = name[: LONGEST_NAME - len(" 10000")].rstrip()
    namesakes = (pair for other in taken for pair in (split(other), (other, 1)))
    numbers = [number for other, number in namesakes if names.same(other, stem)]
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]


def split(name: str) -> tuple[str, int]:
    """Split a name from its number: "Ghoul 3" gives ("Ghoul", 3), and "Ghoul" ("Ghoul", 1)."""
    found = re.fullmatch(r"(.+) ([0-9]{1,4})", name)
    return (found[1], int(found[2])) if found else (name, 1)
