"""What a roller may do next.

Every change of state first calls `require`, and the card offers what `allowed` returns. So one row
in GUARDS both offers and enforces a new move, and one row in SPENDS prices it.
"""

from collections.abc import Callable
from enum import StrEnum

from dice.refusals import Refusal
from sessions.rules.plot_points import Reason
from sessions.rules.resolution.state import ACTION, DieUse, Stage, State


class Move(StrEnum):
    FORM = "form"
    STAND_ASIDE = "stand_aside"
    REACT = "react"
    EXTEND_RANGE = "extend_range"
    JOIN_FROM_DOOM = "join_from_doom"
    CHANGE_DICE = "change_dice"
    ROLL = "roll"
    CALL_OUT = "call_out"
    REROLL = "reroll"
    LOCK = "lock"
    ADD_DOOM_FACE = "add_doom_face"
    TAKE_EFFECT = "take_effect"


# The moves that cost 1 Plot Point each time, each with its reason in the ledger.
SPENDS = {
    Move.REACT: Reason.REACT,
    Move.EXTEND_RANGE: Reason.RANGE,
    Move.REROLL: Reason.REROLL,
}
STEPS = {Stage.FORMING: Move.FORM, Stage.ROLLING: Move.ROLL, Stage.CHOOSING: Move.LOCK}

Guard = Callable[[State, int], Refusal | None]

NEXT_STEP = {
    Stage.FORMING: "This pool is not formed yet.",
    Stage.ROLLING: "This pool is formed, and waits to be rolled.",
    Stage.CHOOSING: "These dice are rolled, and wait for a total.",
    Stage.LOCKED: "This total is already locked.",
}


def out_of_order(message: str) -> Refusal:
    return Refusal("out_of_order", message)


def _at(*stages: Stage) -> Guard:
    def guard(state: State, seat: int) -> Refusal | None:
        stage = state.rolls[seat].stage
        return None if stage in stages else out_of_order(NEXT_STEP[stage])

    return guard


def _in_turn(state: State, seat: int) -> Refusal | None:
    if seat != ACTION and state.action.total is None:
        return out_of_order("A reaction waits until the action's total is locked.")
    return None


def _reacting(state: State, seat: int) -> Refusal | None:
    return out_of_order("Only a reaction can do that.") if seat == ACTION else _in_turn(state, seat)


def _nothing_rolled(state: State, seat: int) -> Refusal | None:
    if any(die.face for die in state.rolls[seat].dice):
        return out_of_order("That comes before any die of the pool is rolled.")
    return _at(Stage.FORMING, Stage.ROLLING)(state, seat)


def _action_has_hitches(state: State, seat: int) -> Refusal | None:
    if not state.action.open_hitches:
        return Refusal("no_opportunity", "The action has no hitch left to activate.")
    return None


def _no_hitch_activated(state: State, seat: int) -> Refusal | None:
    if any(die.use is DieUse.ACTIVATED for die in state.rolls[seat].dice):
        message = "A hitch of this roll has been activated, so it is too late to reroll."
        return Refusal("out_of_order", message, overridable=True)
    return None


def _no_effect_taken(state: State, seat: int) -> Refusal | None:
    """A roll can be changed until an effect has been taken that depends on its total."""
    if state.rolls[seat].unrolled:
        return out_of_order("No dice are rolled for this.")
    bearing = state.rolls if seat == ACTION else (state.action, state.rolls[seat])
    if state.rolls[seat].total is not None and any(roll.effects_taken for roll in bearing):
        return out_of_order("An effect already rests on this total. Withdraw it, or undo.")
    return None


def _no_botch(state: State, seat: int) -> Refusal | None:
    return out_of_order("Nothing saves a botch.") if state.rolls[seat].botch else None


def _has_won(state: State, seat: int) -> Refusal | None:
    return None if state.has_won(seat) else out_of_order("Only a success has an effect.")


def _has_a_die_for_effect(state: State, seat: int) -> Refusal | None:
    roll = state.rolls[seat]
    if roll.effects_taken and not roll.spare:
        return Refusal("no_die_left", "A further effect takes an unused die, and none is left.")
    return None


GUARDS: dict[Move, tuple[Guard, ...]] = {
    Move.FORM: (_at(Stage.FORMING), _in_turn),
    Move.STAND_ASIDE: (_reacting, _nothing_rolled),
    Move.REACT: (_reacting, _nothing_rolled, _action_has_hitches),
    Move.EXTEND_RANGE: (_in_turn, _nothing_rolled),
    Move.JOIN_FROM_DOOM: (_in_turn, _nothing_rolled),
    Move.CHANGE_DICE: (_no_effect_taken,),
    Move.ROLL: (_at(Stage.ROLLING), _in_turn),
    Move.CALL_OUT: (_at(Stage.ROLLING), _in_turn),
    Move.REROLL: (_at(Stage.CHOOSING), _no_hitch_activated),
    Move.LOCK: (_at(Stage.CHOOSING),),
    Move.ADD_DOOM_FACE: (_at(Stage.CHOOSING, Stage.LOCKED), _no_effect_taken, _no_botch),
    Move.TAKE_EFFECT: (_has_won, _has_a_die_for_effect),
}
if unguarded := set(Move) - set(GUARDS):
    raise NotImplementedError(f"Give {', '.join(unguarded)} a row in GUARDS.")


def obstacle(state: State, seat: int, move: Move, *, override: bool = False) -> Refusal | None:
    """Why the roll at index `seat` cannot make this move, or None if it can."""
    refusals = (guard(state, seat) for guard in GUARDS[move])
    return next((no for no in refusals if no and not (override and no.overridable)), None)


def require(state: State, seat: int, move: Move, *, override: bool = False) -> None:
    if refusal := obstacle(state, seat, move, override=override):
        raise refusal


def awaited(state: State, seat: int) -> Move | None:
    """The move that the table is waiting for from the roll at index `seat`, if any.

    A reactor who won is waited for too, although their effect is optional and costs a Plot Point.
    """
    roll = state.rolls[seat]
    step = STEPS.get(roll.stage, Move.TAKE_EFFECT)
    done = step is Move.TAKE_EFFECT and roll.effects_taken >= max(roll.effects_allowed, 1)
    return None if done or obstacle(state, seat, step) else step


def allowed(state: State, seat: int) -> frozenset[Move]:
    return frozenset(move for move in Move if obstacle(state, seat, move) is None)
