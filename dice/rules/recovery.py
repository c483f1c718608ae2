"""The odds of a Recovery roll."""

from collections.abc import Iterable
from dataclasses import dataclass

from dice.rules.ladder import Die
from dice.rules.odds import odds
from dice.rules.pools import KEEP


@dataclass(frozen=True)
class RecoveryOdds:
    better: float  # A success whose effect is at least the Trauma.
    stable: float  # A success with a smaller effect.
    worse: float  # A failure.


def recovery_opposition(trauma: Die) -> tuple[Die, ...]:
    return (trauma,) * 4


def recovery_odds(pool: Iterable[Die], trauma: Die, keep: int = KEEP) -> RecoveryOdds:
    report = odds(pool, recovery_opposition(trauma), keep=keep)
    return RecoveryOdds(
        better=sum((chance for effect, chance in report.effects if effect.die >= trauma), 0.0),
        stable=sum((chance for effect, chance in report.effects if effect.die < trauma), 0.0),
        worse=1 - report.success,
    )
