"""The regions of the table that show characters: one for each, so that a tap redraws one."""

from campaigns.live.regions import Region, region
from campaigns.models import Member
from campaigns.rules import Role
from characters.queries.characters import Glance
from characters.rules.harm import Status
from sessions.models.table import Table
from sessions.queries import table as shown

GIVE_KEYS, TURN_KEYS = "123456789", "qwerty"


def company_region(name: str, viewer: Member, table: Table, tiles: list[shown.Tile]) -> Region:
    keyed = viewer.is_gm and name == "hunters"
    return region(
        name,
        f"sessions/table/board.html#{name}",
        gm=viewer.is_gm,
        session=table.session.pk,
        in_scene=table.scene is not None,
        any_hidden=viewer.is_gm and any(tile.who.hidden for tile in tiles),
        tiles=tuple(
            tile_region(viewer, table, t, n if keyed else None) for n, t in enumerate(tiles)
        ),
    )


def tile_region(viewer: Member, table: Table, tile: shown.Tile, place: int | None = None) -> Region:
    keys = slice(0) if place is None else slice(place, place + 1)
    return region(
        f"tile-{tile.who.id}",
        "sessions/table/tile.html",
        tile=tile,
        gm=viewer.is_gm,
        plays=viewer.role.covers(Role.PLAYER),
        session=table.session.pk,
        scene=table.scene and table.scene.pk,
        give_key=GIVE_KEYS[keys],
        turn_key=TURN_KEYS[keys],
    )


def in_play(who: Glance) -> bool:
    return not who.retired and who.status is not Status.REMOVED


def latecomers_region(viewer: Member, table: Table, own: list[shown.Tile]) -> Region:
    return region(
        "late",
        "sessions/table/board.html#late",
        gm=viewer.is_gm,
        campaign=viewer.campaign_id,
        session=table.session.pk,
        latecomers=shown.latecomers(viewer, table),
        unseated=viewer.role is Role.PLAYER and not any(in_play(tile.who) for tile in own),
    )
