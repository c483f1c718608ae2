"""The mechanics of an SFX or a Limit, stored as a short list of operations such as "step up"."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from dice.refusals import Invalid
from dice.rules.ladder import Die

MOST_OPERATIONS = 6
LARGEST_AMOUNT = 4


class Verb(StrEnum):
    ADD = "add"
    STEP_UP = "step_up"
    STEP_DOWN = "step_down"
    DOUBLE = "double"
    SPLIT = "split"
    MERGE = "merge"
    DROP = "drop"
    DROP_HIGHEST_FACE = "drop_highest_face"
    KEEP_MORE = "keep_more"
    STEP_EFFECT_UP = "step_effect_up"
    STEP_EFFECT_DOWN = "step_effect_down"
    EXTRA_EFFECT = "extra_effect"
    REROLL = "reroll"
    FEED_DOOM = "feed_doom"
    SHUT_DOWN = "shut_down"
    RESTORE = "restore"
    GAIN_PLOT_POINT = "gain_plot_point"


class Aim(StrEnum):
    """The target of a verb. `CHOSEN` is a die that the player picks when using the SFX or Limit."""

    CHOSEN = "chosen"
    LARGEST = "largest"
    POOL = "pool"
    SFX = "sfx"
    SET = "set"


DIE_AIMS = (Aim.CHOSEN, Aim.LARGEST)
SHEET_AIMS = (Aim.SET, Aim.SFX, Aim.CHOSEN)

# The aims that each verb accepts, its default first. Other verbs take none.
AIMS = {
    Verb.STEP_UP: DIE_AIMS,
    Verb.STEP_DOWN: DIE_AIMS,
    Verb.DOUBLE: DIE_AIMS,
    Verb.SPLIT: DIE_AIMS,
    Verb.MERGE: DIE_AIMS,
    Verb.DROP: DIE_AIMS,
    Verb.REROLL: (Aim.CHOSEN, Aim.POOL),
    Verb.FEED_DOOM: DIE_AIMS,
    Verb.SHUT_DOWN: SHEET_AIMS,
    Verb.RESTORE: SHEET_AIMS,
}

PHRASES = {
    Verb.ADD: "add a {die}",
    Verb.STEP_UP: "step up {aim}",
    Verb.STEP_DOWN: "step down {aim}",
    Verb.DOUBLE: "double {aim}",
    Verb.SPLIT: "split {aim} into {pieces}",
    Verb.MERGE: "merge {aim} with its equal",
    Verb.DROP: "drop {aim}",
    Verb.DROP_HIGHEST_FACE: "drop the highest face",
    Verb.KEEP_MORE: "keep one more die in the total",
    Verb.STEP_EFFECT_UP: "step the effect up",
    Verb.STEP_EFFECT_DOWN: "step the effect down",
    Verb.EXTRA_EFFECT: "keep one more effect die",
    Verb.REROLL: "reroll {aim}",
    Verb.FEED_DOOM: "feed {aim} to the doom pool",
    Verb.SHUT_DOWN: "shut down {aim}",
    Verb.RESTORE: "restore {aim}",
    Verb.GAIN_PLOT_POINT: "gain a Plot Point",
}
if unworded := set(Verb) - set(PHRASES):
    raise NotImplementedError(f"Give {', '.join(unworded)} a phrase in PHRASES.")
NOUNS = {
    Aim.CHOSEN: "a trait",
    Aim.LARGEST: "the largest die",
    Aim.POOL: "the pool",
    Aim.SFX: "this SFX",
    Aim.SET: "this Ability Set",
}


@dataclass(frozen=True, slots=True)
class Operation:
    """One step in the mechanics of an SFX or a Limit. Not an API or a migration operation.

    `die` is the size to add, or to feed to doom in place of a trait's die. `amount` repeats the
    verb, except that a split goes down that many steps, into one more piece than steps. `instead`
    makes this an alternative to the previous operation: "step up a trait or double a trait".
    """

    verb: Verb
    aim: Aim | None = None
    die: Die | None = None
    amount: int = 1
    instead: bool = False

    def __post_init__(self) -> None:
        name = self.verb.replace("_", " ")
        if self.aim is not None and self.aim not in AIMS.get(self.verb, ()):
            raise Invalid(f"“{name}” cannot be aimed at {NOUNS[self.aim]}.", field="operations")
        if self.verb is Verb.ADD and self.die is None:
            raise Invalid("Say which die to add.", field="operations")
        if not 1 <= self.amount <= LARGEST_AMOUNT:
            raise Invalid(f"“{name}” takes an amount of 1 to {LARGEST_AMOUNT}.", field="operations")

    @property
    def aimed_at(self) -> Aim | None:
        if self.verb not in AIMS or (self.verb is Verb.FEED_DOOM and self.die):
            return None
        return self.aim or AIMS[self.verb][0]

    @property
    def phrase(self) -> str:
        return self.said_of(NOUNS[self.aimed_at] if self.aimed_at else f"a {self.die}")

    def said_of(self, aim: str) -> str:
        """The operation as a phrase, with `aim` as the name of its target."""
        words = PHRASES[self.verb].format(aim=aim, die=self.die, pieces=self.amount + 1)
        repeated = self.amount > 1 and self.verb is not Verb.SPLIT
        return f"{words} ×{self.amount}" if repeated else words


def _alternatives(operations: Sequence[Operation]) -> list[list[Operation]]:
    groups: list[list[Operation]] = []
    for operation in operations:
        if operation.instead and groups:
            groups[-1].append(operation)
        else:
            groups.append([operation])
    return groups


def variants(operations: Sequence[Operation]) -> list[tuple[Operation, ...]]:
    """Every way to run the list, taking one of each set of alternatives."""
    return list(product(*_alternatives(operations)))


def describe(operations: Sequence[Operation], cost: int = 0) -> str:
    """As a phrase: "for 1 PP, step up a trait or double a trait, shut down this SFX"."""
    steps = [" or ".join(each.phrase for each in group) for group in _alternatives(operations)]
    price = [f"{'for' if steps else 'pay'} {cost} PP"] if cost else []
    return ", ".join(price + steps)
