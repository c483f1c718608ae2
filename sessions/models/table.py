"""A session as it stands. Each part is read when first needed, in one query whatever the cast."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from campaigns.models.prepared import by_id, linked, only
from characters.models import Character
from characters.models.entries import sheets_of
from characters.rules.sheet import Sheet
from sessions.models import reading
from sessions.models.compels import Compel
from sessions.models.doom import Crisis, DoomDie
from sessions.models.goals import Claim
from sessions.models.plot_points import flow, purses
from sessions.models.scenes import CastMember, Panel, Scene, Zone
from sessions.models.sessions import Session
from sessions.models.traits import TableTrait
from sessions.rules.order import Order
from sessions.rules.plot_points import Flow, Purse
from sessions.rules.structure import CrisisState, SceneKind, SceneState

Held = TypeVar("Held", CastMember, TableTrait)


class Table:
    """`guests` are characters to be known here, though they may not have entered the session."""

    def __init__(self, session: Session, *guests: Character) -> None:
        self.session = session
        self.guests = guests
        self._sheets: dict[int, Sheet] = {}

    @cached_property
    def _roll_call(self) -> dict[Character, bool]:
        """Whether each is here, for all who are and every PC who could be."""
        called = reading.roll_call(self.session.campaign_id, self.session.pk)
        return {each: vars(each)["here"] for each in called}

    @cached_property
    def present(self) -> list[Character]:
        return [character for character, here in self._roll_call.items() if here]

    @cached_property
    def absent(self) -> list[Character]:
        return [character for character, here in self._roll_call.items() if not here]

    @cached_property
    def known(self) -> dict[int, Character]:
        return by_id([*self.guests, *self.present])

    def _held(self, rows: Iterable[Held]) -> list[Held]:
        """The rows that belong to nobody or to someone here."""
        held = [row for row in rows if row.character_id is None or row.character_id in self.known]
        return linked(held, character=self.known)

    def sheet(self, character: Character) -> Sheet:
        if character.pk not in self._sheets:
            self._sheets |= sheets_of({character, *self.known.values()})
        return self._sheets[character.pk]

    @cached_property
    def purses(self) -> defaultdict[int, Purse]:
        return purses(self.session.pk)

    @cached_property
    def flow(self) -> Flow:
        return flow(self.session.pk)

    @cached_property
    def compels(self) -> list[Compel]:
        """The campaign's open ones, from any session. So are `claims`."""
        compels = reading.compels(self.session.campaign_id)
        return linked(compels, compeller=self.known, target=self.known)

    @cached_property
    def claims(self) -> list[Claim]:
        return linked(reading.claims(self.session.campaign_id), character=self.known)

    @cached_property
    def _scenes(self) -> list[Scene]:
        return reading.scenes_under_way(self.session.campaign_id) if self.session.is_live else []

    @cached_property
    def scene(self) -> Scene | None:
        return next((scene for scene in self._scenes if scene.state is SceneState.RUNNING), None)

    @property
    def parked(self) -> list[Scene]:
        return [scene for scene in self._scenes if scene.state is SceneState.PARKED]

    @cached_property
    def cast(self) -> list[CastMember]:
        return self._held(reading.cast(self.scene.pk)) if self.scene else []

    @cached_property
    def order(self) -> Order | None:
        in_action = self.scene and self.scene.kind is SceneKind.ACTION
        return self.scene.order(self.cast) if self.scene and in_action else None

    @cached_property
    def zones(self) -> list[Zone]:
        return reading.zones(self.scene.pk) if self.scene else []

    @cached_property
    def panel(self) -> Panel | None:
        newest = only(linked(reading.newest_panel(self.session.pk), focus=self.known))
        return newest if newest and newest.scene_id == (self.scene and self.scene.pk) else None

    @cached_property
    def table_traits(self) -> list[TableTrait]:
        in_play = self._held(reading.table_traits(self.session.campaign_id))
        return linked(in_play, scene=by_id(self._scenes))

    @cached_property
    def _crises(self) -> list[Crisis]:
        return reading.crises(self.session.campaign_id)

    @property
    def crises(self) -> list[Crisis]:
        return [crisis for crisis in self._crises if crisis.state is CrisisState.ACTIVE]

    @property
    def planned_crises(self) -> list[Crisis]:
        return [crisis for crisis in self._crises if crisis.state is CrisisState.PLANNED]

    @cached_property
    def _doom_dice(self) -> list[DoomDie]:
        return reading.doom_dice(self.session.pk, *(crisis.pk for crisis in self.crises))

    def doom(self, crisis_id: int | None = None) -> list[DoomDie]:
        """The doom pool's dice, or a crisis pool's."""
        return [die for die in self._doom_dice if die.crisis_id == crisis_id]
