"""A sheet as Markdown, to paste into a chat or a wiki."""

import re
from collections.abc import Iterator

from characters.rules.milestones import Goal
from characters.rules.sheet import AbilitySet, Aptitudes, Limit, Sfx, Sheet
from characters.rules.tiers import Kind

# Text that Markdown would read as formatting, a link, HTML, a list or a heading. The last character
# of each match is the one to escape.
MARKUP = re.compile(r"[\\`*_\[\]<>|~#&@]|^[-+=]|^[0-9]+[.)]", re.MULTILINE)


def as_markdown(name: str, standing: str, description: str, sheet: Sheet, kind: Kind) -> str:
    """The sheet as Markdown. `standing` is the subtitle, such as "Competent d6, 25 Advances"."""
    blocks = [f"# {_plain(name)}", f"*{standing}*", _plain(description)]
    for heading, lines in _sections(sheet, kind):
        if lines:
            blocks += [f"## {heading}", "\n".join(lines)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _sections(sheet: Sheet, kind: Kind) -> Iterator[tuple[str, list[str]]]:
    yield "Distinctions", [f"- {_plain(distinction)}" for distinction in sheet.distinctions]
    if kind is Kind.MAJOR or sheet.aptitudes != Aptitudes():
        yield "Aptitudes", [f"- {name.title()} **{die}**" for name, die in sheet.aptitudes.items()]
    yield "Vocations", list(_vocations(sheet))
    for ability_set in sheet.ability_sets:
        yield _plain(ability_set.name), list(_ability_set(ability_set))
    yield "Assets", [f"- {_plain(asset.name)} **{asset.die}**" for asset in sheet.assets]
    for milestones in sheet.milestone_sets:
        yield f"Milestones: {_plain(milestones.name)}", [_goal(goal) for goal in milestones.goals]


def _vocations(sheet: Sheet) -> Iterator[str]:
    for vocation in sheet.vocations:
        yield f"- {_plain(vocation.name)} **{vocation.die}** ({vocation.rank})"
        for exploit in vocation.exploits:
            yield f"  - *Exploit*, {_plain(exploit.name)}{_then(exploit.text)}"


def _ability_set(ability_set: AbilitySet) -> Iterator[str]:
    yield from (f"- {_plain(ability.name)} **{ability.die}**" for ability in ability_set.abilities)
    yield from (_rule("SFX", sfx) for sfx in ability_set.sfx)
    yield from (_rule("Limit", limit) for limit in ability_set.limits)


def _rule(label: str, rule: Sfx | Limit) -> str:
    cost = f" ({rule.cost} PP)" if rule.cost else ""
    return f"- *{label}*, {_plain(rule.name)}{cost}{_then(rule.text)}"


def _goal(goal: Goal) -> str:
    return f"- {_plain(goal.name)} ({goal.difficulty}, {goal.frequency.phrase}){_then(goal.reward)}"


def _then(text: str) -> str:
    """Text to append to a list item after a colon, collapsed to one line."""
    return f": {_plain(' '.join(text.split()))}" if text else ""


def _plain(text: str) -> str:
    unindented = "\n".join(line.strip() for line in text.splitlines())
    return MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", unindented)
