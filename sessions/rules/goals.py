"""Milestone Goals in play: how often a Goal pays, and what its Reward heals."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from characters.rules.harm import Condition, HarmType, Track
from characters.rules.milestones import Frequency
from characters.rules.rewards import Reward


class ClaimState(StrEnum):
    CLAIMED = "claimed"
    GRANTED = "granted"
    DECLINED = "declined"


@dataclass(frozen=True)
class Occasion:
    """When a Goal was met. The time between one session's Scenes counts as one more Scene."""

    session: int
    scene: int | None = None

    def shares_scene(self, other: "Occasion") -> bool:
        # A parked Scene can be resumed in a later session, and is still the same Scene.
        return self.scene == other.scene if self.scene else self == other


def is_spent(frequency: Frequency, earlier: Iterable[Occasion], now: Occasion) -> bool:
    """Whether the Goal has already paid as often as its frequency allows."""
    match frequency:
        case Frequency.SCENE:
            return any(now.shares_scene(then) for then in earlier)
        case Frequency.SESSION:
            return any(then.session == now.session for then in earlier)
        case Frequency.ONCE:
            return any(earlier)


def neediest_track(condition: Condition, reward: Reward) -> Track:
    """The more badly hurt track, which a healing Reward heals if the claimant named none."""
    harm = HarmType.TRAUMA if reward.eases_trauma else HarmType.STRESS
    return max(Track, key=lambda track: condition.die(harm, track) or 0)


def healed(condition: Condition, reward: Reward, track: Track) -> Condition:
    if reward.clears_stress:
        condition = condition.with_die(HarmType.STRESS, track, None)
    if reward.eases_trauma and (trauma := condition.trauma.on(track)):
        condition = condition.with_die(HarmType.TRAUMA, track, trauma.stepped_down())
    return condition


def promise(name: str, reward: Reward | None) -> str:
    """A Goal's Reward in words. A Reward missing from the catalogue is shown by its name."""
    return reward.phrase if reward else name or "as the GM rules"
