"""Exact chances. Both sides take their best total, and neither spends a Plot Point."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import prod
from operator import mul

from dice.rules.counting import Counts, Pool, count_effects, count_totals
from dice.rules.ladder import D12, LADDER, Die
from dice.rules.outcome import HEROIC_MARGIN, Effect, Side, wins
from dice.rules.pools import KEEP, MAX_DICE, check_count

Against = Iterable[Die] | int  # A pool that has yet to roll, or a locked total.
EFFECTS = (*(Effect(die) for die in LADDER), Effect(D12, beyond=True))


@dataclass(frozen=True)
class Odds:
    success: float
    heroic: float
    hitch: float  # At least one.
    botch: float
    totals: tuple[tuple[int, float], ...]
    effects: tuple[tuple[Effect, float], ...]  # After heroic steps. The chances sum to `success`.


@dataclass(frozen=True)
class Buys:
    """The chance of success without spending a Plot Point, and with each way of spending one."""

    now: float
    extra_kept: float
    extra_die: tuple[tuple[Die, float], ...]


def chance(
    pool: Iterable[Die], against: Against, *, keep: int = KEEP, side: Side = Side.ACTION
) -> float:
    """The chance of success. Quicker than `odds` when nothing else is needed."""
    ours, theirs = _totals(pool, keep), _opposition(against)
    return _ahead(ours, theirs, _winning_margin(side)) / (sum(ours) * sum(theirs))


def odds(
    pool: Iterable[Die], against: Against, *, keep: int = KEEP, side: Side = Side.ACTION
) -> Odds:
    return _odds(_sorted(pool), _opposition(against), keep, side)


def holds(total: int, against: Iterable[Die], side: Side = Side.ACTION) -> float:
    """The chance that a total already rolled wins against a pool that has yet to roll."""
    theirs = _totals(against, KEEP)
    return sum(ways for their, ways in enumerate(theirs) if wins(total, their, side)) / sum(theirs)


def total_chances(pool: Iterable[Die], keep: int = KEEP) -> tuple[tuple[int, float], ...]:
    """Each total that the pool can make, with its chance."""
    counts = _totals(pool, keep)
    rolls = sum(counts)
    return tuple([(total, ways / rolls) for total, ways in enumerate(counts) if ways])


def likely_total(pool: Iterable[Die], keep: int = KEEP) -> int:
    """The pool's median total."""
    at_most = list(accumulate(_totals(pool, keep)))
    return bisect_left(at_most, (at_most[-1] + 1) // 2)


def plot_point_buys(
    pool: Iterable[Die], against: Against, *, keep: int = KEEP, side: Side = Side.ACTION
) -> Buys:
    pool = _sorted(pool)
    against = against if isinstance(against, int) else _sorted(against)
    room = LADDER if len(pool) < MAX_DICE else ()
    return Buys(
        now=chance(pool, against, keep=keep, side=side),
        extra_kept=chance(pool, against, keep=keep + 1, side=side),
        extra_die=tuple((die, chance((*pool, die), against, keep=keep, side=side)) for die in room),
    )


@lru_cache(maxsize=256)
def _odds(pool: Pool, theirs: Counts, keep: int, side: Side) -> Odds:
    winning = _winning_margin(side)
    landed = [0] * len(EFFECTS)
    for effect, ours in count_effects(pool, keep).items():
        # Count every success under this effect die. Then, for each heroic step, move the rolls that
        # earn that step up to the next size.
        landed[effect.rung] += _ahead(ours, theirs, winning)
        for steps, rung in enumerate(range(effect.rung + 1, len(EFFECTS)), start=1):
            stepped = _ahead(ours, theirs, steps * HEROIC_MARGIN)
            landed[rung - 1] -= stepped
            landed[rung] += stepped
    rolls = prod(pool)
    contests = rolls * sum(theirs)
    return Odds(
        success=sum(landed) / contests,
        heroic=_ahead(_totals(pool, keep), theirs, HEROIC_MARGIN) / contests,
        hitch=(rolls - prod(size - 1 for size in pool)) / rolls,
        botch=1 / rolls,
        totals=total_chances(pool, keep),
        effects=tuple(zip(EFFECTS, [ways / contests for ways in landed], strict=True)),
    )


def _ahead(ours: Counts, theirs: Counts, margin: int) -> int:
    """Count the pairs of rolls in which `ours` is not a botch and leads by `margin` or more."""
    at_most = chain(accumulate(theirs), repeat(sum(theirs)))
    both_botch = ours[0] * theirs[0] if margin == 0 else 0
    pairs: int = sum(map(mul, ours[margin:], at_most))
    return pairs - both_botch


def _winning_margin(side: Side) -> int:
    return 0 if side is Side.ACTION else 1


def _opposition(against: Against) -> Counts:
    return (0,) * against + (1,) if isinstance(against, int) else _totals(against, KEEP)


def _totals(dice: Iterable[Die], keep: int) -> Counts:
    pool = _sorted(dice)
    return count_totals(pool, keep, pool[-1])


def _sorted(dice: Iterable[Die]) -> Pool:
    pool = tuple(sorted(dice))
    check_count(pool)
    return pool
