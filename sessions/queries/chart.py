"""Doom and the party's Plot Points over one night."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.models import Event
from characters.rules.reveals import Reveal
from sessions.events.scenes import SceneOpened
from sessions.models.doom import DoomEntry
from sessions.models.plot_points import PlotPointEntry
from sessions.models.sessions import Session
from sessions.rules.plot_points import Reason
from sessions.rules.tides import Tide, tide, timeline


@dataclass(frozen=True)
class SceneMark:
    at: float
    name: str


@dataclass(frozen=True)
class NightChart:
    """`doom` adds up the sizes of the doom pool's dice, and `plot_points` those of the PCs."""

    doom: Tide
    plot_points: Tide
    scenes: tuple[SceneMark, ...]


def night_chart(session: Session) -> NightChart:
    not_undone = Q(session=session, reverses=None, reversed_by=None)
    party = Q(character__npc=False, character__reveal=Reveal.SHEET)
    held = PlotPointEntry.objects.filter(not_undone, party).exclude(reason=Reason.SESSION_END)
    opened = Event.objects.filter(
        session.during, campaign=session.campaign_id, kind=SceneOpened.kind, undone=False
    )
    doom = _timed(session, DoomEntry.objects.filter(not_undone), "change")
    plot_points = _timed(session, held, "change")
    openings = _timed(session, opened, "payload")
    bounds = filter(None, [session.started_at, session.ended_at])
    places = timeline([*bounds, *(at for at, _ in [*doom, *plot_points, *openings])])
    return NightChart(
        doom=tide(doom, places),
        plot_points=tide(plot_points, places),
        scenes=tuple(
            SceneMark(places[at], SceneOpened.model_validate(payload).title)
            for at, payload in openings
        ),
    )


def _timed(session: Session, rows: QuerySet[Any], column: str) -> list[tuple[datetime, Any]]:
    """Each row's time and value, in the order written. Time stands still if the clock went back."""
    timed, latest = [], session.started_at
    for at, value in rows.order_by("pk").values_list("at", column):
        latest = max(latest, at)
        timed.append((latest, value))
    return timed
