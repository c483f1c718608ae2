"""A session as a viewer may see it."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.answers import Page, presents
from campaigns.models import Campaign, Member
from characters.models import Character
from characters.rules.reveals import Reveal
from dice.rules.ladder import Die
from sessions.models.sessions import Session, sessions_held
from sessions.queries.traits import CrisisView, TraitView, crisis_view, trait_views
from sessions.rules.plot_points import Flow, Purse
from sessions.rules.structure import SessionState
from sessions.state.table import Table


@dataclass(frozen=True)
class SessionHeading:
    """A session, and its place in the outline."""

    id: int
    campaign: int
    number: int
    title: str
    story_arc: str
    story: str
    story_act: str
    state: SessionState
    time_passed: bool
    started_at: datetime
    ended_at: datetime | None
    version: int


@dataclass(frozen=True)
class PlotPoints:
    """A major character's Plot Points. Pending ones wait for a resolution to close."""

    character: int
    spendable: int
    pending: int


@dataclass(frozen=True)
class SessionView(SessionHeading):
    """A session. `doom` is smallest first, and only a GM sees the Reserve's flow."""

    attending: tuple[int, ...]
    doom: tuple[Die, ...]
    plot_points: tuple[PlotPoints, ...]
    reserve: Flow | None
    scene: int | None
    parked_scenes: tuple[int, ...]
    crises: tuple[CrisisView, ...]
    traits: tuple[TraitView, ...]


def session_heading(session: Session) -> SessionHeading:
    return SessionHeading(
        id=session.pk,
        campaign=session.campaign_id,
        number=session.number,
        title=session.title,
        story_arc=session.story_arc,
        story=session.story,
        story_act=session.story_act,
        state=session.state,
        time_passed=session.time_passed,
        started_at=session.started_at,
        ended_at=session.ended_at,
        version=session.version,
    )


def plot_points_of(viewer: Member, character: Character, purse: Purse) -> PlotPoints | None:
    """None unless the viewer may read the sheet, since Plot Points give away the Rating."""
    if not (character.is_major and character.revealed_to(viewer, Reveal.SHEET)):
        return None
    return PlotPoints(character.pk, purse.spendable, purse.pending)


def crises_on(viewer: Member, table: Table) -> tuple[CrisisView, ...]:
    known = (c for c in (*table.crises, *table.planned_crises) if c.known_to(viewer))
    return tuple(crisis_view(crisis, table.doom(crisis.pk)) for crisis in known)


@presents
def get_session(viewer: Member, *, session: Session) -> SessionView:
    """A session, with its doom pool and everyone's Plot Points."""
    table = Table(session)
    present = [character for character in table.present if character.known_to(viewer)]
    return SessionView(
        **vars(session_heading(session)),
        attending=tuple(character.pk for character in present),
        doom=tuple(sorted(die.size for die in table.doom())),
        plot_points=tuple(
            filter(None, (plot_points_of(viewer, c, table.purses[c.pk]) for c in present))
        ),
        reserve=table.flow if viewer.is_gm else None,
        scene=table.scene.pk if table.scene else None,
        parked_scenes=tuple(scene.pk for scene in table.parked),
        crises=crises_on(viewer, table) if session.is_live else (),
        traits=trait_views(viewer, table.table_traits) if session.is_live else (),
    )


def list_sessions(viewer: Member, *, campaign: Campaign) -> Page[SessionHeading]:
    """Every session, newest first."""
    return Page(tuple(session_heading(session) for session in sessions_held(campaign.pk)))
