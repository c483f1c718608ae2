"""The regions of the table that show characters: one for each, so that a tap redraws one."""

from dataclasses import replace
from typing import NamedTuple

from campaigns.cache.results import cached
from campaigns.live.regions import Region, region
from campaigns.models import Member
from campaigns.rules import Role
from characters.queries.characters import Glance
from characters.rules import packs
from characters.rules.harm import Status, Tracks
from sessions.queries import table as shown
from sessions.queries.packs import pack_tile
from sessions.state.table import Table

TILE = "sessions/table/tile.html"
UNHURT = Tracks()
GIVE_KEYS, TURN_KEYS = "123456789", "qwerty"


class Company(NamedTuple):
    """One viewer's tiles. A player's own hunter, whose id is `my_hunter`, is pinned as `mine`."""

    my_hunter: int | None
    mine: Region | None
    hunters: Region
    npcs: Region
    late: Region


@cached
def company_of(viewer: Member, table: Table) -> Company:
    tiles = list(shown.tiles(viewer, table))
    own = [] if viewer.is_gm else [tile for tile in tiles if tile.who.editable]
    mine = max(own, key=_pinning_priority, default=None)
    hunters = [tile for tile in tiles if not tile.who.npc and tile is not mine]
    role, session, scene = viewer.role, table.session.pk, table.scene.pk if table.scene else None
    return Company(
        my_hunter=mine.who.id if mine else None,
        mine=_tile_region(role, session, scene, mine, None) if mine else None,
        hunters=_side_region("hunters", role, session, scene, *hunters),
        npcs=_side_region("npcs", role, session, scene, *shown.npcs_by_rank(tiles)),
        late=_latecomers_region(viewer, table, own),
    )


def _pinning_priority(tile: shown.Tile) -> tuple[bool, bool, bool]:
    """Which of a player's hunters is pinned: the one acting, or else one in play in this Scene."""
    return tile.standing is shown.Standing.ACTING, _in_play(tile.who), not tile.elsewhere


@cached
def _side_region(
    name: str, role: Role, session: int, scene: int | None, *tiles: shown.Tile
) -> Region:
    gm = role is Role.GM
    keyed = gm and name == "hunters"
    return region(
        name,
        f"sessions/table/board.html#{name}",
        gm=gm,
        session=session,
        in_scene=scene is not None,
        any_hidden=gm and any(tile.who.hidden for tile in tiles),
        tiles=tuple(
            _pack_region(role, scene, *group)
            if len(group) > 1
            else _tile_region(role, session, scene, group[0], place if keyed else None)
            for place, group in enumerate(packs.grouped(tiles, lambda tile: tile.who.pack_key))
        ),
    )


@cached
def _tile_region(
    role: Role, session: int, scene: int | None, tile: shown.Tile, place: int | None
) -> Region:
    """The turn marker and the vitals change often, so each is a region that is redrawn alone."""
    id_, who, gm = f"tile-{tile.who.id}", tile.who, role is Role.GM
    keys = slice(0) if place is None else slice(place, place + 1)
    return region(
        id_,
        TILE,
        who=replace(who, stress=UNHURT, trauma=UNHURT),
        traits=tile.traits,
        lasting=tile.lasting,
        known_as=tile.known_as,
        zone=tile.zone,
        elsewhere=tile.elsewhere,
        gm=gm,
        plays=role.covers(Role.PLAYER),
        rolls=who.editable and not tile.by_proxy,
        session=session,
        standing=region(
            f"{id_}-standing",
            f"{TILE}#standing",
            character=who.id,
            name=who.name,
            active=tile.can_act,
            standing=tile.standing,
            next=tile.next,
            gm=gm,
            scene=scene,
            turn_key=TURN_KEYS[keys],
        ),
        vitals=region(
            f"{id_}-vitals",
            f"{TILE}#vitals",
            who=who,
            wounds=tile.wounds,
            points=tile.plot_points,
            gm=gm,
            session=session,
            give_key=GIVE_KEYS[keys],
        ),
    )


@cached
def _pack_region(role: Role, scene: int | None, *tiles: shown.Tile) -> Region:
    pack, gm = pack_tile(tiles), role is Role.GM
    id_ = f"pack-{tiles[0].who.id}"
    return region(
        id_,
        "sessions/table/pack.html",
        pack=replace(pack, standing=None, next=False),
        gm=gm,
        plays=role.covers(Role.PLAYER),
        standing=region(
            f"{id_}-standing",
            f"{TILE}#standing",
            character=pack.leader.id,
            name=pack.title,
            active=bool(pack.active),
            standing=pack.standing,
            next=pack.next,
            gm=gm,
            scene=scene,
        ),
    )


def _in_play(who: Glance) -> bool:
    return not who.retired and who.status is not Status.REMOVED


def _latecomers_region(viewer: Member, table: Table, own: list[shown.Tile]) -> Region:
    return region(
        "late",
        "sessions/table/board.html#late",
        gm=viewer.is_gm,
        campaign=viewer.campaign_id,
        session=table.session.pk,
        latecomers=shown.latecomers(viewer, table),
        needs_a_hunter=viewer.role is Role.PLAYER and not any(_in_play(tile.who) for tile in own),
    )
