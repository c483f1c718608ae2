"""The queries that read the live table after every tap."""

from collections.abc import Sequence

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import In

from campaigns.cache.prepared import prepared, unaffected_by_new_rows
from campaigns.models import Campaign, Event
from characters.models import Character
from characters.models.characters import IS_PLAYING
from characters.models.entries import HEAD_COLUMNS
from characters.rules.harm import Track
from characters.rules.sheet import Aptitudes
from sessions.models.compels import Compel, open_compels
from sessions.models.doom import Crisis, DoomDie
from sessions.models.goals import Claim, open_claims
from sessions.models.plot_points import PlotPointEntry
from sessions.models.resolutions import Resolution, Roller
from sessions.models.scenes import CastMember, Panel, Scene, Zone
from sessions.models.sessions import Attendance
from sessions.models.tactics import NamedPool
from sessions.models.traits import TableTrait, traits_in_play
from sessions.models.tricks import Favourite, Stunt
from sessions.rules.resolution.state import ACTION, Progress, State
from sessions.rules.standing_orders import StandingOrder
from sessions.rules.structure import CrisisState, SceneState


@prepared
def present_or_playing(campaign: int, session: int) -> QuerySet[Character]:
    """Everyone who is present and every PC in play, annotated with `here` if present."""
    attending = Attendance.objects.filter(session=session, character=OuterRef("pk"), present=True)
    characters = Character.objects.of(campaign).filter(IS_PLAYING | Exists(attending))
    return characters.annotate(here=Exists(attending)).order_by("npc", "pk")


@prepared
def sheet_columns_of_present(
    session: int,
) -> QuerySet[Character, tuple[int, tuple[str, ...], int, Aptitudes]]:
    present = Attendance.objects.filter(session=session, present=True).values("character")
    characters = Character.objects.filter(pk__in=present, deleted=False).order_by("pk")
    return characters.values_list("pk", *HEAD_COLUMNS)


@prepared
def scenes_under_way(campaign: int) -> QuerySet[Scene]:
    under_way = (SceneState.RUNNING, SceneState.PARKED)
    return Scene.objects.filter(campaign=campaign, state__in=under_way).order_by("pk")


@prepared
def cast(scene: int) -> QuerySet[CastMember]:
    return CastMember.objects.filter(scene=scene).order_by("pk")


@prepared
def cast_ids(campaign: int) -> QuerySet[CastMember, tuple[int]]:
    running = Scene.objects.filter(campaign=campaign, state=SceneState.RUNNING)
    return CastMember.objects.filter(scene__in=running).order_by("pk").values_list("character")


@prepared
def zones(scene: int) -> QuerySet[Zone]:
    return Zone.objects.filter(scene=scene).order_by("pk")


@prepared
def newest_panel(session: int) -> QuerySet[Panel]:
    return Panel.objects.filter(session=session).order_by("-pk")[:1]


@prepared
def panels(*ids: int) -> QuerySet[Panel]:
    return Panel.objects.filter(pk__in=ids)


@prepared
def table_traits(campaign: int) -> QuerySet[TableTrait]:
    return traits_in_play(campaign).select_related(None)


@prepared
def crises(campaign: int) -> QuerySet[Crisis]:
    """The active crises, and those planned for the running Scene."""
    planned = Q(state=CrisisState.PLANNED, scene__state=SceneState.RUNNING)
    found = Crisis.objects.filter(Q(state=CrisisState.ACTIVE) | planned, campaign=campaign)
    return found.order_by("pk")


@prepared
def doom_dice(session: int, *crises: int) -> QuerySet[DoomDie]:
    dice = DoomDie.objects.filter(Q(session=session) | Q(In(F("crisis"), crises)))
    return dice.order_by("-size", "pk")


@prepared
def compels(campaign: int) -> QuerySet[Compel]:
    return open_compels(campaign).select_related(None)


@prepared
def claims(campaign: int) -> QuerySet[Claim]:
    return open_claims(campaign).select_related(None)


@prepared
def shown_resolutions(session: int) -> QuerySet[Resolution]:
    of_session = Resolution.objects.filter(session=session)
    last = of_session.exclude(status=Progress.OPEN).order_by("-pk").values("pk")[:1]
    return of_session.filter(Q(status=Progress.OPEN) | Q(pk__in=last)).order_by("pk")


@prepared
def open_resolutions(session: int) -> QuerySet[Resolution]:
    return Resolution.objects.filter(session=session, status=Progress.OPEN).order_by("pk")


@prepared
def open_with_roller(session: int, character: int) -> QuerySet[Resolution]:
    rolls_in = Roller.objects.filter(resolution=OuterRef("pk"), character=character)
    in_progress = Resolution.objects.filter(session=session, status=Progress.OPEN)
    return in_progress.filter(Exists(rolls_in)).order_by("pk")


@prepared
def resolutions_in_panel(panel: int) -> QuerySet[Resolution]:
    """Those that were neither cancelled nor undone."""
    return Resolution.objects.filter(panel=panel, status__in=(Progress.OPEN, Progress.CLOSED))


@prepared
def gm_rolls_after(session: int, resolution: int) -> QuerySet[Roller, tuple[int, State, int]]:
    """The GM's rolls on later cards that players may see: resolution, state and seat."""
    later = Roller.objects.filter(
        Q(character=None) | Q(character__npc=True),
        resolution__session=session,
        resolution__gt=resolution,
        resolution__secret=False,
    )
    standing = later.exclude(resolution__status=Progress.VOIDED)
    return standing.values_list("resolution", "resolution__state", "seat")


@prepared
def resolutions(*ids: int) -> QuerySet[Resolution]:
    return Resolution.objects.filter(pk__in=ids)


@prepared
def plot_points_held_by(resolution: int) -> QuerySet[PlotPointEntry, tuple[int]]:
    return PlotPointEntry.objects.filter(escrow=resolution).values_list("pk")


@prepared
def volley(first: int) -> QuerySet[Resolution, tuple[int]]:
    return Resolution.objects.filter(volley=first).values_list("pk")


@prepared
def undoable_first_events(campaign: int, *groups: str) -> QuerySet[Event, tuple[int, str]]:
    """Those of `undoable_events` that began their group. Unlike the rest, they can be cached."""
    events = Event.objects.filter(campaign=campaign, group__in=groups)
    earlier = events.filter(group=OuterRef("group"), seq__lt=OuterRef("seq"))
    firsts = events.filter(~Exists(earlier), journal__isnull=False)
    return unaffected_by_new_rows(firsts, Event).values_list("pk", "group")


@prepared
def undoable_events(campaign: int, *groups: str) -> QuerySet[Event, tuple[int, str]]:
    """Has no ORDER BY, which would stop SQLite from using the `undoable` index."""
    events = Event.objects.filter(campaign=campaign, group__in=groups, journal__isnull=False)
    return events.values_list("pk", "group")


@prepared
def stunts_allowed(campaign: int) -> QuerySet[Campaign, tuple[bool]]:
    return Campaign.objects.filter(pk=campaign).values_list("stunts_allowed")


@prepared
def automatic_opposition(campaign: int) -> QuerySet[Campaign, tuple[bool]]:
    return Campaign.objects.filter(pk=campaign).values_list("automatic_opposition")


@prepared
def holds(session: int) -> QuerySet[Attendance, tuple[int, bool | None]]:
    return Attendance.objects.filter(session=session).values_list("character", "held")


@prepared
def withheld_orders(session: int) -> QuerySet[Attendance, tuple[int, tuple[StandingOrder, ...]]]:
    return Attendance.objects.filter(session=session).values_list("character", "withheld_orders")


@prepared
def named_pools(campaign: int) -> QuerySet[NamedPool]:
    return NamedPool.objects.filter(campaign=campaign)


@prepared
def stunts(session: int) -> QuerySet[Stunt]:
    return Stunt.objects.filter(resolution__session=session).order_by("pk")


@prepared
def favourites(campaign: int) -> QuerySet[Favourite]:
    return Favourite.objects.filter(campaign=campaign).order_by("pk")


@prepared
def last_actions(*characters: int) -> QuerySet[Roller]:
    return _last_formed(characters, Q(seat=ACTION))


@prepared
def last_reactions(*characters: int) -> QuerySet[Roller]:
    return _last_formed(characters, ~Q(seat=ACTION))


def _last_formed(characters: Sequence[int], seat: Q) -> QuerySet[Roller]:
    """For each character, every roller of the last public resolution where they formed a pool."""
    public = Q(resolution__recovery=None, resolution__secret=False)
    formed = Roller.objects.filter(seat, public, character=OuterRef("pk")).exclude(picks=())
    newest = Subquery(formed.order_by("-pk").values("resolution")[:1])
    found = Character.objects.filter(pk__in=characters).values(newest=newest)
    return Roller.objects.filter(resolution__in=found).select_related(None).order_by("pk")


@prepared
def outlines(
    *resolutions: int,
) -> QuerySet[Resolution, tuple[int, State, int | None, Track | None]]:
    """Each resolution's id, dice, Scene and track."""
    found = Resolution.objects.filter(pk__in=resolutions)
    return found.values_list("pk", "state", "panel__scene", "track")


@prepared
def recoveries_tried(scene: int) -> QuerySet[Roller, tuple[int | None, Track | None]]:
    """Who has made a Recovery roll in this Scene, and on which track."""
    tried = Roller.objects.filter(
        seat=ACTION,
        resolution__panel__scene=scene,
        resolution__recovery__isnull=False,
        resolution__status__in=(Progress.OPEN, Progress.CLOSED),
    )
    return tried.values_list("character_id", "resolution__recovery")
