"""Checks on a sheet: errors that prevent saving, and warnings that do not."""

from characters.rules.catalogue import Catalogue
from characters.rules.entries import walk
from characters.rules.milestones import GOALS_IN_A_SET, MOST_MILESTONE_SETS
from characters.rules.sheet import MOST_VOCATIONS, RANKS, USUAL_DISTINCTIONS, Sheet
from dice.refusals import Invalid

MOST_ENTRIES = 500
MOST_DISTINCTIONS = 20
MOST_STARTING_PLOT_POINTS = 99


def check(sheet: Sheet) -> Sheet:
    """Return the sheet unchanged, or raise `Invalid` if it is illegal whatever the budget."""
    if len(sheet.vocations) > MOST_VOCATIONS:
        message = f"A character has at most {MOST_VOCATIONS} Vocations. Remove one to make room."
        raise Invalid(message, field="vocations", code="too_many_vocations")
    for vocation in sheet.vocations:
        if vocation.die not in RANKS:
            message = f"{vocation.name} cannot be {vocation.die}: Vocations stop at d10."
            raise Invalid(message, field="vocations", code="illegal_die")
    if len(sheet.distinctions) > MOST_DISTINCTIONS:
        message = f"A sheet holds at most {MOST_DISTINCTIONS} Distinctions."
        raise Invalid(message, field="distinctions")
    if sum(1 for _ in walk(sheet)) > MOST_ENTRIES:
        raise Invalid(f"A sheet holds at most {MOST_ENTRIES} entries.", field="sheet")
    return sheet


def distinction_warning(sheet: Sheet) -> str:
    have = len(sheet.distinctions)
    if have == USUAL_DISTINCTIONS:
        return ""
    return f"The rules ask for {USUAL_DISTINCTIONS} Distinctions, and this sheet has {have}."


def milestone_warning(sheet: Sheet, offered: Catalogue) -> str:
    pursued = [milestones for milestones in sheet.milestone_sets if not milestones.retired]
    if not pursued:
        return f"The rules ask for {GOALS_IN_A_SET} Goals under Milestones, and this sheet has 0."
    if len(pursued) > MOST_MILESTONE_SETS:
        return f"The rules ask for one or two Milestone Sets, and this sheet has {len(pursued)}."
    for milestones in pursued:
        if (have := len(milestones.goals)) != GOALS_IN_A_SET:
            return f"The rules ask for {GOALS_IN_A_SET} Goals, and {milestones.name} has {have}."
        for goal in milestones.goals:
            if (reward := offered.reward(goal.reward)) and reward.difficulty != goal.difficulty:
                return f"“{goal.name}” is {goal.difficulty}, but its Reward is {reward.difficulty}."
    return ""


def warnings(sheet: Sheet, offered: Catalogue) -> tuple[str, ...]:
    return tuple(filter(None, (distinction_warning(sheet), milestone_warning(sheet, offered))))
