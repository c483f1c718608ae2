"""A session as it stands. Each part is read when first needed, in one query whatever the cast."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from django.db.models import Exists, OuterRef, Q, Sum

from characters.models import Character
from characters.models.entries import sheets_of
from characters.rules.sheet import Sheet
from sessions.models.doom import Crisis, DoomDie
from sessions.models.plot_points import PlotPointEntry, purses
from sessions.models.scenes import CastMember, Panel, Scene, Zone
from sessions.models.sessions import Session
from sessions.models.traits import TableTrait, traits_in_play
from sessions.rules.order import Order
from sessions.rules.plot_points import Flow, Purse
from sessions.rules.structure import CrisisState, SceneKind, SceneState

Held = TypeVar("Held", CastMember, TableTrait)


class Table:
    """`guests` are characters to be known here, though they may not have entered the session."""

    def __init__(self, session: Session, *guests: Character) -> None:
        self.session = session
        self.guests = guests

    @cached_property
    def _roll_call(self) -> dict[Character, bool]:
        """Whether each is here, for all who are and every PC who could be."""
        here = Exists(self.session.attendances.filter(character=OuterRef("pk"), present=True))
        everyone = Character.objects.of(self.session.campaign_id)
        called = (everyone.playing() | everyone.filter(here)).order_by("npc", "pk")
        return {each: vars(each)["here"] for each in called.annotate(here=here)}

    @cached_property
    def present(self) -> list[Character]:
        return [character for character, here in self._roll_call.items() if here]

    @cached_property
    def absent(self) -> list[Character]:
        return [character for character, here in self._roll_call.items() if not here]

    def _held(self, rows: Iterable[Held]) -> list[Held]:
        """The rows that belong to nobody or to someone here, without reading anyone again."""
        known = {character.pk: character for character in (*self.guests, *self.present)}
        held = [row for row in rows if row.character_id is None or row.character_id in known]
        for row in held:
            if row.character_id:
                row.character = known[row.character_id]
        return held

    @cached_property
    def _sheets(self) -> dict[int, Sheet]:
        return sheets_of([*self.present, *self.guests])

    def sheet(self, character: Character) -> Sheet:
        if character.pk not in self._sheets:  # They have left in mid-resolution.
            self._sheets.update(sheets_of([character]))
        return self._sheets[character.pk]

    @cached_property
    def purses(self) -> defaultdict[int, Purse]:
        return purses(self.session.pk)

    @cached_property
    def flow(self) -> Flow:
        standing = PlotPointEntry.objects.filter(
            session=self.session, reverses=None, reversed_by=None
        )
        sums = standing.aggregate(
            paid=Sum("change", filter=Q(change__gt=0), default=0), net=Sum("change", default=0)
        )
        return Flow(paid_out=sums["paid"], returned=sums["paid"] - sums["net"])

    @cached_property
    def _scenes(self) -> list[Scene]:
        under_way = (SceneState.RUNNING, SceneState.PARKED)
        scenes = Scene.objects.filter(campaign=self.session.campaign_id, state__in=under_way)
        return list(scenes.order_by("pk")) if self.session.is_live else []

    @cached_property
    def scene(self) -> Scene | None:
        return next((scene for scene in self._scenes if scene.state is SceneState.RUNNING), None)

    @property
    def parked(self) -> list[Scene]:
        return [scene for scene in self._scenes if scene.state is SceneState.PARKED]

    @cached_property
    def cast(self) -> list[CastMember]:
        return self._held(self.scene.cast.order_by("pk")) if self.scene else []

    @cached_property
    def order(self) -> Order | None:
        in_action = self.scene and self.scene.kind is SceneKind.ACTION
        return self.scene.order(self.cast) if self.scene and in_action else None

    @cached_property
    def zones(self) -> list[Zone]:
        return list(self.scene.zones.order_by("pk")) if self.scene else []

    @cached_property
    def panel(self) -> Panel | None:
        newest = self.session.panels.select_related("focus").order_by("pk").last()
        return newest if newest and newest.scene_id == (self.scene and self.scene.pk) else None

    @cached_property
    def table_traits(self) -> list[TableTrait]:
        in_play = traits_in_play(self.session.campaign_id)
        return self._held(in_play.select_related(None).select_related("scene"))

    @cached_property
    def _crises(self) -> list[Crisis]:
        planned = Q(state=CrisisState.PLANNED, scene__state=SceneState.RUNNING)
        crises = Crisis.objects.filter(Q(state=CrisisState.ACTIVE) | planned)
        return list(crises.filter(campaign=self.session.campaign_id).order_by("pk"))

    @property
    def crises(self) -> list[Crisis]:
        return [crisis for crisis in self._crises if crisis.state is CrisisState.ACTIVE]

    @property
    def planned_crises(self) -> list[Crisis]:
        return [crisis for crisis in self._crises if crisis.state is CrisisState.PLANNED]

    @cached_property
    def _doom_dice(self) -> list[DoomDie]:
        dice = DoomDie.objects.filter(Q(session=self.session) | Q(crisis__in=self.crises))
        return list(dice.order_by("-size", "pk"))

    def doom(self, crisis_id: int | None = None) -> list[DoomDie]:
        """The doom pool's dice, or a crisis pool's."""
        return [die for die in self._doom_dice if die.crisis_id == crisis_id]
