"""The live table, cut into the small pieces that its page redraws one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from campaigns.cache.results import cached
from campaigns.models import Member
from characters.models import Character
from characters.queries.characters import Glance, glance
from characters.rules import packs
from characters.rules.harm import Condition, HarmType, Status, Track
from characters.rules.reveals import Reveal
from characters.rules.tiers import Kind
from dice.rules.ladder import Die
from sessions.models.resolutions import by_proxy
from sessions.models.traits import TableTrait
from sessions.queries.sessions import PlotPoints, plot_points_of
from sessions.queries.special_rules.at_rest import LastingEffect, lasting_on
from sessions.queries.traits import TraitView, trait_views
from sessions.rules.order import Order
from sessions.rules.plot_points import Purse
from sessions.state.table import Table

RANKS = (Kind.MAJOR, Kind.MINOR, Kind.MINION)


class Standing(StrEnum):
    """Where a character is in the Action Order."""

    ACTING = "acting"
    WAITING = "waiting"
    ACTED = "acted"


@dataclass(frozen=True, slots=True)
class Wound:
    """The Stress and Trauma dice on one track."""

    track: Track
    stress: Die | None
    trauma: Die | None


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    """A character at the table. `standing` is None outside the Action Order.

    `next` says that the viewer may hand them the turn. `known_as` is the alias that players see,
    shown to a GM. `by_proxy` marks another member's hunter. Tiles are cached, so they compare by
    identity, which is faster than by value.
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
    by_proxy: bool
    lasting: tuple[LastingEffect, ...]
    can_act: bool


@dataclass(frozen=True, slots=True)
class Contender:
    """A character or pack in the Action Order. `next` says that the viewer may name them."""

    id: int
    name: str
    standing: Standing
    next: bool


@dataclass(frozen=True, slots=True)
class Turn:
    """The line that says whose turn it is.

    `name` is empty while nobody has the turn: before the first, or after its holder has left.
    `under_way` tells those two apart.
    """

    round: int
    name: str
    yours: bool
    interrupted: str
    under_way: bool


@lru_cache(maxsize=1024)  # Most characters are unhurt, so open pages share one tuple.
def _wounds(condition: Condition) -> tuple[Wound, ...]:
    if not condition.has_tracks(HarmType.STRESS):
        return ()
    return tuple(Wound(t, condition.stress.on(t), condition.trauma.on(t)) for t in Track)


def _has_turn(viewer: Member, table: Table) -> bool:
    turn = table.scene.turn_id if table.scene else None
    acting = (member.character for member in table.cast if member.character_id == turn)
    return not viewer.is_gm and any(character.controlled_by(viewer) for character in acting)


@cached
def _may_be_named_next(viewer: Member, table: Table) -> frozenset[int]:
    return table.order.candidates if table.order and _has_turn(viewer, table) else frozenset()


def _standing(order: Order, character: int) -> Standing:
    if character == order.turn:
        return Standing.ACTING
    return Standing.ACTED if character in order.acted else Standing.WAITING


def pack_standing(members: Iterable[Standing | None]) -> Standing:
    """A pack is acting if any member is, and otherwise waiting if any member is."""
    found = set(members)
    return next((standing for standing in Standing if standing in found), Standing.ACTED)


def _title(viewer: Member, table: Table, character: Character) -> str:
    """A character's name in the Action Order, which for a minion is its pack's."""
    pack = table.pack_of(character) if character.pack_id else [character]
    standing = sum(each.status is Status.ACTIVE for each in pack)
    return packs.title([each.name_for(viewer) for each in pack], standing)


class TileState(NamedTuple):
    """The parts of a tile that are the same for every viewer."""

    purse: Purse
    zone: str
    elsewhere: bool
    standing: Standing | None


class Piece(NamedTuple):
    """A character on stage, with the Assets and Complications that they hold."""

    character: Character
    state: TileState
    held: list[TableTrait]


def tiles(viewer: Member, table: Table) -> Iterator[Tile]:
    """A tile for each character on stage whom the viewer knows of."""
    nameable, is_gm = _may_be_named_next(viewer, table), viewer.is_gm
    public = table.derived(_public_tiles)
    for pk, piece in table.derived(_pieces).items():
        if piece.character.controlled_by(viewer):
            yield _tile_for(viewer, table, piece, is_next=is_gm or pk in nameable)
        elif pk in public and pk in nameable:
            yield _tile_for(table.onlooker, table, piece, is_next=True)
        elif pk in public:
            yield public[pk]


def npcs_by_rank(tiles: Iterable[Tile]) -> list[Tile]:
    npcs = (tile for tile in tiles if tile.who.npc)
    return sorted(npcs, key=lambda tile: RANKS.index(tile.who.kind))


def _public_tiles(table: Table) -> dict[int, Tile]:
    """Everyone who does not control a character sees the same tile."""
    onlooker = table.onlooker
    return {
        pk: _tile_for(onlooker, table, piece, is_next=False)
        for pk, piece in table.derived(_pieces).items()
        if piece.character.known_to(onlooker)
    }


def _tile_for(viewer: Member, table: Table, piece: Piece, *, is_next: bool) -> Tile:
    traits, lasting = trait_views(viewer, piece.held), lasting_on(viewer, table, piece.character)
    return _tile(viewer, piece.character, piece.state, traits, lasting, is_next)


def _pieces(table: Table) -> dict[int, Piece]:
    scene, order, purses, traits = table.scene, table.order, table.purses, table.table_traits
    zones = {zone.pk: zone.name for zone in table.zones}
    cast = {part.character_id: zones.get(part.zone_id or 0, "") for part in table.cast}

    def state(pk: int) -> TileState:
        return TileState(
            purse=purses[pk],
            zone=cast.get(pk, ""),
            elsewhere=scene is not None and pk not in cast,
            standing=_standing(order, pk) if order and pk in cast else None,
        )

    return {
        each.pk: Piece(each, state(each.pk), [t for t in traits if t.character_id == each.pk])
        for each in table.onstage
    }


@cached
def _tile(
    viewer: Member,
    character: Character,
    state: TileState,
    traits: tuple[TraitView, ...],
    lasting: tuple[LastingEffect, ...],
    is_next: bool,
) -> Tile:
    aliased = character.reveal is Reveal.ALIAS
    return Tile(
        who=glance(viewer, character),
        plot_points=plot_points_of(viewer, character, state.purse),
        wounds=_wounds(character.condition),
        traits=traits,
        known_as=character.known_as if viewer.is_gm and aliased else "",
        zone=state.zone,
        elsewhere=state.elsewhere,
        standing=state.standing,
        next=is_next,
        by_proxy=character.owner_id is not None and by_proxy(viewer, character),
        lasting=lasting,
        can_act=character.can_act,
    )


@cached
def latecomers(viewer: Member, table: Table) -> tuple[Glance, ...]:
    """The absent PCs whom the viewer controls: for a GM, all of them."""
    return tuple(glance(viewer, each) for each in table.absent if each.controlled_by(viewer))


def turn(viewer: Member, table: Table) -> Turn | None:
    if not (order := table.order):
        return None
    cast = {member.character_id: member.character for member in table.cast}
    acting, cut_off = cast.get(order.turn or 0), cast.get(order.interrupted or 0)

    def name(character: Character | None) -> str:
        if character is None:
            return ""
        return _title(viewer, table, character) if character.known_to(viewer) else "The GM"

    under_way = order.round > 1 or bool(order.acted) or order.turn is not None
    return Turn(order.round, name(acting), _has_turn(viewer, table), name(cut_off), under_way)


@cached
def contenders(viewer: Member, table: Table) -> tuple[Contender, ...]:
    if not (order := table.order):
        return ()
    nameable = _may_be_named_next(viewer, table)
    able = (member.character for member in table.cast if member.character_id in order.able)

    def contender(group: tuple[Character, ...]) -> Contender:
        leader = next((each for each in group if each.pk in nameable), group[0])
        standing = pack_standing(_standing(order, each.pk) for each in group)
        return Contender(leader.pk, _title(viewer, table, leader), standing, leader.pk in nameable)

    return tuple(map(contender, packs.grouped(able, lambda each: each.pack_key)))


def scene_traits(viewer: Member, table: Table) -> tuple[tuple[TraitView, str], ...]:
    """The traits that no character holds, each with its zone's name, or an empty one."""
    zones = {zone.pk: zone.name for zone in table.zones}
    unheld = trait_views(viewer, (t for t in table.table_traits if t.character_id is None))
    return tuple((trait, zones.get(trait.zone or 0, "")) for trait in unheld)
