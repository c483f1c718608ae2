"""Limits on the size of a pool and of its total."""

from collections.abc import Sized

from dice.refusals import Invalid

MAX_DICE = 30
KEEP = 2  # Dice in a total, before any Plot Point is spent.
MAX_KEEP = 5  # The limit on the dice page and its endpoints, which need no account.
MAX_TOTAL = MAX_DICE * 12


def check_count(dice: Sized, *, field: str | None = None) -> None:
    if len(dice) == 0:
        raise Invalid("A pool needs at least one die.", field=field)
    if len(dice) > MAX_DICE:
        raise Invalid(
            f"A pool holds at most {MAX_DICE} dice, and this one has {len(dice)}.", field=field
        )
