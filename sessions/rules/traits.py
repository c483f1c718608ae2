"""Assets, Complications and Scene Distinctions: the traits that play puts on the table."""

from dataclasses import dataclass
from enum import StrEnum

from dice.rules.ladder import D12, Die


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


ENDS_WITH_SCENE = (Duration.USE, Duration.SCENE)


@dataclass(frozen=True)
class Stacked:
    die: Die
    past_d12: bool = False


def stack(held: Die | None, hit: Die) -> Stacked:
    """A larger die replaces the one held. Any other steps it up once."""
    if held is None or hit > held:
        return Stacked(hit)
    return Stacked(held.stepped(1), past_d12=held is D12)


def overcome(held: Die, effect: Die) -> Die | None:
    """What a successful roll leaves of a Complication."""
    return None if effect > held else held.stepped_down()
