import random

import pytest

from dice.refusals import Refusal
from dice.rules.ladder import D4, D6, D8, D10, D12, LADDER
from sessions.rules import doom, traits
from sessions.rules.doom import Use, Wear
from sessions.rules.order import Order, check_hand_off, hand_off, interrupt
from sessions.rules.plot_points import Purse

ADA, BO, GHOUL = CAST = (1, 2, 3)


def after(*turns):
    order = Order(frozenset(CAST))
    for character in turns:
        check_hand_off(order, character)
        order = hand_off(order, character)
    return order


def test_each_actor_names_someone_who_has_yet_to_act():
    assert after(ADA, GHOUL).candidates == {BO}
    with pytest.raises(Refusal, match="has had a turn"):
        after(ADA, GHOUL, ADA)


def test_the_last_of_a_round_may_name_themselves():
    order = after(ADA, BO, GHOUL, GHOUL)
    assert (order.round, order.turn, order.waiting) == (2, GHOUL, {ADA, BO})


def test_no_round_waits_for_the_fallen():
    order = Order(frozenset({ADA, BO}), acted=frozenset({ADA}), turn=BO)
    assert hand_off(order, ADA).round == 2
    with pytest.raises(Refusal, match="no state to act"):
        check_hand_off(order, GHOUL)


def test_a_round_ends_even_if_its_last_actor_has_left():
    everyone = frozenset({ADA, BO})
    assert hand_off(Order(everyone, acted=everyone), ADA) == Order(everyone, turn=ADA, round=2)


def test_an_interrupted_character_keeps_their_turn():
    order = interrupt(after(ADA, BO), GHOUL)
    assert (order.turn, order.interrupted, order.waiting) == (GHOUL, BO, {BO})
    assert hand_off(order, BO) == Order(frozenset(CAST), frozenset({ADA, GHOUL}), BO)


@pytest.mark.parametrize("seed", range(5))
def test_everyone_acts_exactly_once_a_round(seed):
    choose, order, rounds = random.Random(seed).choice, Order(frozenset(range(6))), {}
    for _ in range(30):
        order = hand_off(order, choose(sorted(order.candidates)))
        rounds.setdefault(order.round, []).append(order.turn)
    assert [sorted(turns) for turns in rounds.values()] == [[0, 1, 2, 3, 4, 5]] * 5


@pytest.mark.parametrize(
    ("use", "smallest"),
    [
        (Use.PLOT_POINT, D6),
        (Use.SCENE_DISTINCTION, D8),
        (Use.SPLIT_GROUP, D10),
        (Use.HARSH_LIMIT, D12),
        (Use.END_SCENE, D12),
    ],
)
def test_some_doom_spends_need_a_large_die(use, smallest):
    doom.check_spend(smallest, use)
    with pytest.raises(Refusal, match=f"at least a {smallest}"):
        doom.check_spend(smallest.stepped(-1), use)


def test_a_hitch_steps_up_a_doom_die_of_its_own_size_or_larger():
    doom.check_step_by_hitch(D8, hitched=D8)
    with pytest.raises(Refusal, match="Add a d8 instead"):
        doom.check_step_by_hitch(D6, hitched=D8)


@pytest.mark.parametrize(
    ("crisis", "effect", "wear"),
    [
        ([D6, D8, D10], D10, Wear(D8, None, resolved=False)),
        ([D8, D10], D8, Wear(D8, D6, resolved=False)),
        ([D6], D8, Wear(D6, None, resolved=True)),
        ([D4], D4, Wear(D4, None, resolved=True)),
        ([D12], D12, Wear(D12, D10, resolved=False)),
    ],
)
def test_a_success_wears_a_crisis_down(crisis, effect, wear):
    assert doom.wear_down(crisis, effect, doom.best_target(crisis, effect)) == wear


@pytest.mark.parametrize(
    ("held", "hit", "die", "past_d12"),
    [
        (None, D6, D6, False),
        (D6, D10, D10, False),
        (D8, D4, D10, False),
        (D10, D12, D12, False),
        (D12, D4, D12, True),
    ],
)
def test_complications_stack_like_stress(held, hit, die, past_d12):
    assert traits.stack(held, hit) == traits.Stacked(die, past_d12)


def test_only_a_larger_effect_removes_a_complication():
    assert [traits.overcome(D8, effect) for effect in LADDER] == [D6, D6, D6, None, None]
    assert traits.overcome(D4, D4) is None


def test_pending_plot_points_pay_for_nothing():
    purse = Purse(spendable=1, pending=2)
    assert purse.shortfall(2) == 1
    assert purse.excuse("Ada", 2) == (
        "That costs 2 Plot Points, and Ada has 1 to spend. "
        "Pending Plot Points wait until their resolution closes."
    )
