"""A recap as Markdown, to paste into a group's chat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.models import Member
from sessions.events.wording import listed, sentences
from sessions.models.sessions import Session
from sessions.queries.recap import Chapter, Recap, get_recap
from sessions.queries.retelling import RetoldPanel

MARKUP = re.compile(r"[\\`*_~|\[\]<>#@&]")
LIST_MARKER = re.compile(r"^(\d*)([-+.)])")


@dataclass(frozen=True)
class RecapText:
    """A recap as Markdown. What people typed is escaped, so that it stays text."""

    markdown: str


def get_recap_text(viewer: Member, *, session: Session) -> RecapText:
    """A session's recap, as Markdown."""
    return RecapText(as_markdown(get_recap(viewer, session=session)))


def as_markdown(recap: Recap) -> str:
    return "\n\n".join(filter(None, _blocks(recap))) + "\n"


def _blocks(recap: Recap) -> Iterator[str]:
    session = recap.session
    yield f"# Session {session.number}" + (f": {_plain(session.title)}" if session.title else "")
    if recap.party:
        yield f"With {_plain(listed(list(recap.party)))}."
    for chapter in recap.chapters:
        yield from _chapter(chapter)
    yield _section(
        "Turning points",
        [
            *(
                _item(c.target_name, f"gave in to “{c.distinction}”. {c.terms}")
                for c in recap.compels
            ),
            *(_item(goal.character_name, f"met the Goal “{goal.name}”.") for goal in recap.goals),
        ],
    )
    yield _section(
        "Advances earned",
        [_item(e.name, f"{e.advances} ({', '.join(e.sources)})") for e in recap.advances],
    )


def _chapter(chapter: Chapter) -> Iterator[str]:
    scene = chapter.scene
    yield f"## {_plain(scene.name) if scene else 'Between Scenes'}"
    if scene:
        yield scene.stakes and f"At stake: {_plain(scene.stakes)}"
        yield scene.opening_frame and f"> {_plain(scene.opening_frame)}"
    yield "\n".join(_panel(panel) for panel in chapter.panels)
    if scene:
        yield scene.closing_frame and f"> {_plain(scene.closing_frame)}"


def _panel(panel: RetoldPanel) -> str:
    typed = " → ".join(filter(None, [panel.intent, panel.outcome]))
    rolled = " ".join(sentences(clash.verdict, *clash.effects) for clash in panel.clashes)
    told = f"{typed} ({rolled})" if typed and rolled else typed or rolled
    return _item(panel.name or "Meanwhile", told)


def _section(title: str, items: list[str]) -> str:
    return "\n".join([f"## {title}", "", *items]) if items else ""


def _item(who: str, text: str) -> str:
    return f"- **{_plain(who)}:** {_plain(text)}"


def _plain(typed: str) -> str:
    line = MARKUP.sub(r"\\\g<0>", " ".join(typed.split()))
    return LIST_MARKER.sub(r"\1\\\2", line)
