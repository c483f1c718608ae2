"""The pool that each character last rolled in public, for repeating it and for the odds."""

from dataclasses import dataclass

from campaigns.cache.results import cached, uncached
from dice.rules.ladder import Die
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import ACTION
from sessions.state import statements


@dataclass(frozen=True, slots=True)
class LastRoll:
    """`serial` differs for every roll. `others` are the opponents' ids, with None for a pool."""

    serial: int
    picks: tuple[Pick, ...]
    scene: int | None
    others: frozenset[int | None]
    dice: tuple[Die, ...]
    by_hand: bool


@cached
@uncached()
def last_rolls(acting: bool, *characters: int) -> dict[int | None, LastRoll]:
    """Each character's latest action, or latest reaction, by character id."""
    rollers = (statements.last_actions if acting else statements.last_reactions)(*characters)
    formed = [each for each in rollers if each.picks and (each.seat == ACTION) == acting]
    states = dict(statements.states(*(each.resolution_id for each in formed)))
    found = {}
    for roller in formed:
        roll = states[roller.resolution_id].rolls[roller.seat]
        found[roller.character_id] = LastRoll(
            serial=roller.pk,
            picks=roller.picks,
            scene=vars(roller)["scene"],
            others=frozenset(
                other.character_id
                for other in rollers
                if other.resolution_id == roller.resolution_id and other is not roller
            ),
            dice=tuple(die.size for die in roll.live),
            by_hand=roll.by_hand,
        )
    return found
