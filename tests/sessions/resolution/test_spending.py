"""Each way in which the rulebook has Plot Points earned and spent."""

import pytest

from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.models.traits import traits_in_play
from sessions.rules.doom import Use
from sessions.rules.resolution.moves import Move
from sessions.services import crises
from sessions.services.doom import add_doom
from sessions.services.plot_points import change_plot_points
from sessions.services.resolutions import closing, opportunities, pools, rolls
from tests.sessions.resolution.play import fresh


def spend_all(play, character):
    change_plot_points(play.gm, session=play.session, character=character, change=-3)


def complications(campaign):
    return [(t.character and t.character.name, t.label, t.die) for t in traits_in_play(campaign.pk)]


def test_the_master_swordsman_pays_two_for_three_aptitudes(play, ada, points):
    play.act(ada, "violence", "smarts", "finesse")
    assert (play.dice(), points(ada)) == ("d6 d8 d6 d6", (1, 0))


@pytest.mark.parametrize("pair", [("Ranged", "Melee"), ("Never Sleeps", "Owes the Wrong People")])
def test_a_second_die_of_one_group_costs_one(play, ada, points, pair):
    play.act(ada, *pair)
    assert points(ada) == (2, 0)


def test_rolling_with_a_punch_costs_one(play, ghoul, bo, points):
    play.act(ghoul, rolls_as=[3], at=[bo], lock=True)
    play.react(bo, "Durability", "Reflexes", rolls_as=(2, 2, 2))
    assert points(bo) == (2, 0)


def test_a_hindrance_buys_nothing_until_the_resolution_closes(play, ada, points, refused):
    spend_all(play, ada)
    play.act(ada, "-Never Sleeps", rolls_as=(2, 3))
    assert (play.dice(), points(ada)) == ("d6=2 d4=3", (0, 1))
    assert play.card(ada.owner).action.offers.rerolls == ()
    with refused("not_enough_plot_points"):
        play.do(rolls.reroll_die, ada, die=play.die(0))
    play.do(closing.close_resolution)
    assert points(ada) == (1, 0)


def test_a_hindrance_cannot_pay_for_a_trait_of_its_own_pool(play, ada, refused):
    spend_all(play, ada)
    with refused("not_enough_plot_points"):
        play.act(ada, "-Never Sleeps", "Owes the Wrong People")
    assert not play.session.resolutions.exists()


def test_rerolls(play, ada, faces, points, refused, last_line):
    play.act(ada, "violence", rolls_as=(5, 1))
    faces(7, 2)
    play.do(rolls.reroll_die, ada, die=play.die(1))
    assert last_line() == "Ada rerolls the 1 on a d8 for 1 Plot Point. It comes up 7."
    play.do(rolls.reroll_die, ada, die=play.die(0))
    with refused("already_rerolled"):
        play.do(rolls.reroll_die, ada, die=play.die(0))
    assert (play.dice(), points(ada)) == ("d6=2 d8=7", (1, 0))


def test_each_further_die_in_the_total_costs_one(play, ada, points):
    play.act(ada, "violence", "Melee", "Occultist", rolls_as=(2, 3, 4, 5))
    play.do(rolls.lock_total, ada, dice=tuple(play.die(place) for place in range(4)))
    assert (play.card().action.total, points(ada)) == (14, (1, 0))


def test_range_costs_one_a_zone_before_the_roll(play, ada, faces, points, refused):
    play.act(ada, "Ranged")
    play.do(pools.extend_range, ada, zones=2)
    faces(2, 2)
    play.do(rolls.roll_dice, ada)
    with refused("out_of_order"):
        play.do(pools.extend_range, ada)
    assert points(ada) == (1, 0)


def test_three_opportunities_buy_a_d12_for_the_reaction(play, ada, bo, points):
    play.act(ada, "violence", "Melee", "Occultist", rolls_as=(1, 1, 1, 5), at=[bo], lock=True)
    assert play.card(bo.owner).reactions[0].offers.react.die == D12
    play.do(opportunities.react_to_opportunity, bo)
    assert (play.dice(1), points(bo), points(ada)) == ("d12", (2, 0), (3, 1))


def test_the_reserve_pays_for_a_minor_to_react_and_keeps_what_one_earns(play, ada, ghoul, points):
    play.act(ada, "violence", rolls_as=(1, 5), at=[ghoul], lock=True)
    play.do(opportunities.react_to_opportunity)
    play.react(ghoul, rolls_as=(1, 4))
    play.do(opportunities.complicate, ada, seat=1, by=ada)
    assert points(ada) == (2, 1)


def test_four_opportunities_buy_a_d12_complication(play, campaign, ghoul, bo, points):
    play.act(ghoul, extra="4d6", rolls_as=(1, 1, 1, 1, 4), at=[bo], lock=True)
    play.do(opportunities.complicate, bo, by=bo, label="Tangled")
    assert (complications(campaign), points(bo)) == ([("Ghoul", "Tangled", D12)], (2, 0))


def test_complicating_again_steps_it_up_once_a_hitch(play, campaign, ada):
    play.act(ada, extra="3d6", rolls_as=(1, 1, 1, 4), lock=True)
    play.do(opportunities.complicate, hitches=(play.die(0),), label="Tangled")
    play.do(opportunities.complicate, label="tangled")
    assert complications(campaign) == [("Ada", "Tangled", D10)]


def test_complicating_a_d12_pushes_it_past(play, gm, campaign, fight, ada, last_line):
    play.act(ada, extra="4d6", rolls_as=(1, 1, 1, 1, 4), lock=True)
    play.do(opportunities.complicate, label="Net")
    assert [(each.die, each.take_out_of) for each in play.card().effects] == [(D12, None)]
    play.act(ada, extra="d6", rolls_as=(1, 4), lock=True)
    play.do(opportunities.complicate, label="Net")
    assert "the Complication “Net” is in play at d12, pushed past d12" in last_line()
    assert play.card().effects[0].take_out_of == fight.pk


def test_the_gm_pays_for_each_hitch_that_grows_doom(play, ada, shown, points, refused):
    play.act(ada, "Melee", "finesse", rolls_as=(1, 1, 3))
    with refused("doom_die_too_small"):
        play.do(opportunities.grow_doom, hitch=play.die(1), step=D6)
    play.do(opportunities.grow_doom, hitch=play.die(1))
    play.do(opportunities.grow_doom, hitch=play.die(0), step=D6)
    assert (sorted(shown().doom), points(ada)) == ([D6, D8, D10], (3, 2))
    with refused("hitch_taken"):
        play.do(opportunities.grow_doom, hitch=play.die(0))
    with refused("out_of_order"):
        play.do(rolls.reroll_die, ada, die=play.die(2))


def test_a_hitch_grows_the_crisis_that_it_was_rolled_against(play, gm, ada):
    fire = crises.form_crisis(gm, session=play.session, name="Fire", dice=(D6,))
    play.act(ada, "violence", rolls_as=(3, 1), crisis=fire)
    play.do(opportunities.grow_doom, hitch=play.die(1), crisis=fire)
    assert sorted(die.size for die in fire.dice.all()) == [D6, D8]


def test_a_botch_is_a_free_complication(play, campaign, ada, points):
    play.act(ada, "violence", "Melee", rolls_as=(1, 1, 1), lock=True)
    assert play.card().action.hitch_offers.botch == D10
    play.do(opportunities.punish_botch, label="Gun jams")
    assert (complications(campaign), points(ada)) == ([("Ada", "Gun jams", D10)], (3, 0))


def test_the_reactor_has_first_refusal_even_over_the_gm(play, ghoul, ada, bo, refused):
    play.act(ghoul, "violence", rolls_as=(1, 5), at=[bo], lock=True)
    assert play.card(ada.owner).action.hitch_offers is None
    for by in (ada, None):
        with refused("first_refusal"):
            play.do(opportunities.complicate, by, by=by)
    play.react(bo, rolls_as=[2])
    play.do(opportunities.complicate, ada, by=ada)


def test_an_allys_hitch_needs_the_gm(play, ada, bo, points, refused):
    play.act(ada, "violence", rolls_as=(1, 5), lock=True)
    play.react(None, rolls_as=(2, 2))
    with refused("needs_the_gm"):
        play.do(opportunities.complicate, bo, by=bo)
    play.do(opportunities.allow_allies)
    play.do(opportunities.complicate, bo, by=bo)
    assert (points(ada), points(bo)) == ((3, 1), (2, 0))


def test_a_losing_reactor_is_told_that_one_point_wins(play, ghoul, bo):
    play.act(ghoul, "violence", rolls_as=(4, 4), at=[bo], lock=True)
    play.react(bo, "finesse", "Reflexes", rolls_as=(2, 4, 3), lock=False)
    rescue = play.card(bo.owner).reactions[0].offers.rescue
    play.do(rolls.lock_total, bo, seat=1, dice=rescue.dice)
    assert (rescue.price, play.card().reactions[0].beaten) == (1, False)


def test_a_gift_is_pending_in_the_oldest_open_resolution(play, gm, ada, points):
    first = play.act(ada)
    play.act(ada)
    change_plot_points(gm, session=play.session, character=ada, change=1)
    play.do(closing.close_resolution)
    assert points(ada) == (3, 1)
    closing.close_resolution(gm, resolution=first)
    assert points(ada) == (4, 0)


def test_cancelling_refunds_voids_and_releases(play, gm, ada, points):
    play.act(ada, "-Never Sleeps", "Melee", "Ranged", "Stamina", rolls_as=(2, 2, 2, 2, 2))
    change_plot_points(gm, session=play.session, character=ada, change=1)
    assert points(ada) == (1, 2)
    play.do(closing.cancel_resolution)
    assert points(ada) == (4, 0)


def test_a_doom_die_joins_a_pool_adds_to_a_total_or_acts_as_a_plot_point(
    play, gm, ghoul, ada, faces, shown, refused
):
    add_doom(gm, session=play.session, die=D10)
    add_doom(gm, session=play.session, die=D4)
    play.act(ghoul, at=[ada])
    play.do(rolls.spend_doom_on_roll, die=D10, use=Use.JOIN_POOL)
    faces(2, 5, 6, 3)
    play.do(rolls.roll_dice)
    assert Move.REROLL not in play.card().action.offers.moves
    with refused("not_enough_plot_points"):
        play.do(rolls.reroll_die, die=play.die(0))
    with refused("doom_die_too_small"):
        play.do(rolls.spend_doom_on_roll, die=D4, use=Use.PLOT_POINT)
    play.do(rolls.spend_doom_on_roll, die=D6, use=Use.PLOT_POINT)
    play.do(rolls.reroll_die, die=play.die(0))
    play.do(rolls.lock_total)
    play.do(rolls.spend_doom_on_roll, die=D4, use=Use.ADD_TO_TOTAL)
    assert (fresh(play.resolution).state.action.total, list(shown().doom)) == (14, [D6])
    with refused("not_for_pcs"):
        play.do(rolls.spend_doom_on_roll, seat=1, die=D6, use=Use.JOIN_POOL)


@pytest.mark.parametrize(
    ("trait", "ending"),
    [("Never Sleeps", "."), ("-Never Sleeps", ", and pending Plot Points can be spent.")],
)
def test_closing_mentions_pending_points_only_if_there_were_any(
    play, ada, last_line, trait, ending
):
    play.act(ada, trait)
    play.do(closing.close_resolution)
    assert last_line() == f"Ada’s action is over{ending}"
