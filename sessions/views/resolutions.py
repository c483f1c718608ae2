"""The cards, as regions of the table page."""

from typing import NamedTuple

from campaigns.cache.results import cached
from campaigns.live.regions import Region, region
from campaigns.models import Member
from dice.rules.ladder import LADDER
from sessions.models.resolutions import Resolution
from sessions.queries.resolutions.cards import CardRoll, card_of
from sessions.queries.resolutions.pools import pool_form_of
from sessions.rules.resolution.moves import Move
from sessions.state.rolls import TableWithRolls
from sessions.views.frames import frame_id, frame_region, roll_region
from sessions.views.pools import pool_form_region

CARD = "sessions/resolutions/card.html"


class Verdict(NamedTuple):
    success: bool
    winner: str
    loser: str
    totals: tuple[int | None, ...]
    heroic: int


@cached
def card_regions(viewer: Member, table: TableWithRolls) -> tuple[Region, ...]:
    """A card for each open resolution. With none open, the Scene's last, to show its result."""
    known = [resolution for resolution in table.resolutions if resolution.known_to(viewer)]
    scene = table.scene and table.scene.pk
    last = [each for each in known[-1:] if not each.panel or each.panel.scene_id == scene]
    shown = [resolution for resolution in known if resolution.is_open] or last
    return tuple(_card(viewer, table, resolution) for resolution in reversed(shown))


def _card(viewer: Member, table: TableWithRolls, resolution: Resolution) -> Region:
    """One card. From the top: each roll's frame, who won, hitches, effects, and the next step."""
    card = card_of(viewer, table, resolution)
    rolls = (card.action, *card.reactions)
    hitched = (roll for roll in rolls if roll.hitch_offers and roll.hitch_offers.for_viewer)
    landing_closes = any(effect.answers and effect.answers.close for effect in card.effects)
    id_, ending = f"card-{card.id}", {"resolution": card.id, "endings": card.endings}
    return region(
        id_,
        CARD,
        status=card.status,
        intent=card.intent,
        heading=region(
            f"{id_}-heading",
            f"{CARD}#heading",
            card=id_,
            status=card.status,
            secret=card.secret,
            actor=card.action.name,
            against=tuple(roll.name for roll in card.reactions),
            recovery=card.recovery,
            **ending,
        ),
        frames=tuple(frame_region(resolution, roll) for roll in rolls),
        outcome=region(
            f"{id_}-outcome",
            f"{CARD}#outcome",
            resolution=card.id,
            status=card.status,
            warnings=card.warnings,
            verdicts=tuple(
                _verdict(card.action, r) for r in card.reactions if r.beaten is not None
            ),
            hitches=tuple(_hitches(resolution, roll) for roll in hitched),
            effects=card.effects,
            prognosis=card.prognosis,
            ladder=LADDER,
        ),
        steps=tuple(_step(viewer, table, resolution, r) for r in rolls if resolution.is_open),
        ending=region(
            f"{id_}-ending",
            f"{CARD}#ending",
            card=id_,
            gm=viewer.is_gm,
            closable=card.endings.close and card.endings.settled and not landing_closes,
            closing_is_due=not any(roll.holds_up_closing for roll in rolls),
            **ending,
        ),
    )


def _verdict(action: CardRoll, reaction: CardRoll) -> Verdict:
    winner, loser = (action, reaction) if reaction.beaten else (reaction, action)
    totals = () if reaction.unrolled else (winner.total, loser.total)
    return Verdict(bool(reaction.beaten), winner.name, loser.name, totals, reaction.heroic)


def _hitches(resolution: Resolution, roll: CardRoll) -> Region:
    return roll_region(
        resolution, roll, "hitches", name=roll.name, dice=roll.dice, open=roll.hitch_offers
    )


def _step(viewer: Member, table: TableWithRolls, resolution: Resolution, roll: CardRoll) -> Region:
    character = resolution.roller(roll.seat).character
    frame, pool_form = frame_id(resolution, roll), None
    if character and roll.offers and Move.FORM in roll.offers.moves:
        pool_form = pool_form_region(
            f"{frame}-step",
            pool_form_of(viewer, table, character, reacting_in=resolution),
            odds_inputs=(roll.plot_points, roll.dice, resolution.state.action.total),
            resolution=resolution.pk,
            seat=roll.seat,
            offers=roll.offers,
        )
    return roll_region(
        resolution,
        roll,
        "step",
        frame=frame,
        roll=roll,
        offers=roll.offers,
        to_beat=resolution.state.against(roll.seat),
        pool_form=pool_form,
        ladder=LADDER,
    )
