"""Stress and Trauma: how hits stack, and what they do to each kind of character."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from characters.rules.tiers import Kind
from dice.refusals import Invalid
from dice.rules.ladder import D4, D10, D12, Die


class HarmType(StrEnum):
    STRESS = "stress"
    TRAUMA = "trauma"


class Track(StrEnum):
    BODY = "body"
    EGO = "ego"

    @property
    def other(self) -> "Track":
        return Track.EGO if self is Track.BODY else Track.BODY

    @property
    def innate(self) -> str:
        """The Ability that heals this track."""
        return "Stamina" if self is Track.BODY else "Willpower"


class Status(StrEnum):
    ACTIVE = "active"
    INCAPACITATED = "incapacitated"
    TAKEN_OUT = "taken_out"
    REMOVED = "removed"

    @property
    def phrase(self) -> str:
        return "removed from play" if self is Status.REMOVED else self.replace("_", " ")


@dataclass(frozen=True)
class Tracks:
    body: Die | None = None
    ego: Die | None = None

    def on(self, track: Track) -> Die | None:
        return self.body if track is Track.BODY else self.ego


@dataclass(frozen=True)
class Condition:
    """A character's harm. `out` means removed from play for a major, and taken out for others."""

    kind: Kind = Kind.MAJOR
    tier: Die = D4
    stress: Tracks = Tracks()
    trauma: Tracks = Tracks()
    out: bool = False

    @cached_property
    def status(self) -> Status:
        if self.out:
            return Status.REMOVED if self.kind is Kind.MAJOR else Status.TAKEN_OUT
        if any(self.stress.on(track) is D12 and self.trauma.on(track) for track in Track):
            return Status.INCAPACITATED
        return Status.ACTIVE

    def has_tracks(self, harm: HarmType) -> bool:
        return self.kind is Kind.MAJOR or (self.kind is Kind.MINOR and harm is HarmType.STRESS)

    def die(self, harm: HarmType, track: Track) -> Die | None:
        return (self.stress if harm is HarmType.STRESS else self.trauma).on(track)

    def with_die(self, harm: HarmType, track: Track, die: Die | None) -> "Condition":
        if harm is HarmType.STRESS:
            return replace(self, stress=replace(self.stress, **{track.value: die}))
        return replace(self, trauma=replace(self.trauma, **{track.value: die}))


@dataclass(frozen=True)
class Hit:
    """Harm about to be applied. `beyond` marks an effect past d12, which takes out any minion."""

    type: HarmType
    track: Track
    die: Die
    beyond: bool = False

    def __str__(self) -> str:
        return f"{self.die} {track_name(self.type, self.track)}"


def track_name(harm: HarmType, track: Track) -> str:
    return f"{track.title()} {harm.title()}"


def stack(held: Die | None, hit: Die) -> Die:
    """The die on a track after a hit. Complications stack in the same way.

    A larger hit replaces the die that is there. An equal or smaller hit steps that die up.
    """
    return hit if held is None or hit > held else held.stepped(1)


def fells_minion(tier: Die, effect: Die, *, beyond: bool = False) -> bool:
    """Whether Stress, Trauma or a Complication of this size takes a minion out."""
    return beyond or effect > tier


def suffer(condition: Condition, hit: Hit) -> Condition:
    if condition.kind is Kind.MINION:
        felled = fells_minion(condition.tier, hit.die, beyond=hit.beyond)
        return replace(condition, out=condition.out or felled)
    held = condition.die(hit.type, hit.track)
    if condition.has_tracks(hit.type) and held is not D12:
        return condition.with_die(hit.type, hit.track, stack(held, hit.die))
    if hit.type is HarmType.STRESS:
        return suffer(condition, Hit(HarmType.TRAUMA, hit.track, D4))
    return replace(condition, out=True)


def with_status(condition: Condition, status: Status) -> Condition:
    """The condition after the GM sets a status directly.

    Being incapacitated is derived from Stress and Trauma, so setting or clearing that status
    changes those dice, by as little as possible.
    """
    if status is not Status.ACTIVE and (status is Status.TAKEN_OUT) == (
        condition.kind is Kind.MAJOR
    ):
        message = f"A {condition.kind} character cannot be {status.phrase}."
        raise Invalid(message, field="status")
    condition = replace(condition, out=status in (Status.TAKEN_OUT, Status.REMOVED))
    if status is Status.INCAPACITATED and condition.status is not status:
        condition = condition.with_die(HarmType.STRESS, Track.BODY, D12)
        return condition.with_die(HarmType.TRAUMA, Track.BODY, condition.trauma.body or D4)
    for track in Track if status is Status.ACTIVE else ():
        if condition.stress.on(track) is D12 and condition.trauma.on(track):
            condition = condition.with_die(HarmType.STRESS, track, D10)
    return condition


def differences(before: Condition, after: Condition) -> list[str]:
    """Each thing that changed, as a phrase: "Body Stress d8 → d10", "incapacitated"."""
    phrases = []
    for harm in HarmType:
        for track in Track:
            old, new = before.die(harm, track), after.die(harm, track)
            if old != new:
                change = f"{old} → {new}" if old and new else new or "cleared"
                phrases.append(f"{track_name(harm, track)} {change}")
    if after.status is not before.status:
        phrases.append("active again" if after.status is Status.ACTIVE else after.status.phrase)
    return phrases


def preview(condition: Condition, hit: Hit) -> str:
    """What a hit would do, in words: "Stress is at d12 already: Body Trauma d4, incapacitated"."""
    outcome = ", ".join(differences(condition, suffer(condition, hit))) or "no effect"
    if condition.die(hit.type, hit.track) is D12:
        return f"{hit.type.title()} is at d12 already: {outcome}"
    return outcome
