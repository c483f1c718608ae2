"""The builder's controls. Each changes one thing, so people editing together lose nothing.

A caller may send the value that it last saw as `was`, and is refused if someone else has changed
that value since. With `plan`, a command edits the character's plan instead of the real sheet.
"""

from dataclasses import replace

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Line
from campaigns.rules import Role
from characters.inputs import Phrase, Rating
from characters.models import Character
from characters.rules.entries import altered
from characters.rules.sheet import Aptitude, Sheet
from characters.services import plans, sheets
from dice.refusals import Invalid, Refusal
from dice.rules import names
from dice.rules.ladder import Die


def edit(act: Act, character: Character, plan: bool, change: sheets.Edit) -> Character:
    sheets.require_control(act, character)
    (plans if plan else sheets).revise(act, character, change)
    return character


@command(Role.PLAYER)
def set_aptitude(
    act: Act,
    *,
    character: Character,
    aptitude: Aptitude,
    die: Die,
    was: Die | None = None,
    plan: bool = False,
) -> Character:
    """Set one Aptitude, and pay the difference. `was` may quote the old die."""

    def change(sheet: Sheet) -> Sheet:
        sheets.expect(sheet.aptitudes.of(aptitude), was, die)
        return replace(sheet, aptitudes=altered(sheet.aptitudes, **{aptitude.value: die}))

    return edit(act, character, plan, change)


@command(Role.PLAYER)
def set_starting_plot_points(
    act: Act, *, character: Character, rating: Rating, was: Rating | None = None, plan: bool = False
) -> Character:
    """Set the Starting Plot Point Rating, and pay the difference. `was` may quote the old one."""

    def change(sheet: Sheet) -> Sheet:
        sheets.expect(sheet.starting_plot_points, was, rating)
        return replace(sheet, starting_plot_points=rating)

    return edit(act, character, plan, change)


@command(Role.PLAYER)
def add_distinction(
    act: Act, *, character: Character, text: Phrase, plan: bool = False
) -> Character:
    """Add a Distinction."""

    def change(sheet: Sheet) -> Sheet:
        if any(names.same(text, held) for held in sheet.distinctions):
            raise Invalid("That Distinction is already there.", field="text", code="duplicate")
        return replace(sheet, distinctions=(*sheet.distinctions, text))

    return edit(act, character, plan, change)


@command(Role.PLAYER)
def reword_distinction(
    act: Act, *, character: Character, was: Phrase, text: Line, plan: bool = False
) -> Character:
    """Reword the Distinction that reads `was`. An empty `text` removes it."""

    def change(sheet: Sheet) -> Sheet:
        if text and not {was, text} & set(sheet.distinctions):
            message = "Someone else has just reworded or removed this Distinction."
            raise Refusal("stale", message, field="was")
        reworded = (text if held == was else held for held in sheet.distinctions)
        return replace(sheet, distinctions=tuple(filter(None, dict.fromkeys(reworded))))

    return edit(act, character, plan, change)
