"""The pool that each character last rolled in public, for repeating it and for the odds."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.cache.results import cached, uncached
from characters.rules.harm import Track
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
    acted: bool
    track: Track | None


class FormedPool(NamedTuple):
    """The part of a last roll that stays the same while its dice are rolled and changed."""

    character: int | None
    resolution: int
    seat: int
    serial: int
    picks: tuple[Pick, ...]
    others: frozenset[int | None]


@cached
def last_rolls(acting: bool, *characters: int) -> dict[int | None, LastRoll]:
    """Each character's latest action, or latest reaction, by character id."""
    pools = _last_formed(acting, *characters)
    with uncached():
        rows = statements.outlines(*(pool.resolution for pool in pools))
    outlines = {row[0]: row[1:] for row in rows}
    found = {}
    for pool in pools:
        state, scene, track = outlines[pool.resolution]
        roll = state.rolls[pool.seat]
        dice = tuple(die.size for die in roll.live)
        found[pool.character] = LastRoll(
            pool.serial, pool.picks, scene, pool.others, dice, roll.by_hand, acting, track
        )
    return found


@cached
@uncached()
def _last_formed(acting: bool, *characters: int) -> tuple[FormedPool, ...]:
    """Cached apart from the dice, so that each step of a roll does not repeat this slow query."""
    rollers = (statements.last_actions if acting else statements.last_reactions)(*characters)
    return tuple(
        FormedPool(
            character=roller.character_id,
            resolution=roller.resolution_id,
            seat=roller.seat,
            serial=roller.pk,
            picks=roller.picks,
            others=frozenset(
                other.character_id
                for other in rollers
                if other.resolution_id == roller.resolution_id and other is not roller
            ),
        )
        for roller in rollers
        if roller.picks and (roller.seat == ACTION) == acting
    )
