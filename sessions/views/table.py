"""The table: one live page for the GM's dashboard, a player's phone and anyone watching."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from campaigns import access
from campaigns.cache.results import cached
from campaigns.inputs import Version
from campaigns.live.regions import Region, Ticker, region
from campaigns.live.screens import SCREENS, Snapshot, current_members, screen
from campaigns.models import Campaign, Member
from campaigns.queries.recent import RecentLog
from campaigns.rules import Role
from campaigns.views.campaigns import automation_offer
from campaigns.views.log import line_regions
from campaigns.views.pages import render_live, visit
from dice.refusals import Unknown
from sessions.models.sessions import live_session
from sessions.queries import table as shown
from sessions.queries.lobby import lobby
from sessions.queries.posts import has_unread_whisper
from sessions.queries.scenes import get_panel, heading
from sessions.queries.sessions import crises_on, session_heading
from sessions.queries.zones import places
from sessions.rules.structure import SessionState
from sessions.state.rolls import TableWithRolls
from sessions.state.table import Table
from sessions.views import offers, waiting
from sessions.views.clues import finds_region, previously_region
from sessions.views.stage import stage_region
from sessions.views.tiles import company_of


def load_table(campaign_id: int) -> TableWithRolls | None:
    session = live_session(campaign_id)
    return TableWithRolls(session) if session else None


@screen
def table_screen(viewer: Member, snapshot: Snapshot, *, seat: Version | None = None) -> Region:
    """The table. For a GM's "View as", `seat` is a member's id, or 0 for a spectator."""
    if seat is not None:
        viewer = _viewed_as(viewer, snapshot, seat)
    table = snapshot(load_table, viewer.campaign_id)
    recent = _log(viewer, snapshot)
    if table is None:
        template, offer = "sessions/table/lobby.html", automation_offer(viewer)
        return region(
            "table",
            template,
            lobby=lobby(viewer),
            previously=previously_region(viewer.campaign_id, None),
            automation=offer,
            log=recent,
        )

    company = company_of(viewer, table)
    return region(
        "table",
        "sessions/table/board.html",
        role=viewer.role,
        campaign=viewer.campaign_id,
        session=_session(viewer, table),
        doom=_doom(viewer, table),
        turn=_turn(viewer, table),
        reserve=_reserve(table) if viewer.is_gm else None,
        late=company.late,
        menus=offers.menus(viewer, table),
        offers=offers.waiting(viewer, table),
        mine=company.mine,
        scene=_scene(viewer, table),
        previously=previously_region(viewer.campaign_id, table.session.pk),
        finds=finds_region(viewer, table),
        stage=stage_region(viewer, table, company.my_hunter),
        hunters=company.hunters,
        npcs=company.npcs,
        log=recent,
        calls=waiting.calls_region(viewer, table),
        awaited=waiting.awaited_region(viewer, table, snapshot),
    )


def _viewed_as(viewer: Member, snapshot: Snapshot, seat: int) -> Member:
    access.require(viewer, Role.GM)
    if seat == 0:
        return Member.onlooker(viewer.campaign)
    if member := snapshot(current_members, viewer.campaign_id).get(seat):
        return member
    raise Unknown("member")


@cached
def _session(viewer: Member, table: Table) -> Region:
    return region(
        "session",
        "sessions/table/board.html#session",
        gm=viewer.is_gm,
        session=session_heading(table.session),
    )


def _reserve(table: Table) -> Region:
    return region("reserve", "sessions/table/board.html#reserve", flow=table.flow)


@cached
def _turn(viewer: Member, table: Table) -> Region:
    paused = table.session.state is SessionState.PAUSED
    turn = shown.turn(viewer, table)
    return region("turn", "sessions/table/scene.html#turn", turn=turn, paused=paused)


@cached
def _doom(viewer: Member, table: Table) -> Region:
    return region(
        "doom",
        "sessions/table/doom.html",
        gm=viewer.is_gm,
        session=table.session.pk,
        dice=tuple(die.size for die in table.doom()),
    )


@cached
def _scene(viewer: Member, table: Table) -> Region:
    scene, panel = table.scene, table.panel
    current = get_panel(viewer, panel=panel) if panel and panel.known_to(viewer) else None
    editable = panel.pk if panel and panel.described_by(viewer) else None
    return region(
        "scene",
        "sessions/table/scene.html",
        campaign=viewer.campaign_id,
        gm=viewer.is_gm,
        session=table.session.pk,
        scene=scene and heading(viewer, scene),
        parked=tuple(each.name for each in table.parked),
        crises=crises_on(viewer, table),
        zones=_zones(viewer, table) if table.zones else None,
        traits=shown.scene_traits(viewer, table),
        panel=current if current and (current.intent or current.outcome) else None,
        describe=region("describe", "sessions/table/scene.html#describe", panel=editable),
    )


def _zones(viewer: Member, table: Table) -> Region:
    return region("zones", "sessions/table/zones.html", places=places(viewer, table))


def _log(viewer: Member, snapshot: Snapshot) -> Region:
    recent = snapshot(RecentLog, viewer.campaign_id)
    rows = line_regions(viewer, snapshot, recent.lines(viewer))
    last = recent.last_to_undo(viewer)
    plays, template = viewer.role.covers(Role.PLAYER), "sessions/table/log.html"
    campaign, whisper = viewer.campaign_id, has_unread_whisper(viewer)
    return region(
        "recent",
        template,
        campaign=viewer.campaign_id,
        undo=region("undo-last", f"{template}#undo", last=last) if plays else None,
        news=region("announcer", f"{template}#news", text=recent.newest_text(viewer)),
        posts=region("to-posts", f"{template}#posts", campaign=campaign, whisper=whisper),
        entries=Ticker.of("entries", f"{template}#entries", rows),
    )


@login_required
def table(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    seat = SCREENS["table_screen"].from_form(request.GET).get("seat")
    ids, viewed_as = {}, None
    if seat is not None:
        ids, viewed_as = {"seat": seat}, _viewed_as(viewer, Snapshot(), seat).name
    return render_live(
        request, viewer, "sessions/table/page.html", table_screen, ids, viewed_as=viewed_as
    )
