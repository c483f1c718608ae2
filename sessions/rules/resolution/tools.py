"""The operations that change a roll. A manual tool, an SFX, a Limit and an invoke all use these."""

from dataclasses import replace
from typing import Literal, assert_never, get_args

from characters.rules.operations import Aim, Operation, Verb
from dice.refusals import Invalid, Refusal
from dice.rules.ladder import D4, D12, Die
from dice.rules.pools import check_count
from dice.rules.rolling import Source
from sessions.rules.resolution.moves import Move, out_of_order, require
from sessions.rules.resolution.rolling import (
    check_first_reroll,
    check_unused,
    drop_faces,
    throw_again,
)
from sessions.rules.resolution.state import DieUse, Group, PoolDie, Roll, State
from sessions.rules.resolution.totals import unlock

# The verbs that act on the doom pool, the sheet or the Reserve, and not on the roll.
OFF_THE_ROLL = (Verb.FEED_DOOM, Verb.SHUT_DOWN, Verb.RESTORE, Verb.GAIN_PLOT_POINT)
# The verbs that change a roll's effects, and none of its dice.
ON_EFFECTS = (Verb.EXTRA_EFFECT, Verb.STEP_EFFECT_UP, Verb.STEP_EFFECT_DOWN)
# The manual tools that a player may use free of charge. Any other verb is the GM's alone.
FREE_TO_PLAYERS = (
    Verb.ADD,
    Verb.STEP_UP,
    Verb.STEP_DOWN,
    Verb.DOUBLE,
    Verb.SPLIT,
    Verb.MERGE,
    Verb.DROP,
    Verb.DROP_HIGHEST_FACE,
    Verb.KEEP_MORE,
    Verb.STEP_EFFECT_UP,
    Verb.STEP_EFFECT_DOWN,
    Verb.EXTRA_EFFECT,
    Verb.REROLL,
    Verb.FEED_DOOM,
    Verb.SHUT_DOWN,
    Verb.RESTORE,
)
# The verbs that change the dice of a pool.
DiceVerb = Literal[
    Verb.ADD,
    Verb.STEP_UP,
    Verb.STEP_DOWN,
    Verb.DOUBLE,
    Verb.SPLIT,
    Verb.MERGE,
    Verb.DROP,
    Verb.DROP_HIGHEST_FACE,
    Verb.KEEP_MORE,
    Verb.REROLL,
]
if unhandled := set(Verb) - {*OFF_THE_ROLL, *ON_EFFECTS, *get_args(DiceVerb)}:
    raise NotImplementedError(
        f"Nothing carries out {', '.join(unhandled)}. Add it to DiceVerb, with a case in "
        "_change_dice(). If it changes no dice, add it to ON_EFFECTS or OFF_THE_ROLL instead, "
        "with a case in apply()."
    )


def apply(
    state: State,
    seat: int,
    operation: Operation,
    *,
    chosen: int | None = None,
    label: str = "",
    source: Source,
) -> State:
    """Run one operation. If it changes the dice, a locked total has to be chosen again."""
    roll, amount = state.rolls[seat], operation.amount
    match operation.verb:
        case Verb.FEED_DOOM | Verb.SHUT_DOWN | Verb.RESTORE | Verb.GAIN_PLOT_POINT:
            return state  # The service carries these out, since they leave the roll as it is.
        case Verb.EXTRA_EFFECT:
            roll = replace(roll, effects_allowed=roll.effects_allowed + amount)
        case Verb.STEP_EFFECT_UP:
            roll = replace(roll, effect_steps=roll.effect_steps + amount)
        case Verb.STEP_EFFECT_DOWN:
            roll = replace(roll, effect_steps=roll.effect_steps - amount)
        case _:  # A DiceVerb. mypy reports any other verb that has no case above.
            require(state, seat, Move.CHANGE_DICE)
            state = state.with_roll(seat, unlock(roll))
            for _ in range(1 if operation.verb is Verb.SPLIT else amount):
                state = _change_dice(state, seat, operation.verb, operation, chosen, label, source)
            roll = state.rolls[seat]
            check_count(roll.live if roll.formed else (*roll.live, None), field="die")
            roll = drop_faces(roll)
    return state.with_roll(seat, roll)


def join_from_doom(state: State, seat: int, size: Die) -> State:
    require(state, seat, Move.JOIN_FROM_DOOM)
    state = state.with_die(seat, size, "Doom", Group.DOOM)
    check_count(state.rolls[seat].live, field="die")
    return state


def aimed_die(roll: Roll, operation: Operation, chosen: int | None) -> PoolDie:
    if operation.aimed_at is Aim.LARGEST and roll.usable:
        return max(roll.usable, key=lambda die: die.size)
    if chosen is None:
        raise Invalid("Pick a die of the pool for that.", field="die")
    return roll.die(chosen)


def _change_dice(
    state: State,
    seat: int,
    verb: DiceVerb,
    operation: Operation,
    chosen: int | None,
    label: str,
    source: Source,
) -> State:
    roll = state.rolls[seat]

    def unused_die() -> PoolDie:
        die = aimed_die(roll, operation, chosen)
        check_unused(die)
        return die

    match verb:
        case Verb.ADD:
            assert operation.die, "An Operation that adds a die always names its size."
            return state.with_die(seat, operation.die, label)
        case Verb.DOUBLE:
            die = unused_die()
            return state.with_die(seat, die.size, die.label, _group_of_copy(die))
        case Verb.SPLIT:
            return _split(state, seat, unused_die(), operation.amount)
        case Verb.STEP_UP:
            roll = roll.changing(_step(unused_die(), 1))
        case Verb.STEP_DOWN:
            roll = roll.changing(_step(unused_die(), -1))
        case Verb.MERGE:
            roll = _merge(roll, unused_die())
        case Verb.DROP:
            roll = roll.using([unused_die()], DieUse.STRUCK)
        case Verb.KEEP_MORE:
            roll = replace(roll, keep=roll.keep + 1)
        case Verb.DROP_HIGHEST_FACE:
            roll = replace(roll, faces_to_drop=roll.faces_to_drop + 1)
        case Verb.REROLL if operation.aim is Aim.POOL:
            roll = _reroll(roll, [die for die in roll.live if not die.use], source)
        case Verb.REROLL:
            die = unused_die()
            check_first_reroll(die)
            roll = _reroll(roll, [die], source)
        case _:
            assert_never(verb)  # Give the new Verb a case here, or in `apply`.
    return state.with_roll(seat, roll)


def _group_of_copy(die: PoolDie) -> Group:
    """A copy goes in OTHER if its own group would warn of too many Assets, harm or lent dice."""
    return Group.OTHER if die.group in (Group.ASSET, Group.HARM, Group.LENT) else die.group


def _step(die: PoolDie, steps: int) -> PoolDie:
    """A d4 stepped down leaves the pool. A rolled die keeps as much of its face as it can show."""
    if steps < 0 and die.size is D4:
        return replace(die, use=DieUse.STRUCK)
    size = die.size.stepped(steps)
    return replace(die, size=size, face=die.face and min(die.face, size.value))


def _split(state: State, seat: int, die: PoolDie, steps: int) -> State:
    _check_unrolled(die)
    if die.size.rung < steps:
        raise Refusal("off_the_ladder", f"A {die.size} is too small to split into {steps + 1}.")
    piece = _step(die, -steps)
    state = state.with_roll(seat, state.rolls[seat].changing(piece))
    for _ in range(steps):
        state = state.with_die(seat, piece.size, piece.label, _group_of_copy(piece))
    return state


def _merge(roll: Roll, die: PoolDie) -> Roll:
    _check_unrolled(die)
    if die.size is D12:
        raise Refusal("off_the_ladder", "There is no die larger than a d12.")
    twins = [d for d in roll.live if d.size == die.size and d.face is None and d != die]
    if not twins:
        raise Refusal("no_equal_die", f"Merging takes a second {die.size}.")
    return roll.changing(_step(die, 1)).using(twins[-1:], DieUse.STRUCK)


def _reroll(roll: Roll, dice: list[PoolDie], source: Source) -> Roll:
    """Virtual dice are rolled at once. Real dice are left blank, for their new faces."""
    if not roll.rolled:
        raise out_of_order("A reroll comes after the roll.")
    return roll.changing(*(throw_again(die, None if die.real else source) for die in dice))


def _check_unrolled(die: PoolDie) -> None:
    if die.face is not None:
        raise out_of_order("Dice are split and merged before they are rolled.")
