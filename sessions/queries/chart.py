"""Doom and the party's Plot Points over one night."""

from dataclasses import dataclass

from django.db.models import Q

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
    doom = list(DoomEntry.objects.filter(not_undone).order_by("pk").values_list("at", "change"))
    party = Q(character__npc=False, character__reveal=Reveal.SHEET)
    plot_points = list(
        PlotPointEntry.objects.filter(not_undone, party)
        .exclude(reason=Reason.SESSION_END)
        .order_by("pk")
        .values_list("at", "change")
    )
    openings = list(
        Event.objects.filter(session.during, campaign=session.campaign_id)
        .filter(kind=SceneOpened.kind, undone=False)
        .order_by("seq")
        .values_list("at", "payload")
    )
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
