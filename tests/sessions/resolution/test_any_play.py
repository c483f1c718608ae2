"""Whatever anyone taps in whatever order, the books balance and undo puts everything back."""

import random
from contextlib import suppress
from itertools import product

import pytest
from django.db.models import Sum

from campaigns.models import Event, Member
from campaigns.rules import HitchHabit
from campaigns.services.campaigns import change_settings
from characters.models import Character
from characters.models.entries import Entry
from characters.rules.operations import Verb
from dice.refusals import Refusal
from dice.rules.ladder import LADDER
from dice.rules.rolling import SYSTEM
from sessions.models.doom import doom_pool
from sessions.models.plot_points import PlotPointEntry, purses
from sessions.models.resolutions import Resolution
from sessions.models.traits import TableTrait
from sessions.queries.resolutions.bystanders import is_bystander
from sessions.queries.resolutions.cards import get_resolution
from sessions.rules.resolution.moves import Move
from sessions.services.resolutions import (
    closing,
    effects,
    opening,
    opportunities,
    pools,
    rolls,
    tools,
    tricks,
)
from sessions.state.rolls import TableWithRolls
from sessions.views.resolutions import card_region
from tests.sessions.resolution.play import fresh, picks

STEPS = 45


def offered(card, resolution):
    """Every tap on a card, as a command and its arguments."""
    for roll in (card.action, *card.reactions):
        seat = {"seat": roll.seat}
        if may := roll.offers:
            if Move.FORM in may.moves:
                yield pools.form_reaction, {**seat, "extra": "d4 d8"}
            if Move.ROLL in may.moves:
                yield rolls.roll_dice, seat
            if may.react:
                yield opportunities.react_to_opportunity, {**seat, "hitches": may.react.hitches}
            yield from ((rolls.reroll_die, {"die": each.die}) for each in may.rerolls[:1])
            yield from ((rolls.lock_total, {**seat, "dice": each.dice}) for each in may.totals)
            for aim in may.effects.likely if may.effects else ():
                target = aim.target and Character(pk=aim.target)
                trait = aim.trait and TableTrait(pk=aim.trait)
                aimed = {"kind": aim.kind, "target": target, "track": aim.track, "trait": trait}
                yield effects.aim_effect, seat | aimed
            for trick in may.kit.tricks if may.kit else ():
                for way in trick.ways[:1]:
                    used = {"entry": Entry(pk=trick.entry), "die": way.die, "times": way.times}
                    yield tricks.use_trick, used
        if hitches := roll.hitch_offers:
            yield from ((opportunities.grow_doom, {"hitch": g.hitch}) for g in hitches.growths)
            for claimant in hitches.claimants:
                by = claimant.by and Character(pk=claimant.by)
                yield opportunities.complicate, {**seat, "by": by, "hitches": hitches.hitches}
    for shown in card.effects:
        effect = {"effect": resolution.effects.get(pk=shown.id)}
        if shown.answers and shown.answers.land:
            yield effects.land_effect, {**effect, "close": shown.answers.close}
        if shown.answers and shown.answers.switch is not None:
            yield effects.change_stress_type, effect
    if card.endings.close and card.endings.settled:
        yield closing.close_resolution, {}


def mischief(chance):
    """A step taken blindly, which the rules may well refuse."""
    seat, die = {"seat": chance.randrange(3)}, {"die": chance.randint(1, 9)}
    return chance.choice(
        [
            (rolls.reroll_die, die),
            (rolls.lock_total, {**seat, "dice": tuple(chance.sample(range(1, 9), 3))}),
            (rolls.call_out, {**seat, "total": 7, "hitches": 1, "bought": 1}),
            (pools.extend_range, seat),
            (pools.stand_aside, seat),
            (opportunities.react_to_opportunity, seat),
            (effects.aim_effect, {**seat, "kind": effects.EffectKind.ASSET}),
            (tools.use_tool, {**seat, **die, "verb": chance.choice(list(Verb)), "size": LADDER[1]}),
            (closing.cancel_resolution, {}),
        ]
    )


def books(session):
    return (
        dict(purses(session.pk)),
        [die.size for die in doom_pool(session)],
        [character.condition for character in Character.objects.order_by("pk")],
        list(Entry.objects.order_by("pk").values_list("shut_down", "invokes_used")),
        list(TableTrait.objects.order_by("pk").values_list("label", "die")),
    )


def check(session, before, lines):
    """`before` is the purses, and `lines` the ledger's length, as they stood before the step."""
    ledger = list(PlotPointEntry.objects.filter(session=session).order_by("pk"))
    now = purses(session.pk)
    from_the_reserve = PlotPointEntry.objects.aggregate(net=Sum("change"))["net"]
    assert sum(purse.total for purse in now.values()) == from_the_reserve
    assert all(min(purse.spendable, purse.pending) >= 0 for purse in now.values())
    for who in now:
        new = [line for line in ledger[lines:] if line.character_id == who]
        paid = -sum(line.change for line in new if line.change < 0 and line.reason != "voided")
        assert paid <= before[who].spendable, "A pending Plot Point paid for something."
    if not session.resolutions.filter(status="open").exists():
        assert not any(purse.pending for purse in now.values())
    check_bystanders(session)


def check_bystanders(session):
    """The card that bystanders share must be the one that each would have been drawn alone."""
    table = TableWithRolls(session)
    members = Member.objects.filter(campaign=session.campaign_id)
    for resolution, viewer in product(table.resolutions, members):
        if is_bystander(viewer, table, resolution):
            shared = card_region(table.onlooker, table, resolution)
            assert card_region(viewer, table, resolution) == shared, "See is_bystander."


@pytest.mark.parametrize(("seed", "auto"), [(0, False), (1, False), (2, False), (3, True)])
def test_any_play(seed, auto, monkeypatch, play, gm, campaign, fight, ada, bo, ghoul):
    change_settings(gm, campaign=campaign, hitch_habit=HitchHabit.GROW_DOOM)
    chance, session = random.Random(seed), play.session
    monkeypatch.setattr(SYSTEM, "randint", lambda low, high: max(chance.randint(0, high), low))
    start, resolution = books(session), None
    for _ in range(STEPS):
        before, lines = purses(session.pk), PlotPointEntry.objects.count()
        viewer = chance.choice([gm, gm, ada.owner, bo.owner])
        if resolution is None or not resolution.is_open:
            actor, *targets = chance.sample([ada, bo, ghoul], chance.randint(1, 3))
            hindrance = picks("-Never Sleeps") if actor == ada else ()
            pool = {"actor": actor, "traits": hindrance, "targets": tuple(targets), "extra": "3d8"}
            with suppress(Refusal):  # They may have been knocked out by now.
                resolution = opening.open_resolution(
                    gm, session=session, auto=auto, deals="body", **pool
                )
        elif chance.random() < 0.2:
            command, arguments = mischief(chance)
            with suppress(Refusal):
                command(viewer, resolution=resolution, **arguments)
        elif taps := list(offered(get_resolution(viewer, resolution=resolution), resolution)):
            command, arguments = chance.choice(taps)
            command(viewer, resolution=resolution, **arguments)  # What is offered is never refused.
        resolution = fresh(resolution)
        check(session, before, lines)

    assert books(session) != start
    for each in Resolution.objects.order_by("-pk"):
        play.undo(each)
    assert books(session) == start
    assert not Event.objects.filter(group__startswith="resolution", undone=False).exists()
