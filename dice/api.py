"""The dice endpoints, which need no account. A function's keyword arguments are its request."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from dice.refusals import Invalid
from dice.rules import notation, odds, recovery, rolling
from dice.rules.ladder import D12, Die
from dice.rules.options import Option, options
from dice.rules.outcome import Side
from dice.rules.pools import KEEP, MAX_DICE, MAX_KEEP, MAX_TOTAL

Pool = Annotated[list[Die], Field(min_length=1, max_length=MAX_DICE, examples=[[6, 8, 8]])]
Keep = Annotated[int, Field(ge=KEEP, le=MAX_KEEP)]
KeepAny = Annotated[int, Field(ge=1, le=MAX_DICE)]
Total = Annotated[int, Field(ge=0, le=MAX_TOTAL)]


@dataclass(frozen=True)
class DieAndFace:
    size: Die
    face: Annotated[int, Field(ge=1, le=D12.value)]


@dataclass(frozen=True)
class UnderstoodPool:
    dice: tuple[notation.Labelled, ...]
    keep: int | None
    text: str


@dataclass(frozen=True)
class ReadRoll:
    dice: tuple[rolling.Rolled, ...]
    hitches: int
    botch: bool
    choices: tuple[Option, ...]


@dataclass(frozen=True)
class OddsReport:
    success: float
    heroic: float
    hitch: float
    botch: float
    totals: dict[str, float]
    effects: dict[str, float]


@dataclass(frozen=True)
class PlotPointReport:
    now: float
    extra_kept: float
    extra_die: dict[str, float]


def parse_pool(*, text: Annotated[str, Field(examples=["Smarts d6, 2d8"])]) -> UnderstoodPool:
    """Parse a typed pool. The response's `text` is that pool in the notation of chat dice bots."""
    try:
        pool = notation.parse(text)
    except Invalid as fault:
        raise Invalid(fault.message, field="text") from None
    return UnderstoodPool(pool.dice, pool.keep, notation.write(pool.sizes))


def roll_pool(*, dice: Pool, keep: KeepAny = KEEP) -> ReadRoll:
    """Roll a pool, outside any campaign, and list its choices."""
    return _report(rolling.roll(dice, rolling.SYSTEM), None, keep, Side.ACTION)


def list_choices(
    *,
    dice: Annotated[list[DieAndFace], Field(min_length=1, max_length=MAX_DICE)],
    keep: KeepAny = KEEP,
    against: Pool | None = None,
    against_total: Total | None = None,
    side: Side = Side.ACTION,
) -> ReadRoll:
    """List every total and effect worth taking from a roll, best total first.

    With `against_total`, the choice with the largest effect that still wins is `suggested`. With a
    pool in `against`, `holds` is each choice's chance of beating that pool.
    """
    rolled = []
    for place, die in enumerate(dice):
        try:
            rolled.append(rolling.Rolled(die.size, die.face))
        except Invalid as fault:
            raise Invalid(fault.message, field=f"dice.{place}.face") from None
    return _report(tuple(rolled), _pool_or_total(against, against_total), keep, side)


def count_odds(
    *,
    action: Pool,
    reaction: Pool | None = None,
    against_total: Total | None = None,
    keep: Keep = KEEP,
) -> OddsReport:
    """Compute an action's exact odds against a reaction pool (keeping two) or a locked total.

    `hitch` is the chance of rolling any 1. `effects` splits `success` by the size of the effect die
    after heroic steps.
    """
    report = odds.odds(action, _opposition(reaction, against_total), keep=keep)
    return OddsReport(
        success=report.success,
        heroic=report.heroic,
        hitch=report.hitch,
        botch=report.botch,
        totals={str(total): chance for total, chance in report.totals},
        effects={
            "beyond" if effect.beyond else str(effect.die.value): chance
            for effect, chance in report.effects
        },
    )


def weigh_plot_point(
    *,
    action: Pool,
    reaction: Pool | None = None,
    against_total: Total | None = None,
    keep: Keep = KEEP,
) -> PlotPointReport:
    """Compare the chance of success as it is, with one more die kept, and with one more rolled."""
    buys = odds.plot_point_buys(action, _opposition(reaction, against_total), keep=keep)
    extra_die = {str(die.value): chance for die, chance in buys.extra_die}
    return PlotPointReport(buys.now, buys.extra_kept, extra_die)


def count_recovery_odds(*, action: Pool, trauma: Die, keep: Keep = KEEP) -> recovery.RecoveryOdds:
    """Count the chances that a Recovery roll leaves Trauma better, stable or worse."""
    return recovery.recovery_odds(action, trauma, keep)


def _report(
    dice: tuple[rolling.Rolled, ...], against: list[Die] | int | None, keep: int, side: Side
) -> ReadRoll:
    weighed = options(dice, against, keep=keep, side=side)
    return ReadRoll(dice, rolling.hitches(dice), rolling.is_botch(dice), weighed)


def _pool_or_total(pool: list[Die] | None, total: int | None) -> list[Die] | int | None:
    if pool and total is not None:
        raise Invalid("against_total: Give a total or a pool, not both.", field="against_total")
    return pool or total


def _opposition(pool: list[Die] | None, total: int | None) -> list[Die] | int:
    if (opposition := _pool_or_total(pool, total)) is None:
        raise Invalid("reaction: Give a reaction pool, or against_total.", field="reaction")
    return opposition
