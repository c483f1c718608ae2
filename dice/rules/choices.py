"""The totals and effects that a roll allows. A die is identified by its index in the roll."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from dice.refusals import Invalid
from dice.rules.ladder import D4, Die
from dice.rules.outcome import Side, landed_effect
from dice.rules.pools import KEEP
from dice.rules.rolling import Rolled


@dataclass(frozen=True)
class Choice:
    total: int
    effect: Die
    kept: tuple[int, ...]  # The dice in the total.
    spare: tuple[int, ...]  # The other usable dice, largest first. The first is the effect.


def choices(dice: Sequence[Rolled], keep: int = KEEP) -> tuple[Choice, ...]:
    """The choices that no other choice beats on both total and effect, highest total first.

    The cheapest way to get an effect of a given size is to leave the lowest-rolling die of that
    size out of the total. So there are at most five candidates besides the best total.
    """
    usable = _usable(dice)
    best = [_choice(dice, usable[:keep])]
    if len(usable) > keep:
        lowest_of_size = {dice[place].size: place for place in usable}
        for size, held in sorted(lowest_of_size.items()):
            if size > best[-1].effect:
                best.append(_choice(dice, [place for place in usable if place != held][:keep]))
    return tuple(choice for choice in best if not any(_beats(other, choice) for other in best))


def choose(dice: Sequence[Rolled], kept: Collection[int], keep: int = KEEP) -> Choice:
    """The choice that keeps exactly the dice in `kept`. Raises `Invalid` if that is illegal."""
    usable = _usable(dice)
    if len(set(kept)) < len(kept):
        raise Invalid("A die counts only once in a total.", field="kept")
    if not set(kept) <= set(usable):
        raise Invalid("A total is made of rolled dice that are not hitches.", field="kept")
    if len(kept) != (wanted := min(keep, len(usable))):
        raise Invalid(f"Pick {wanted} for this total, not {len(kept)}.", field="kept")
    return _choice(dice, kept)


def suggest(options: Sequence[Choice], against: int | None, side: Side = Side.ACTION) -> Choice:
    """The winning choice with the largest effect after heroic steps, or else the best total."""
    if against is None:
        return options[0]
    winners = {
        choice: effect
        for choice in options
        if (effect := landed_effect(choice.total, choice.effect, against, side))
    }
    return max(winners, key=lambda choice: (winners[choice], choice.total), default=options[0])


def _usable(dice: Sequence[Rolled]) -> list[int]:
    """Indexes of the dice that are not hitches: highest face first, then smallest size first."""
    places = (place for place, die in enumerate(dice) if not die.hitch)
    return sorted(places, key=lambda place: (-dice[place].face, dice[place].size))


def _choice(dice: Sequence[Rolled], kept: Collection[int]) -> Choice:
    spare = [place for place in _usable(dice) if place not in kept]
    spare.sort(key=lambda place: -dice[place].size)
    return Choice(
        total=sum(dice[place].face for place in kept),
        effect=dice[spare[0]].size if spare else D4,
        kept=tuple(sorted(kept)),
        spare=tuple(spare),
    )


def _beats(one: Choice, other: Choice) -> bool:
    return one.total >= other.total and one.effect > other.effect
