"""Checking and correcting a roll of real dice that was called out by its result.

A call may rest on dice that were never put on the card, so the card's dice can raise a warning
but not a refusal. Only a result that no dice could give is refused.
"""

from dataclasses import replace

from dice.refusals import Invalid, Refusal
from dice.rules.ladder import D12, Die
from dice.rules.pools import KEEP
from dice.rules.rolling import HITCH
from sessions.rules.resolution import totals
from sessions.rules.resolution.moves import Move, require
from sessions.rules.resolution.state import DieUse, Roll, State
from sessions.rules.resolution.totals import CALLED_OUT


def bar_to_call(roll: Roll, total: int, bought: int) -> Refusal | None:
    """Why no dice could give this total, or None. `roll.keep` includes the `bought` dice."""
    most, least = roll.keep * D12.value, (KEEP + bought) * (HITCH + 1)
    if total > most:
        message = f"A total of {roll.keep} dice is {most} at most."
    elif bought and total < least:
        message = f"A total of {KEEP + bought} dice is {least} at least."
    else:
        return None
    return Refusal("impossible_total", message, field="total")


def warnings(roll: Roll) -> tuple[str, ...]:
    """Flag a call that the card's dice cannot give, unless the card holds only Tier."""
    on_card = sorted((die.size for die in roll.live if die.label != CALLED_OUT), reverse=True)
    if not roll.called or len(on_card) < KEEP:
        return ()
    fits = len(on_card) == len(roll.live) and (roll.declared or 0) <= sum(on_card[: roll.keep])
    return () if fits else ("This call needs dice that are not on the card.",)


def keep_more(state: State, seat: int, more: int) -> State:
    """Buy dice into a called total. A correction gives some back with a negative number."""
    roll = state.rolls[seat]
    return state.with_roll(seat, replace(roll, keep=roll.keep + more, bought=roll.bought + more))


def correct(state: State, seat: int, *, total: int, effect: Die, hitches: int) -> State:
    """Replace a call with another. A hitch that someone has activated stays."""
    require(state, seat, Move.CHANGE_DICE)
    roll = state.rolls[seat]
    if not roll.called:
        raise Refusal("not_called", "That total was not called out.")
    if hitches < sum(die.use is DieUse.ACTIVATED for die in roll.dice):
        raise Invalid("Count every hitch that has been activated already.", field="hitches")
    roll = totals.unlock(roll)
    dice = tuple(
        replace(die, face=None, real=False) if die.hitch and die.real and not die.use else die
        for die in roll.dice
        if die.use or die.label != CALLED_OUT
    )
    blank = state.with_roll(seat, replace(roll, dice=dice))
    return totals.take_call(blank, seat, total=total, effect=effect, hitches=hitches)
