"""A cost in Plot Points and a list of `operations`, read as the one clause that they amount to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from characters.rules.clauses.clause import Clause
from characters.rules.clauses.terms import Step
from characters.rules.clauses.words import Deed, Needs, PoolDice, SheetPart, Size, When
from characters.rules.operations import Aim, Operation, Verb

PARTS = {Aim.SET: SheetPart.THIS_SET, Aim.SFX: SheetPart.THIS_SFX, Aim.CHOSEN: SheetPart.OF_SET}


@lru_cache(maxsize=256)
def from_operations(cost: int, operations: tuple[Operation, ...]) -> tuple[Clause, ...]:
    """Operations do not say when they may be used, so their owner is always asked."""
    steps: list[Step] = []
    for operation in operations:
        earlier = steps[:-1] if operation.instead else steps
        steps.append(replace(_step(operation, earlier), instead=operation.instead).tidied())
    needs = {step.needs for step in steps}
    if Needs.ROLLED_DICE in needs:
        when = When.DICE_DOWN
    else:
        when = When.ANY_TIME if needs <= {Needs.NOTHING} else When.POOL_FORMS
    price = (Step(Deed.PAY, amount=cost),) if cost else ()
    return (Clause(when, cost=price, does=tuple(steps)),) if price or steps else ()


def _step(operation: Operation, earlier: Sequence[Step]) -> Step:
    """Every operation that is aimed at a chosen die acts on the same one."""
    has_picked = any(step.value("dice") is PoolDice.ANY for step in earlier)
    chosen = PoolDice.THAT if has_picked else PoolDice.ANY
    dice = PoolDice.LARGEST if operation.aimed_at is Aim.LARGEST else chosen
    size = Size(str(operation.die)) if operation.die else Size.THAT if has_picked else Size.LARGEST
    part = PARTS.get(operation.aimed_at or Aim.SET, SheetPart.THIS_SET)
    if has_picked and operation.aimed_at is Aim.CHOSEN:
        part = SheetPart.THAT
    return Step(_deed(operation), dice=dice, part=part, size=size, amount=operation.amount)


def _deed(operation: Operation) -> Deed:
    match operation.verb:
        case Verb.STEP_EFFECT_UP:
            return Deed.EFFECT_UP
        case Verb.STEP_EFFECT_DOWN:
            return Deed.EFFECT_DOWN
        case Verb.REROLL:
            return Deed.REROLL_POOL if operation.aim is Aim.POOL else Deed.REROLL
        case (
            Verb.ADD
            | Verb.STEP_UP
            | Verb.STEP_DOWN
            | Verb.DOUBLE
            | Verb.SPLIT
            | Verb.MERGE
            | Verb.DROP
            | Verb.DROP_HIGHEST_FACE
            | Verb.KEEP_MORE
            | Verb.EXTRA_EFFECT
            | Verb.FEED_DOOM
            | Verb.SHUT_DOWN
            | Verb.RESTORE
            | Verb.GAIN_PLOT_POINT
        ):
            return Deed(operation.verb.value)
        case _:
            assert_never(operation.verb)  # Give the new Verb a case that returns its Deed.
