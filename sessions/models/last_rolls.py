"""The pools that characters last rolled in public, to be rolled again or guessed at."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.models.memory import in_passing, remembered
from dice.rules.ladder import Die
from sessions.models import reading
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import ACTION


@dataclass(frozen=True, slots=True)
class LastRoll:
    """A pool as it was last formed and rolled. `serial` is new with each."""

    serial: int
    picks: tuple[Pick, ...]
    scene: int | None
    others: frozenset[int | None]
    dice: tuple[Die, ...]
    by_hand: bool


class Formed(NamedTuple):
    character: int | None
    resolution: int
    seat: int
    serial: int
    picks: tuple[Pick, ...]
    scene: int | None
    others: frozenset[int | None]


@remembered
def last_rolls(acting: bool, *characters: int) -> dict[int | None, LastRoll]:
    """Each one's latest action, or reaction, by their id."""
    formed = _formed(acting, *characters)
    with in_passing():  # These change with every step of a roll, and who sat where does not.
        states = dict(reading.states(*(each.resolution for each in formed)))
    return {
        each.character: LastRoll(
            each.serial, each.picks, each.scene, each.others, dice, roll.by_hand
        )
        for each in formed
        for roll in [states[each.resolution].rolls[each.seat]]
        for dice in [tuple(die.size for die in roll.live)]
    }


@remembered
@in_passing()
def _formed(acting: bool, *characters: int) -> tuple[Formed, ...]:
    rollers = (reading.last_actions if acting else reading.last_reactions)(*characters)
    return tuple(
        Formed(
            roller.character_id,
            roller.resolution_id,
            roller.seat,
            roller.pk,
            roller.picks,
            vars(roller)["scene"],
            frozenset(
                other.character_id
                for other in rollers
                if other.resolution_id == roller.resolution_id and other is not roller
            ),
        )
        for roller in rollers
        if roller.picks and (roller.seat == ACTION) == acting
    )
