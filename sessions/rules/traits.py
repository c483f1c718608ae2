"""Assets, Complications and Scene Distinctions: the traits that play puts on the table."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules import harm
from dice.rules.ladder import D8, D12, Die


class TraitKind(StrEnum):
    ASSET = "asset"
    COMPLICATION = "complication"
    DISTINCTION = "distinction"

    @property
    def noun(self) -> str:
        return "Scene Distinction" if self is TraitKind.DISTINCTION else self.value.capitalize()


class Duration(StrEnum):
    USE = "use"
    SCENE = "scene"
    SESSION = "session"
    LASTING = "lasting"

    @property
    def label(self) -> str:
        return "One use" if self is Duration.USE else self.value.capitalize()

    @property
    def phrase(self) -> str:
        return {
            Duration.USE: "for one use",
            Duration.SCENE: "for the Scene",
            Duration.SESSION: "for the session",
            Duration.LASTING: "until it is removed",
        }[self]


@dataclass(frozen=True)
class Stacked:
    die: Die
    past_d12: bool = False


def stack(held: Die | None, hit: Die) -> Stacked:
    """They stack as Stress does."""
    return Stacked(harm.stack(held, hit), past_d12=held is D12)


def placed(kind: TraitKind, held: Die | None, die: Die) -> Stacked:
    """A Scene Distinction is a d8, like any other Distinction, whatever bought it."""
    return Stacked(D8) if kind is TraitKind.DISTINCTION else stack(held, die)


def overcome(held: Die, effect: Die) -> Die | None:
    """What a successful roll leaves of a Complication."""
    return None if effect > held else held.stepped_down()
