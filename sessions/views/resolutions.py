"""The cards, as regions of the table page."""

from typing import NamedTuple

from campaigns.cache.results import cached
from campaigns.live.regions import Region, region
from campaigns.models import Member
from dice.rules.ladder import LADDER
from sessions.models.resolutions import Resolution
from sessions.queries.resolutions.bystanders import is_bystander
from sessions.queries.resolutions.cards import CardRoll, card_of
from sessions.queries.resolutions.pools import pool_form_of
from sessions.queries.resolutions.special_rules import stunt_requests
from sessions.rules.resolution.moves import Move
from sessions.state.rolls import TableWithRolls
from sessions.views.frames import frame_id, frame_region, roll_region
from sessions.views.pools import pool_form_region
from sessions.views.special_rules import card_rules_region, offers_at_hit
from sessions.views.volleys import with_volleys

CARD = "sessions/resolutions/card.html"


class Verdict(NamedTuple):
    """How the action fared against one reaction. `success` means that the action won."""

    headline: str
    success: bool
    winner: str
    loser: str
    totals: tuple[int | None, ...]
    heroic: int


@cached
def card_regions(viewer: Member, table: TableWithRolls) -> tuple[Region, ...]:
    """A card for each open resolution. With none open, the Scene's last, to show its result.

    The last is also shown if it played itself, since it may have closed before anyone read it.
    """
    known = [resolution for resolution in table.resolutions if resolution.known_to(viewer)]
    scene = table.scene and table.scene.pk
    last = [each for each in known[-1:] if not each.panel or each.panel.scene_id == scene]
    shown = [resolution for resolution in known if resolution.is_open]
    shown += [each for each in last if not each.is_open and (each.auto or not shown)]
    return with_volleys(viewer, table, shown[::-1], _card_for)


def _card_for(viewer: Member, table: TableWithRolls, resolution: Resolution) -> Region:
    if is_bystander(viewer, table, resolution):
        return table.derived(_public_card, resolution)
    return card_region(viewer, table, resolution)


def _public_card(table: TableWithRolls, resolution: Resolution) -> Region:
    return card_region(table.onlooker, table, resolution)


def card_region(viewer: Member, table: TableWithRolls, resolution: Resolution) -> Region:
    """One card. From the top: each roll's frame, who won, hitches, effects, and the next step."""
    card = card_of(viewer, table, resolution, kits=False)
    rolls = (card.action, *card.reactions)
    hitched = (roll for roll in rolls if roll.hitch_offers and roll.hitch_offers.for_viewer)
    landing_closes = any(effect.answers and effect.answers.close for effect in card.effects)
    together = sum(bool(effect.answers and effect.answers.together) for effect in card.effects)
    may_close = card.endings.close and card.endings.settled
    closing_is_due = not any(roll.holds_up_closing for roll in rolls)
    closable = may_close and not (landing_closes or together)
    all_done = may_close and closing_is_due and together == len(resolution.waiting)
    shown_rolls = () if resolution.is_dealt_harm else rolls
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
            dealt=resolution.is_dealt_harm,
            track=card.track,
            **ending,
        ),
        frames=tuple(frame_region(resolution, roll) for roll in shown_rolls),
        outcome=region(
            f"{id_}-outcome",
            f"{CARD}#outcome",
            resolution=card.id,
            status=card.status,
            warnings=card.warnings,
            verdicts=tuple(
                verdict_of(viewer, resolution, card.action, reaction)
                for reaction in shown_rolls[1:]
                if reaction.beaten is not None
            ),
            hitches=tuple(_hitches(resolution, roll) for roll in hitched),
            effects=tuple((each, offers_at_hit(card.rules, each.id)) for each in card.effects),
            passing=(),  # Play waits for a rule at a hit, so each gets a button to pass it up.
            # A card that plays itself also closes itself, so landing an effect need not.
            stays_open=card.auto or card.endings.awaits_gm,
            together=together,
            all_done=bool(together) and all_done,
            prognosis=card.prognosis,
            ladder=LADDER,
        ),
        rules=card_rules_region(viewer, resolution, card.rules),
        steps=tuple(_step(viewer, table, resolution, r) for r in rolls if resolution.is_open),
        ending=region(
            f"{id_}-ending",
            f"{CARD}#ending",
            card=id_,
            gm=viewer.is_gm,
            closable=closable,
            hitched=tuple(
                rolls[roller.seat].name for roller in resolution.hunters_with_unanswered_hitches
            ),
            closing_is_due=closing_is_due,
            rests=card.rests,
            **ending,
        ),
    )


def verdict_of(
    viewer: Member, resolution: Resolution, action: CardRoll, reaction: CardRoll
) -> Verdict:
    success = bool(reaction.beaten)
    winner, loser = (action, reaction) if success else (reaction, action)
    totals = () if reaction.unrolled else (winner.total, loser.total)
    if _sides_with_reactor(viewer, resolution, action, reaction):
        headline = "Beaten!" if success else "Held off!"
    else:
        headline = "Success!" if success else "Foiled!"
    return Verdict(headline, success, winner.name, loser.name, totals, reaction.heroic)


def _sides_with_reactor(
    viewer: Member, resolution: Resolution, action: CardRoll, reaction: CardRoll
) -> bool:
    """Players side with their own hunter, or else with any hunter. The GM follows the action."""
    actor, reactor = resolution.roller(action.seat), resolution.roller(reaction.seat)
    if actor.controlled_by(viewer):
        return False
    return reactor.controlled_by(viewer) or (reactor.is_pc and not actor.is_pc)


def _hitches(resolution: Resolution, roll: CardRoll) -> Region:
    return roll_region(
        resolution,
        roll,
        "hitches",
        name=roll.name,
        dice=roll.dice,
        open=roll.hitch_offers,
    )


def _step(viewer: Member, table: TableWithRolls, resolution: Resolution, roll: CardRoll) -> Region:
    character = resolution.roller(roll.seat).character
    frame, pool_form = frame_id(resolution, roll), None
    if character and roll.offers and Move.FORM in roll.offers.moves:
        pool_form = pool_form_region(
            f"{frame}-step",
            pool_form_of(viewer, table, character, reacting_in=resolution),
            odds_inputs=(
                table.holds_on(character),
                roll.plot_points,
                roll.dice,
                resolution.state.action.total,
            ),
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
        requests=stunt_requests(viewer, table, resolution, character)
        if character and roll.offers
        else (),
        to_beat=resolution.state.against(roll.seat),
        optional=resolution.rests,
        pool_form=pool_form,
        ladder=LADDER,
    )
