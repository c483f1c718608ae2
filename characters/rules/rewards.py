"""What a Milestone Goal pays, as data that a session can apply."""

from dataclasses import dataclass
from enum import StrEnum

from dice.rules.ladder import Die


class Difficulty(StrEnum):
    EASY = "easy"
    DIFFICULT = "difficult"
    MOMENTOUS = "momentous"


@dataclass(frozen=True)
class Reward:
    """A Reward with no effects is one that the table settles by talking."""

    name: str
    difficulty: Difficulty
    plot_points: int = 0
    advances: int = 0
    asset: Die | None = None
    clears_stress: bool = False
    eases_trauma: bool = False
    retires_set: bool = False

    @property
    def needs_track(self) -> bool:
        """Whether whoever earns it must pick Body or Ego."""
        return self.clears_stress or self.eases_trauma

    @property
    def phrase(self) -> str:
        effects = (
            (self.plot_points, f"gain {_counted(self.plot_points, 'Plot Point')}"),
            (self.advances, f"gain {_counted(self.advances, 'Advance')}"),
            (self.asset, f"gain a {self.asset} Asset"),
            (self.clears_stress, "clear a Stress track"),
            (self.eases_trauma, "step a Trauma down"),
            (self.retires_set, "retire the Milestone Set"),
        )
        return " and ".join(words for given, words in effects if given) or "as the GM rules"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
