"""Checks on a sheet: errors that prevent saving, and warnings that do not."""

from characters.rules.catalogue import Catalogue
from characters.rules.entries import walk
from characters.rules.milestones import GOALS_IN_A_SET, MOST_MILESTONE_SETS
from characters.rules.sheet import MOST_VOCATIONS, RANKS, USUAL_DISTINCTIONS, Limit, Sfx, Sheet
from dice.refusals import Invalid

# No sheet is larger than this, and one of this size can still be imported or copied.
MOST_ENTRIES = 500
# Building or editing a sheet stops well before that.
GROWTH_LIMIT = 200
GROWTH_LIMIT_OF_SFX_AND_LIMITS = 60  # Each of these is a control on the card of every roll.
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
    check_entry_count(_count(sheet))
    return sheet


def check_entry_count(count: int) -> None:
    """Raise `Invalid` if no sheet may have `count` entries."""
    if count > MOST_ENTRIES:
        raise _full(f"{GROWTH_LIMIT} entries, or {MOST_ENTRIES} if it is imported", count)


def check_growth(before: Sheet, after: Sheet) -> Sheet:
    """Return `after`, or raise `Invalid` if it has grown past a limit.

    A sheet that is already past one can still be edited and trimmed.
    """
    had, has = _count(before), _count(after)
    if has > max(had, GROWTH_LIMIT):
        raise _full(f"{GROWTH_LIMIT} entries", has)
    had, has = _count(before, Sfx, Limit), _count(after, Sfx, Limit)
    if has > max(had, GROWTH_LIMIT_OF_SFX_AND_LIMITS):
        raise _full(f"{GROWTH_LIMIT_OF_SFX_AND_LIMITS} SFX and Limits", has)
    return after


def _count(sheet: Sheet, *kinds: type) -> int:
    return sum(1 for entry in walk(sheet) if not kinds or isinstance(entry, kinds))


def _full(limit: str, count: int) -> Invalid:
    message = f"A sheet holds at most {limit}, and this one would have {count:,}. Remove some."
    return Invalid(message, field="sheet")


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
