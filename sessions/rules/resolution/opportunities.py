"""Hitches, and the uses that other characters and the GM can pay to make of them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum

from dice.refusals import Invalid, Refusal
from dice.rules.ladder import D6, D8, Die
from dice.rules.pools import MAX_DICE, check_count
from sessions.rules.resolution.moves import Move, out_of_order, require
from sessions.rules.resolution.state import ACTION, DieUse, Group, PoolDie, State


class Opening(StrEnum):
    """A use for an opportunity."""

    REACT = "react"
    COMPLICATE = "complicate"
    GROW = "grow"
    RESTORE = "restore"
    BOTCH = "botch"


# How many hitches one activation covers.
MOST_HITCHES = {
    Opening.REACT: 3,
    Opening.COMPLICATE: 4,
    Opening.GROW: 1,
    Opening.RESTORE: 1,
    Opening.BOTCH: MAX_DICE,
}


def price(opening: Opening) -> int:
    return 0 if opening is Opening.BOTCH else 1


def reaction_die(hitches: int) -> Die:
    return D8.stepped(hitches - 1)


def complication_die(hitches: int, existing: Die | None = None) -> Die:
    return existing.stepped(hitches) if existing else D6.stepped(hitches - 1)


def pick(state: State, seat: int, opening: Opening, ids: Sequence[int] = ()) -> tuple[PoolDie, ...]:
    """The hitches with these ids; with no ids, as many open hitches as `opening` can use."""
    roll, most = state.rolls[seat], MOST_HITCHES[opening]
    if not roll.rolled:
        raise out_of_order("Hitches count once the whole pool is rolled.")
    if opening is Opening.BOTCH and not roll.botch:
        raise Refusal("no_botch", "It is a botch only when every die is a hitch.")
    if len(ids) > most:
        raise Invalid(f"That covers at most {most} of the hitches.", field="hitches")
    dice = tuple(roll.die(die_id) for die_id in ids) or roll.open_hitches[:most]
    if not all(die.hitch for die in dice):
        raise Refusal("no_opportunity", "Only a 1 is an opportunity.", field="hitches")
    if not dice:
        raise Refusal("no_opportunity", "This roll has no hitch left to activate.")
    if len(set(dice)) < len(dice) or any(die.use for die in dice):
        raise Refusal("hitch_taken", "That hitch has been activated already.", field="hitches")
    return dice


def first_refusal(state: State, seat: int, claimant_seats: Collection[int]) -> Refusal | None:
    """Until every reactor has rolled, only a reactor may activate the action's hitches.

    `claimant_seats` are the indexes of the rolls that the claimant controls.
    """
    waiting = any(not state.rolls[reactor].rolled for reactor in state.reactors)
    if seat != ACTION or not waiting or any(held != ACTION for held in claimant_seats):
        return None
    message = "Whoever reacts has first refusal of these hitches, and has not rolled yet."
    return Refusal("first_refusal", message, overridable=True)


def activate(state: State, seat: int, hitches: Sequence[PoolDie]) -> State:
    return state.with_roll(seat, state.rolls[seat].using(hitches, DieUse.ACTIVATED))


def decline(state: State, seat: int) -> State:
    """The GM passes on a roll's hitches. They can still be activated until the card closes."""
    roll = state.rolls[seat]
    if not roll.unanswered_hitches:
        raise Refusal("no_opportunity", "This roll has no hitch left to answer.")
    passed = (replace(die, passed=True) for die in roll.unanswered_hitches)
    return state.with_roll(seat, roll.changing(*passed))


def react(state: State, seat: int, ids: Sequence[int] = ()) -> State:
    """React To Opportunity: the action's hitches become one die in this reaction."""
    hitches = pick(state, ACTION, Opening.REACT, ids)
    require(state, seat, Move.REACT)
    state = activate(state, ACTION, hitches)
    state = state.with_die(seat, reaction_die(len(hitches)), "Opportunity", Group.OPPORTUNITY)
    check_count(state.rolls[seat].live)
    return state
