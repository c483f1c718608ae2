"""Calling out a roll of real dice, and correcting the call."""

import pytest

from dice.rules.ladder import D6, D8, D12
from sessions.rules.doom import Use
from sessions.services.resolutions import closing, opportunities, pools, rolls
from tests.sessions.resolution.notation import refused

NOT_ON_THE_CARD = ("This call needs dice that are not on the card.",)


def test_an_impossible_total_is_refused_unless_the_gm_overrides(play, gm, ada, last_line):
    resolution = play.act(ada, "violence")
    with refused("impossible_total"):
        play.do(rolls.call_out, ada, total=99, effect=D12)
    assert play.dice() == "d6 d8"
    rolls.call_out.overriding(gm, resolution=resolution, total=99, effect=D12)
    assert last_line() == "Ada calls out a total of 99. (The GM overrode a rule.)"


@pytest.mark.parametrize(("total", "bought"), [(25, 0), (37, 1), (5, 1)])
def test_the_dice_kept_bound_the_total(play, ada, points, total, bought):
    play.act(ada, "violence")
    with refused("impossible_total"):
        play.do(rolls.call_out, ada, total=total, bought=bought)
    assert points(ada) == (3, 0)


@pytest.mark.parametrize(
    ("traits", "call", "warnings"),
    [
        (["violence"], {"total": 14}, ()),
        (["violence"], {"total": 24}, NOT_ON_THE_CARD),
        (["violence"], {"total": 9, "effect": D12}, NOT_ON_THE_CARD),
        ([], {"total": 36, "effect": D12, "bought": 1}, ()),
    ],
)
def test_a_possible_call_stands_and_at_most_warns(play, ada, traits, call, warnings):
    play.act(ada, *traits)
    play.do(rolls.call_out, ada, **call)
    action = play.card().action
    assert (action.total, action.warnings) == (call["total"], warnings)


def test_a_correction_leaves_nothing_of_the_slip(api, play, ada, last_line):
    path = f"resolutions/{play.act(ada, 'violence', 'Melee').pk}/call/"
    api(ada.owner).post(path, {"total": 19, "effect": 12, "hitches": 1})
    assert api(ada.owner).post(path + "correction/", {"total": 99}).status_code == 409
    card = api(ada.owner).post(path + "correction/", {"total": 9, "effect": 8}).json()
    assert card["action"]["offers"]["called"] == {
        "total": 9,
        "effect": 8,
        "hitches": 0,
        "bought": 0,
    }
    assert (play.dice(), last_line()) == ("d6 d8 d10", "Ada corrects the call to 9.")


def test_a_correction_keeps_an_activated_hitch_and_a_bought_die(play, ada, points):
    play.act(ada, "violence", "Melee", "Occultist")
    play.do(rolls.call_out, ada, total=12, hitches=1, bought=1)
    play.do(opportunities.grow_doom, hitch=play.die(0))
    with refused("invalid"):
        play.do(rolls.correct_call, ada, total=21, hitches=0)
    play.do(rolls.correct_call, ada, total=25, hitches=1)
    assert (play.card().action.total, points(ada)) == (25, (2, 1))


def test_a_correction_refunds_or_charges_the_difference(play, ada, points, last_line):
    play.act(ada, "violence", "Melee", "Occultist")
    play.do(rolls.call_out, ada, total=12, bought=3)
    assert list(play.card().action.offers.buyable) == [0, 1, 2, 3]
    play.do(rolls.correct_call, ada, total=12, bought=1)
    assert points(ada) == (2, 0)
    assert last_line().endswith("Keeping fewer dice gives back 2 Plot Points.")
    with refused("impossible_total"):
        play.do(rolls.correct_call, ada, total=25, bought=0)
    play.do(rolls.correct_call, ada, total=25, bought=2)
    assert (play.card().action.keep, points(ada)) == (4, (1, 0))
    play.do(closing.cancel_resolution)
    assert points(ada) == (3, 0)


def test_a_die_that_doom_paid_for_is_refunded_to_the_roll(play, ada, villain, points):
    play.act(villain, extra="3d8", at=[ada])
    before = points(villain)
    play.do(rolls.spend_doom_on_roll, die=D6, use=Use.PLOT_POINT)
    play.do(rolls.call_out, total=12, bought=1)
    play.do(rolls.correct_call, total=12, bought=0)
    assert (points(villain), play.card().action.offers.funds) == (before, before[0] + 1)


def test_a_corrected_reaction_turns_the_result(play, ada, bo, last_line):
    play.act(ada, "violence", rolls_as=(4, 5), at=[bo], lock=True)
    play.do(pools.form_reaction, bo, extra="2d8", roll=False)
    play.do(rolls.call_out, bo, total=2, seat=1)
    play.do(rolls.correct_call, bo, total=12, seat=1)
    assert last_line() == "Bo corrects the call to 12. Bo wins."


def test_only_a_call_with_no_effect_yet_can_be_corrected(play, ada, bo):
    play.act(ada, "violence", rolls_as=(4, 5), lock=True)
    with refused("not_called"):
        play.do(rolls.correct_call, ada, total=14)
    play.act(ada, "violence", "Melee", at=[bo])
    play.do(rolls.call_out, ada, total=9, effect=D6)
    play.do(pools.stand_aside, bo)
    play.aim(ada, "stress")
    assert play.card().action.offers.called is None
    with refused("out_of_order"):
        play.do(rolls.correct_call, ada, total=9, effect=D8)
