"""A roll's choices, each with its result or its chance against the opposing side."""

from collections.abc import Sequence
from dataclasses import dataclass

from dice.rules.choices import choices, suggest
from dice.rules.ladder import Die
from dice.rules.odds import holds
from dice.rules.outcome import Effect, Side, landed_effect
from dice.rules.pools import KEEP
from dice.rules.rolling import Rolled


@dataclass(frozen=True)
class Option:
    total: int
    effect: Die
    kept: tuple[int, ...]  # Indexes into the roll.
    effect_from: int | None  # None when no die is left, and the effect is a free d4.
    addends: tuple[Rolled, ...]  # The kept dice themselves.
    suggested: bool
    wins: bool | None  # Set only against a known total.
    lands: Effect | None  # The effect after heroic steps, if this wins against a known total.
    holds: float | None  # The chance of winning. Set only against a pool that has yet to roll.


def options(
    dice: Sequence[Rolled],
    against: Sequence[Die] | int | None = None,
    *,
    keep: int = KEEP,
    side: Side = Side.ACTION,
) -> tuple[Option, ...]:
    total, pool = (against, None) if isinstance(against, int) else (None, against)
    found = choices(dice, keep)
    best = suggest(found, total, side)
    weighed = []
    for choice in found:
        lands = None if total is None else landed_effect(choice.total, choice.effect, total, side)
        weighed.append(
            Option(
                total=choice.total,
                effect=choice.effect,
                kept=choice.kept,
                effect_from=choice.spare[0] if choice.spare else None,
                addends=tuple(dice[place] for place in choice.kept),
                suggested=choice is best,
                wins=None if total is None else lands is not None,
                lands=lands,
                holds=holds(choice.total, pool, side) if pool else None,
            )
        )
    return tuple(weighed)
