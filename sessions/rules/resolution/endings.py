"""When a player may end a resolution. The GM always may."""

from collections.abc import Collection

from dice.refusals import Refusal
from sessions.rules.resolution.moves import out_of_order
from sessions.rules.resolution.state import State


def bar_to_closing(state: State, seats: Collection[int], *, recovery: bool) -> Refusal | None:
    """Why the player who controls `seats` may not close the resolution yet, or None.

    A player must wait for every total, and for any other winner to take an effect.
    """
    if not state.settled:
        return out_of_order("Not every total is locked yet. Until then only the GM can close.")
    for seat, roll in enumerate(state.rolls):
        owed = state.has_won(seat) and not roll.effects_taken and not recovery
        if owed and seat not in seats:
            return out_of_order("Whoever won has yet to take an effect, or to close.")
    return None


def may_call_off(state: State) -> bool:
    """Whether the actor may cancel: only before any die is seen, or it would be a free reroll."""
    return state.action.untouched
