"""The live table, cut into the small pieces that its page redraws one at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from campaigns.models import Member
from characters.models import Character
from characters.queries.characters import Glance, glance
from characters.rules.harm import Condition, HarmType, Track
from characters.rules.reveals import UNNAMED, Reveal
from dice.rules.ladder import Die
from sessions.models.table import Table
from sessions.queries.sessions import PlotPoints, plot_points_of
from sessions.queries.traits import TraitView, trait_views
from sessions.rules.order import Order


class Standing(StrEnum):
    """Where a character is in the Action Order."""

    ACTING = "acting"
    WAITING = "waiting"
    ACTED = "acted"


@dataclass(frozen=True, slots=True)
class Wound:
    """One track's two dice."""

    track: Track
    stress: Die | None
    trauma: Die | None


@dataclass(frozen=True, slots=True)
class Tile:
    """A character at the table. `standing` is None outside the Action Order.

    `next` says that the viewer may hand them the turn. `known_as` reminds a GM of the alias
    that the table is using.
    """

    who: Glance
    plot_points: PlotPoints | None
    wounds: tuple[Wound, ...]
    traits: tuple[TraitView, ...]
    known_as: str
    zone: str
    elsewhere: bool
    standing: Standing | None
    next: bool


@dataclass(frozen=True, slots=True)
class Contender:
    """A character in the Action Order. `next` says that the viewer may hand them the turn."""

    id: int
    name: str
    standing: Standing
    next: bool


@dataclass(frozen=True, slots=True)
class Turn:
    """`name` is empty before the first turn."""

    round: int
    name: str
    yours: bool
    interrupted: str


@lru_cache(maxsize=1024)  # One copy for every open page, since most characters are unhurt.
def _wounds(condition: Condition) -> tuple[Wound, ...]:
    if not condition.has_tracks(HarmType.STRESS):
        return ()
    return tuple(Wound(t, condition.stress.on(t), condition.trauma.on(t)) for t in Track)


def _has_turn(viewer: Member, table: Table) -> bool:
    acting = (
        m.character for m in table.cast if table.scene and m.character_id == table.scene.turn_id
    )
    return not viewer.is_gm and any(character.controlled_by(viewer) for character in acting)


def _nameable(viewer: Member, table: Table) -> frozenset[int]:
    return table.order.candidates if table.order and _has_turn(viewer, table) else frozenset()


def _standing(order: Order, character: int) -> Standing:
    if character == order.turn:
        return Standing.ACTING
    return Standing.ACTED if character in order.acted else Standing.WAITING


class Company:
    """Every PC who is here, then the Scene's NPCs; between Scenes, the session's.

    A tile depends on its viewer only through their powers over it, so viewers mostly share them.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        zones = {zone.pk: zone.name for zone in table.zones}
        self._cast = {part.character_id: zones.get(part.zone_id or 0, "") for part in table.cast}
        self._tiles: dict[tuple[int, bool, bool, bool], Tile] = {}

    def tiles(self, viewer: Member) -> Iterator[Tile]:
        nameable = _nameable(viewer, self.table)
        for character in self.table.present:
            offstage = character.npc and self.table.scene and character.pk not in self._cast
            if character.known_to(viewer) and not offstage:
                is_next = viewer.is_gm or character.pk in nameable
                key = (character.pk, viewer.is_gm, character.controlled_by(viewer), is_next)
                if key not in self._tiles:
                    self._tiles[key] = self._tile(viewer, character, is_next)
                yield self._tiles[key]

    def _tile(self, viewer: Member, character: Character, is_next: bool) -> Tile:
        table, in_cast = self.table, character.pk in self._cast
        aliased = character.reveal is Reveal.ALIAS
        held = (trait for trait in table.table_traits if trait.character_id == character.pk)
        return Tile(
            who=glance(viewer, character),
            plot_points=plot_points_of(viewer, table, character),
            wounds=_wounds(character.condition),
            traits=trait_views(viewer, held),
            known_as=(character.alias or UNNAMED) if viewer.is_gm and aliased else "",
            zone=self._cast.get(character.pk, ""),
            elsewhere=table.scene is not None and not in_cast,
            standing=_standing(table.order, character.pk) if table.order and in_cast else None,
            next=is_next,
        )


def latecomers(viewer: Member, table: Table) -> tuple[Glance, ...]:
    """The absent PCs whom the viewer could let in, or is waiting to play."""
    return tuple(glance(viewer, each) for each in table.absent if each.controlled_by(viewer))


def turn(viewer: Member, table: Table) -> Turn | None:
    if not (order := table.order):
        return None
    cast = {member.character_id: member.character for member in table.cast}
    acting, cut_off = cast.get(order.turn or 0), cast.get(order.interrupted or 0)

    def name(character: Character | None) -> str:
        if character is None:
            return ""
        return character.name_for(viewer) if character.known_to(viewer) else "The GM"

    return Turn(order.round, name(acting), _has_turn(viewer, table), name(cut_off))


def contenders(viewer: Member, table: Table) -> tuple[Contender, ...]:
    if not (order := table.order):
        return ()
    nameable = _nameable(viewer, table)
    return tuple(
        Contender(
            id=member.character_id,
            name=member.character.name_for(viewer),
            standing=_standing(order, member.character_id),
            next=member.character_id in nameable,
        )
        for member in table.cast
        if member.character_id in order.able
    )


def scene_traits(viewer: Member, table: Table) -> tuple[tuple[TraitView, str], ...]:
    """What no character holds, each with the name of its zone, if it is in one."""
    zones = {zone.pk: zone.name for zone in table.zones}
    unheld = trait_views(viewer, (t for t in table.table_traits if t.character_id is None))
    return tuple((trait, zones.get(trait.zone or 0, "")) for trait in unheld)
