"""The kinds of character, and the Tier that applied Advances earn."""

from enum import Enum, StrEnum

from dice.rules.ladder import LADDER, Die

ADVANCES_PER_TIER = 25


class Kind(StrEnum):
    """Only a major character has Advances, Plot Points and Trauma. Every PC is one."""

    MAJOR = "major"
    MINOR = "minor"
    MINION = "minion"


class Tier(Enum):
    """The Tiers by name, each with its die as value: `Tier(D6)` is `Tier.COMPETENT`."""

    NOVICE = Die.D4
    COMPETENT = Die.D6
    VETERAN = Die.D8
    CHAMPION = Die.D10
    LEGENDARY = Die.D12

    def __str__(self) -> str:
        return self.name.title()

    @classmethod
    def at(cls, applied: int) -> "Tier":
        return cls(LADDER[0].stepped(applied // ADVANCES_PER_TIER))

    @property
    def die(self) -> Die:
        return self.value

    @property
    def threshold(self) -> int:
        """The fewest applied Advances that reach this Tier."""
        return self.die.rung * ADVANCES_PER_TIER

    @property
    def next(self) -> "Tier | None":
        return None if self is Tier.LEGENDARY else Tier(self.die.stepped(1))
