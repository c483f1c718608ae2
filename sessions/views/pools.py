"""The pool former, on the table page and in a tray."""

from collections.abc import Hashable
from dataclasses import replace
from zlib import crc32

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns import access
from campaigns.commands.signature import Signature
from campaigns.live.regions import Region, region
from campaigns.models import Member
from campaigns.rules import Role
from campaigns.views.pages import visit
from characters.models import Character
from characters.rules.harm import Status, Track
from dice.refusals import Refusal
from sessions.models.board import Board
from sessions.models.sessions import Session
from sessions.queries.resolutions.kits import kit_at_rest
from sessions.queries.resolutions.pools import Former, former_of, require_own
from sessions.queries.resolutions.previews import preview_pool

PREVIEW = Signature(preview_pool)
FORMER = "sessions/resolutions/former.html"


def pool_region(viewer: Member, board: Board, character: Character) -> Region:
    """One character's way into a resolution. It folds away while they are in one."""
    id_, template = f"pool-{character.pk}", "sessions/resolutions/pool.html"
    odds_rest_on = board.purses[character.pk], [die.size for die in board.doom()]
    recoveries = (
        former_of(viewer, board, character, recovery=track)
        for track in Track
        if not board.bar_to_recovery(character, track)
    )
    engaged = (
        resolution.is_open
        and resolution.known_to(viewer)
        and resolution.seat_of(character.pk) is not None
        for resolution in board.resolutions
    )
    return region(
        id_,
        template,
        name=character.name,
        former=former_region(id_, former_of(viewer, board, character), odds_rest_on),
        recoveries=tuple(
            (former, former_region(f"{id_}-{former.recovery}", former, odds_rest_on))
            for former in recoveries
        ),
        kit=region(
            f"{id_}-kit",
            f"{template}#kit",
            kit=kit_at_rest(board, character),
            others=tuple((c.pk, c.name) for c in board.present if viewer.is_gm and c != character),
        ),
        hindrance="" if character.status is Status.ACTIVE else character.status.phrase,
        gm=viewer.is_gm,
        folded=any(engaged) and not viewer.is_gm,
    )


def former_region(parent: str, former: Former, odds_rest_on: object, **more: Hashable) -> Region:
    """Its targets and its odds change far more often than its traits, so they stand apart."""
    # A new id after each roll gives a fresh form, where a morph would keep the ticks.
    id_, steady = f"{parent}-former-{former.serial}", replace(former, targets=(), crises=())
    targets = region(
        f"{id_}-targets", f"{FORMER}#targets", targets=former.targets, crises=former.crises
    )
    return region(
        id_,
        FORMER,
        parent=parent,
        former=steady,
        foes=tuple((t.id, t.name) for t in former.targets if former.npc and not t.ally),
        targets=targets if former.targets or former.crises else None,
        throw=region(
            f"{id_}-throw",
            f"{FORMER}#throw",
            form=id_,
            former=steady,
            odds_basis=crc32(repr(odds_rest_on).encode()),
        ),
        **more,
    )


@login_required
def pool_tray(request: HttpRequest, session: int, character: int) -> HttpResponse:
    """The same region in the tray, for the GM and for a player's other characters."""
    viewer, night = visit(request, Session, session, Role.PLAYER)
    actor = access.find(viewer, Character, character)
    require_own(viewer, actor)
    pool = pool_region(viewer, Board(night, actor), actor)
    return render(request, "sessions/trays/pool.html", {"name": actor.name, "pool": pool})


@login_required
def pool_preview(request: HttpRequest, session: int, character: int) -> HttpResponse:
    viewer, _ = visit(request, Session, session, Role.PLAYER)
    try:
        asked = PREVIEW.from_form(request.GET, session=session, actor=character)
        context = {"preview": preview_pool(viewer, **access.find_all(viewer, asked))}
    except Refusal as refusal:
        return render(request, "sessions/resolutions/preview.html", {"fault": refusal.message})
    return render(request, "sessions/resolutions/preview.html", context)
