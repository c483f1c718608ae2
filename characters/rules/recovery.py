"""Healing: automatically when a Transition Scene opens, or by a Recovery roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from characters.rules.harm import Condition, HarmType, Hit, Status, Track, suffer, track_name
from characters.rules.sheet import Sheet
from dice.rules.ladder import D4, D6, Die


@dataclass(frozen=True)
class Recovery:
    """What a Transition Scene does for one track, and why."""

    type: HarmType
    track: Track
    before: Die
    after: Die | None
    reason: str

    def __str__(self) -> str:
        outcome = f"→ {self.after}" if self.after else "clears"
        return f"{track_name(self.type, self.track)} {self.before} {outcome} ({self.reason})"


def transition(condition: Condition, sheet: Sheet) -> tuple[Recovery, ...]:
    """One recovery for each marked track. The GM may leave any out before `recover`."""
    if condition.status is Status.REMOVED:
        return ()
    return tuple(
        rest(track, die, sheet.innate(track.innate))
        for harm, rest in ((HarmType.STRESS, _rest_stress), (HarmType.TRAUMA, _rest_trauma))
        for track in Track
        if (die := condition.die(harm, track))
    )


def recover(condition: Condition, recoveries: Iterable[Recovery]) -> Condition:
    for recovery in recoveries:
        condition = condition.with_die(recovery.type, recovery.track, recovery.after)
    return condition


def _rest_stress(track: Track, die: Die, innate: Die) -> Recovery:
    if die <= innate:
        return Recovery(HarmType.STRESS, track, die, None, f"within {track.innate} {innate}")
    reason = f"above {track.innate} {innate}, so one step"
    return Recovery(HarmType.STRESS, track, die, die.stepped_down(), reason)


def _rest_trauma(track: Track, die: Die, innate: Die) -> Recovery:
    eased = die.stepped_down()
    if eased and eased < innate:
        reason = f"one step, and another as {eased} is below {track.innate} {innate}"
        return Recovery(HarmType.TRAUMA, track, die, eased.stepped_down(), reason)
    return Recovery(HarmType.TRAUMA, track, die, eased, "one step")


class Prognosis(StrEnum):
    """How a Recovery roll turned out."""

    BETTER = "better"
    STABLE = "stable"
    WORSE = "worse"


def prognosis(trauma: Die, *, success: bool, effect: Die) -> Prognosis:
    if not success:
        return Prognosis.WORSE
    return Prognosis.BETTER if effect >= trauma else Prognosis.STABLE


def after_recovery_roll(condition: Condition, track: Track, outcome: Prognosis) -> Condition:
    trauma = condition.trauma.on(track)
    if trauma is None or outcome is Prognosis.STABLE:
        return condition
    if outcome is Prognosis.WORSE:
        # The smallest hit steps Trauma up once, and at d12 removes the character.
        return suffer(condition, Hit(HarmType.TRAUMA, track, D4))
    return condition.with_die(HarmType.TRAUMA, track, trauma.stepped(-1) if trauma > D6 else None)


@dataclass(frozen=True)
class WithheldPart:
    """The part of a character's recovery that the GM withholds. None means any type or track."""

    type: HarmType | None = None
    track: Track | None = None
