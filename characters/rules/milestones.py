"""Milestone Sets: Goals that a character pursues, and the Rewards that they pay."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.rewards import Difficulty

MOST_MILESTONE_SETS = 2
GOALS_IN_A_SET = 3


class Frequency(StrEnum):
    """How often a Goal can pay."""

    SCENE = "scene"
    SESSION = "session"
    ONCE = "once"

    @property
    def phrase(self) -> str:
        return {"scene": "once a Scene", "session": "once a session", "once": "once only"}[self]


@dataclass(frozen=True)
class Goal:
    """`reward` is the name of a Reward, so that a sheet can move between campaigns."""

    name: str
    difficulty: Difficulty = Difficulty.EASY
    frequency: Frequency = Frequency.SESSION
    reward: str = ""
    id: int | None = None


@dataclass(frozen=True)
class MilestoneSet:
    name: str
    goals: tuple[Goal, ...] = ()
    retired: bool = False
    id: int | None = None
