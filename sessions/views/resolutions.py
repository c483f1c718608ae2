"""The cards and the pool former, as regions of the table page."""

from typing import NamedTuple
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
from characters.rules.operations import Verb
from dice.refusals import Refusal
from dice.rules.ladder import LADDER
from sessions.models.board import Board
from sessions.models.resolutions import Resolution
from sessions.models.sessions import Session
from sessions.queries.resolutions.cards import CardRoll, card_of
from sessions.queries.resolutions.kits import kit_at_rest
from sessions.queries.resolutions.pools import former_of, require_own
from sessions.queries.resolutions.previews import preview_pool
from sessions.rules.resolution.moves import Move

PREVIEW = Signature(preview_pool)
DIE_TOOLS = (
    (Verb.STEP_UP, "Step up"),
    (Verb.STEP_DOWN, "Step down"),
    (Verb.DOUBLE, "Double"),
    (Verb.SPLIT, "Split"),
    (Verb.MERGE, "Merge"),
    (Verb.REROLL, "Reroll"),
    (Verb.FEED_DOOM, "Feed doom"),
    (Verb.DROP, "Strike"),
)


class Verdict(NamedTuple):
    success: bool
    winner: str
    loser: str
    totals: tuple[int | None, ...]
    heroic: int


def card_regions(viewer: Member, board: Board) -> tuple[Region, ...]:
    """Every open resolution; with none open, the Scene's last, so that its result stays in view."""
    known = [resolution for resolution in board.resolutions if resolution.known_to(viewer)]
    scene = board.scene and board.scene.pk
    last = [each for each in known[-1:] if not each.panel or each.panel.scene_id == scene]
    shown = [resolution for resolution in known if resolution.is_open] or last
    return tuple(_card(viewer, board, resolution) for resolution in reversed(shown))


def _card(viewer: Member, board: Board, resolution: Resolution) -> Region:
    """It reads downwards: a frame for each roll, who won, hitches, effects, and what to do next."""
    card = card_of(viewer, board, resolution)
    rolls = (card.action, *card.reactions)
    hitched = (roll for roll in rolls if roll.hitch_offers and roll.hitch_offers.tempting)
    landing_closes = any(effect.answers and effect.answers.close for effect in card.effects)
    return region(
        f"card-{card.id}",
        "sessions/resolutions/card.html",
        resolution=card.id,
        status=card.status,
        secret=card.secret,
        gm=viewer.is_gm,
        actor=card.action.name,
        against=tuple(roll.name for roll in card.reactions),
        intent=card.intent,
        recovery=card.recovery,
        warnings=card.warnings,
        frames=tuple(_frame(resolution, roll) for roll in rolls),
        verdicts=tuple(_verdict(card.action, r) for r in card.reactions if r.beaten is not None),
        hitches=tuple(_hitches(card.id, roll) for roll in hitched),
        effects=card.effects,
        prognosis=card.prognosis,
        steps=tuple(_step(viewer, board, resolution, r) for r in rolls if resolution.is_open),
        endings=card.endings,
        closable=card.endings.close and card.endings.settled and not landing_closes,
        closing_is_due=not any(roll.holds_up_closing for roll in rolls),
        ladder=LADDER,
    )


def _frame(resolution: Resolution, roll: CardRoll) -> Region:
    return region(
        f"card-{resolution.pk}-{roll.seat}",
        "sessions/resolutions/frame.html",
        resolution=resolution.pk,
        seat=roll.seat,
        roll=roll,
        offers=roll.offers,
        kit=_kit(resolution, roll),
        is_open=resolution.is_open,
        ladder=LADDER,
        die_tools=DIE_TOOLS,
    )


def _kit(resolution: Resolution, roll: CardRoll) -> Region | None:
    kit = roll.offers.kit if roll.offers else None
    if not (kit and (kit.tricks or kit.invokes or kit.stunts)):
        return None
    id_, template = f"card-{resolution.pk}-{roll.seat}-kit", "sessions/resolutions/frame.html#kit"
    return region(id_, template, resolution=resolution.pk, seat=roll.seat, kit=kit)


def _verdict(action: CardRoll, reaction: CardRoll) -> Verdict:
    winner, loser = (action, reaction) if reaction.beaten else (reaction, action)
    totals = () if reaction.unrolled else (winner.total, loser.total)
    return Verdict(bool(reaction.beaten), winner.name, loser.name, totals, reaction.heroic)


def _hitches(resolution: int, roll: CardRoll) -> Region:
    return region(
        f"card-{resolution}-{roll.seat}-hitches",
        "sessions/resolutions/hitches.html",
        resolution=resolution,
        seat=roll.seat,
        roll=roll,
        open=roll.hitch_offers,
    )


def _step(viewer: Member, board: Board, resolution: Resolution, roll: CardRoll) -> Region:
    character = resolution.roller(roll.seat).character
    forming = character if roll.offers and Move.FORM in roll.offers.moves else None
    return region(
        f"card-{resolution.pk}-{roll.seat}-step",
        "sessions/resolutions/step.html",
        frame=f"card-{resolution.pk}-{roll.seat}",
        resolution=resolution.pk,
        seat=roll.seat,
        roll=roll,
        offers=roll.offers,
        to_beat=resolution.state.against(roll.seat),
        former=forming and former_of(viewer, board, forming, reacting_in=resolution),
        odds_basis=_basis(roll.plot_points, roll.dice, resolution.state.action.total),
        ladder=LADDER,
    )


def pool_region(viewer: Member, board: Board, character: Character) -> Region:
    """One character's way into a resolution. It folds away while they are in one."""
    recoveries = (track for track in Track if not board.bar_to_recovery(character, track))
    engaged = (
        resolution.is_open
        and resolution.known_to(viewer)
        and resolution.seat_of(character.pk) is not None
        for resolution in board.resolutions
    )
    return region(
        f"pool-{character.pk}",
        "sessions/resolutions/pool.html",
        former=former_of(viewer, board, character),
        recoveries=tuple(former_of(viewer, board, character, recovery=t) for t in recoveries),
        kit=region(
            f"pool-{character.pk}-kit",
            "sessions/resolutions/pool.html#kit",
            kit=kit_at_rest(board, character),
            others=tuple((c.pk, c.name) for c in board.present if viewer.is_gm and c != character),
        ),
        hindrance="" if character.status is Status.ACTIVE else character.status.phrase,
        gm=viewer.is_gm,
        folded=any(engaged) and not viewer.is_gm,
        odds_basis=_basis(board.purses[character.pk], [die.size for die in board.doom()]),
    )


def _basis(*facts: object) -> int:
    """A number that changes with whatever a pool's preview rests on."""
    return crc32(repr(facts).encode())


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
