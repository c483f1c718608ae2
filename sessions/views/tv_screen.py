"""The TV's stage. Whoever opens it, everything on it is read as a spectator."""

from campaigns.cache.results import cached
from campaigns.live.regions import Region, region
from campaigns.live.screens import Snapshot, screen
from campaigns.models import Member
from campaigns.queries.recent import RecentLog
from casebook.views.board import board_screen
from characters.rules import packs
from sessions.models.dates import next_date
from sessions.queries import table as shown
from sessions.queries.clues import finds
from sessions.queries.lobby import lobby
from sessions.queries.moments import MomentKind, TvMoment, latest_moment
from sessions.queries.packs import pack_face, pack_tile
from sessions.queries.previously import until_first_scene
from sessions.queries.scenery import look_of
from sessions.queries.scenes import heading
from sessions.queries.sessions import crises_on, session_heading
from sessions.queries.zones import places
from sessions.rules.structure import SessionState
from sessions.state.table import Table
from sessions.views.table import load_table
from sessions.views.tv_rolls import roll_regions

STAGE, BETWEEN = "sessions/tv/stage.html", "sessions/tv/between.html"
MOST_FINDS = 3


@screen
def tv_screen(viewer: Member, snapshot: Snapshot) -> Region:
    campaign = viewer.campaign
    table = snapshot(load_table, campaign.pk)
    if table is None:
        return _between_sessions(Member.onlooker(campaign))
    onlooker = table.once(Member.onlooker, campaign)
    recent = snapshot(RecentLog, campaign.pk)
    tiles = list(shown.tiles(onlooker, table))
    npcs = shown.npcs_by_rank(tiles)
    news = next((entry for entry in recent.entries(onlooker) if not entry.payload.minor), None)
    moment = latest_moment(onlooker, table, recent.entries(onlooker))
    has_board = moment and moment.kind is MomentKind.BOARD
    board = board_screen(onlooker, snapshot) if has_board else None
    return region(
        "tv",
        STAGE,
        scenery=_scenery(campaign.pk, table.scene.pk if table.scene else None),
        scene=_scene(onlooker, table),
        doom=region("doom", f"{STAGE}#doom", dice=tuple(die.size for die in table.doom())),
        turn=region(
            "turn",
            f"{STAGE}#turn",
            turn=shown.turn(onlooker, table),
            paused=table.session.state is SessionState.PAUSED,
        ),
        tags=_tags(onlooker, table),
        previously=_previously(campaign.pk, table.session.pk),
        npcs=_company("npcs", npcs),
        zones=_zones(onlooker, table),
        handout=_handout(onlooker, table),
        rolls=region("rolls", f"{STAGE}#rolls", rolls=roll_regions(onlooker, table)),
        news=region("news", f"{STAGE}#news", text=news.text if news else ""),
        hunters=_company("hunters", [tile for tile in tiles if not tile.who.npc]),
        moment=_moment(onlooker, table, moment),
        board=region("board", f"{STAGE}#board", board=board),
    )


def _between_sessions(onlooker: Member) -> Region:
    campaign, date = onlooker.campaign, next_date(onlooker.campaign_id)
    return region(
        "tv",
        BETWEEN,
        scenery=_scenery(campaign.pk, None),
        name=campaign.name,
        lobby=lobby(onlooker),
        starts_at=date.starts_at if date else None,
        previously=_previously(campaign.pk, None),
    )


@cached
def _moment(onlooker: Member, table: Table, moment: TvMoment | None) -> Region:
    scene = table.scene if moment and moment.kind is MomentKind.SCENE else None
    return region(
        "moment",
        "sessions/tv/moment.html",
        moment=moment,
        scene=scene and heading(onlooker, scene),
        look=scene and look_of(scene.campaign_id, scene.pk),
    )


@cached
def _scenery(campaign: int, scene: int | None) -> Region:
    return region("scenery", f"{STAGE}#scenery", look=look_of(campaign, scene))


@cached
def _previously(campaign: int, session: int | None) -> Region:
    last = until_first_scene(campaign, session)
    return region("previously", f"{BETWEEN}#previously", last=last)


@cached
def _scene(onlooker: Member, table: Table) -> Region:
    scene = heading(onlooker, table.scene) if table.scene else None
    return region("scene", f"{STAGE}#scene", session=session_heading(table.session), scene=scene)


@cached
def _tags(onlooker: Member, table: Table) -> Region:
    crises, traits = crises_on(onlooker, table), shown.scene_traits(onlooker, table)
    found = tuple(find.title for find in finds(onlooker, table) if not find.text)
    return region("tags", f"{STAGE}#tags", crises=crises, traits=traits, found=found[:MOST_FINDS])


@cached
def _zones(onlooker: Member, table: Table) -> Region:
    """Whoever is in no zone is left out, since their tile is in view."""
    zones = tuple(place for place in places(onlooker, table) if place.zone)
    return region("zones", f"{STAGE}#zones", places=zones)


@cached
def _handout(onlooker: Member, table: Table) -> Region:
    on_show = next((find for find in finds(onlooker, table) if find.text), None)
    return region("handout", f"{STAGE}#handout", find=on_show)


def _company(name: str, tiles: list[shown.Tile]) -> Region:
    groups = packs.grouped(tiles, lambda tile: tile.who.pack_key)
    return region(name, f"{STAGE}#company", tiles=tuple(_tile(*group) for group in groups))


@cached
def _tile(*tiles: shown.Tile) -> Region:
    first = tiles[0]
    if len(tiles) > 1:
        face = pack_face([tile.who for tile in tiles])
        return region(f"tile-{first.who.id}", f"{STAGE}#pack", pack=pack_tile(tiles), face=face)
    return region(
        f"tile-{first.who.id}",
        f"{STAGE}#tile",
        who=first.who,
        standing=first.standing,
        elsewhere=first.elsewhere,
        points=first.plot_points,
        wounds=first.wounds,
        traits=first.traits,
    )
