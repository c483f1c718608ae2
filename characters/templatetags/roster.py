"""Template tags for portraits, sheets and the editor of SFX and Limit mechanics."""

from collections.abc import Iterator
from dataclasses import replace

from django import template
from pydantic_core import to_json

from characters.rules.monogram import Monogram
from characters.rules.operations import AIMS, MOST_OPERATIONS, Operation, Verb
from characters.rules.sheet import Aptitudes
from dice.rules.ladder import LADDER

register = template.Library()

# An <option>: its value, its text, and whether it is selected.
SelectOption = tuple[str, str, bool]


@register.filter
def monogram(name: str) -> Monogram:
    return Monogram.of(name)


@register.filter
def raised(aptitudes: Aptitudes) -> bool:
    """Whether any Aptitude is above d4."""
    return aptitudes != Aptitudes()


@register.simple_tag
def operation_slots(operations: tuple[Operation, ...] | str) -> list[list[SelectOption]]:
    """The options of one <select> for each step that an SFX or Limit may have."""
    held = operations if isinstance(operations, tuple) else ()
    slots = [*held, *[None] * (MOST_OPERATIONS - len(held))]
    return [_options(chosen, first=not index) for index, chosen in enumerate(slots)]


def _options(chosen: Operation | None, *, first: bool) -> list[SelectOption]:
    offered = list(_operations())
    if not first:
        offered += [replace(operation, instead=True) for operation in offered]
    by_words = {_words(each): each for each in (*offered, *filter(None, [chosen]))}
    return [(to_json(each).decode(), words, each == chosen) for words, each in by_words.items()]


def _operations() -> Iterator[Operation]:
    for verb in Verb:
        if verb is not Verb.ADD:
            yield from (Operation(verb, aim) for aim in AIMS.get(verb, [None]))
        if verb in (Verb.ADD, Verb.FEED_DOOM):
            yield from (Operation(verb, die=die) for die in LADDER)
        if verb is Verb.SPLIT:
            yield Operation(verb, amount=2)


def _words(operation: Operation) -> str:
    return f"or instead, {operation.phrase}" if operation.instead else operation.phrase
