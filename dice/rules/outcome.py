"""Who wins when two totals meet, and how far the margin raises the effect."""

from dataclasses import dataclass
from enum import StrEnum

from dice.rules.ladder import D12, Die

HEROIC_MARGIN = 5


class Side(StrEnum):
    ACTION = "action"
    REACTION = "reaction"


@dataclass(frozen=True, order=True)
class Effect:
    """The size of an effect die after heroic steps. Past d12, `die` is d12 and `beyond` is true.

    Not to be confused with the model `sessions.models.Effect`, which records what an effect die is
    used for in play.
    """

    die: Die
    beyond: bool = False

    def __str__(self) -> str:
        return "beyond d12" if self.beyond else str(self.die)


def step_effect(die: Die, steps: int) -> Effect:
    return Effect(die.stepped(steps), beyond=die.rung + steps > D12.rung)


def wins(total: int, against: int, side: Side = Side.ACTION) -> bool:
    """Whether `total` beats `against`. The action wins ties, unless it is a botch (total 0)."""
    return total > against or (side is Side.ACTION and total == against > 0)


def heroic_steps(total: int, against: int) -> int:
    return max(total - against, 0) // HEROIC_MARGIN


def landed_effect(total: int, effect: Die, against: int, side: Side = Side.ACTION) -> Effect | None:
    """The effect after heroic steps, or None if this total loses."""
    if not wins(total, against, side):
        return None
    return step_effect(effect, heroic_steps(total, against))
