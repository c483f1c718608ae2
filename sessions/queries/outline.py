"""A campaign's sessions, grouped by their labels into Story Arcs, Stories and Acts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from campaigns.answers import Page
from campaigns.models import Campaign, Member
from sessions.models.sessions import sessions_held
from sessions.queries.sessions import SessionHeading, session_heading
from sessions.state.scenes import sessions_by_scene


@dataclass(frozen=True)
class OutlinedSession(SessionHeading):
    """A session, with the names of the Scenes that were played in it."""

    scenes: tuple[str, ...]


@dataclass(frozen=True)
class OutlinedAct:
    name: str
    sessions: tuple[OutlinedSession, ...]


@dataclass(frozen=True)
class OutlinedStory:
    name: str
    acts: tuple[OutlinedAct, ...]


@dataclass(frozen=True)
class OutlinedArc:
    """Consecutive sessions with one Story Arc. At each level, an empty name means no label."""

    name: str
    stories: tuple[OutlinedStory, ...]


def get_outline(viewer: Member, *, campaign: Campaign) -> Page[OutlinedArc]:
    """The story so far, in the order that it was played."""
    scenes = defaultdict[int, list[str]](list)
    for scene, played_in in sessions_by_scene(campaign.pk).items():
        for session_id in played_in:
            scenes[session_id].append(scene.name)
    sessions = (
        OutlinedSession(**vars(session_heading(session)), scenes=tuple(scenes[session.pk]))
        for session in sessions_held(campaign.pk).reverse()
    )
    return Page(tuple(OutlinedArc(arc, _stories(run)) for arc, run in _runs(sessions, "story_arc")))


def _stories(sessions: Iterable[OutlinedSession]) -> tuple[OutlinedStory, ...]:
    return tuple(OutlinedStory(story, _acts(run)) for story, run in _runs(sessions, "story"))


def _acts(sessions: Iterable[OutlinedSession]) -> tuple[OutlinedAct, ...]:
    return tuple(OutlinedAct(act, tuple(run)) for act, run in _runs(sessions, "story_act"))


def _runs(
    sessions: Iterable[OutlinedSession], label: str
) -> Iterator[tuple[str, Iterator[OutlinedSession]]]:
    return groupby(sessions, attrgetter(label))
