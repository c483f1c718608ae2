import pytest

from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.rules.resolution import effects, opportunities, rolling, totals
from sessions.rules.resolution.moves import Move, allowed, awaited
from sessions.rules.resolution.opportunities import Opening
from sessions.rules.resolution.state import ACTION, Stage, begin
from tests.sessions.resolution.notation import Faces, formed, locked, played, refused, rolled, shown


def test_real_and_virtual_dice_mix():
    state = rolling.enter_face(formed("d6 d8 d10"), 2, 7)
    assert shown(rolling.roll(state, ACTION, Faces(3, 9))) == "d6=3 d8=7 d10=9"


def test_a_real_face_can_be_corrected_but_a_virtual_one_cannot():
    state = rolling.roll(rolling.enter_face(formed("d6 d8"), 1, 2), ACTION, Faces(1))
    assert shown(rolling.enter_face(state, 1, 3)) == "d6=3 d8=1"
    with refused("out_of_order"):
        rolling.enter_face(state, 2, 8)
    with refused("invalid"):
        rolling.enter_face(state, 1, 7)


def test_each_die_is_rerolled_once_and_the_others_keep_their_faces():
    state = rolling.reroll(rolled("d6=5 d8=1 d10=2"), 1, Faces(2))
    state = rolling.reroll(state, 2, Faces(8))
    assert shown(state) == "d6=2 d8=8 d10=2"
    with refused("already_rerolled"):
        rolling.reroll(state, 1, Faces(6))
    assert shown(rolling.reroll(state, 1, Faces(6), override=True)) == "d6=6 d8=8 d10=2"


def test_a_reroll_by_hand_waits_for_its_face():
    state = rolling.reroll(rolled("d6=5 d8=1"), 2, None)
    assert shown(rolling.enter_face(state, 2, 4)) == "d6=5 d8=4"


def test_no_reroll_after_a_hitch_is_activated_or_the_total_is_locked():
    state = rolled("d6=5 d8=1")
    activated = opportunities.activate(state, ACTION, state.action.open_hitches)
    for late in (activated, totals.lock(state, ACTION)):
        with refused("out_of_order"):
            rolling.reroll(late, 1, Faces(6))


def test_the_options_of_an_action():
    found = totals.options(rolled("d6=6 d8=8 d10=10"), ACTION)
    assert [(option.total, option.effect) for option in found] == [(18, D6), (16, D8), (14, D10)]


def test_each_further_die_in_the_total_costs_one_and_is_lost_to_the_effect():
    state = rolled("d6=2 d8=3 d10=4 d12=5")
    assert [totals.price(state.action, dice) for dice in (2, 3, 4)] == [0, 1, 2]
    action = totals.lock(state, ACTION, [1, 2, 3, 4]).action
    assert (action.total, action.spare) == (14, ())


@pytest.mark.parametrize(
    ("dice", "code"),
    [([2, 2], "die_used_twice"), ([1, 2], "hitch"), ([2], "invalid"), ([2, 9], "not_found")],
)
def test_illegal_totals(dice, code):
    with refused(code):
        totals.lock(rolled("d6=1 d8=3 d10=4"), ACTION, dice)


def test_a_losing_reactor_learns_that_one_plot_point_would_win():
    action = locked("d6=5 d6=5")
    assert totals.rescue(rolled("d6=5 d6=5 d4=2", action, 1), 1).total == 12
    assert totals.rescue(rolled("d6=4 d6=4 d4=2", action, 1), 1) is None  # A tie still loses.
    assert totals.rescue(rolled("d6=6 d6=5 d4=2", action, 1), 1) is None  # It wins for free.


def test_a_losing_reactor_learns_which_rerolls_could_win():
    state = rolled("d6=6 d8=1", locked("d6=5 d6=5"), 1)
    assert totals.hopeful_rerolls(state, 1) == {4: 4 / 8}


def test_calling_out_a_roll():
    state = totals.call_out(formed("d4 d6 d8 d10 d12"), ACTION, total=15, effect=D8, hitches=1)
    assert state.action.total == 15
    assert [die.size for die in state.action.open_hitches] == [D4]
    assert [die.size for die in state.action.spare] == [D8, D6]


def test_a_call_may_name_dice_that_were_never_tapped():
    state = totals.call_out(formed("d6"), ACTION, total=9, effect=D10, hitches=2)
    assert (len(state.action.open_hitches), state.action.spare[0].size) == (2, D10)


def test_a_called_zero_is_a_botch():
    assert totals.call_out(formed("d6 d8"), ACTION, total=0, effect=D4, hitches=2).action.botch


def test_a_doom_die_adds_its_face_and_can_turn_the_outcome():
    state = played("d6=5 d6=5", "d6=4 d6=4")
    state = totals.add_doom_face(state, 1, D12, Faces(7), from_own_dice=False)
    assert (state.rolls[1].total, state.beaten_by(1)) == (15, {ACTION: 1})


def test_the_doom_pool_adds_the_face_that_it_rolled():
    state = played("d6=5 d6=5", "d6=4 d6=4 d8=3")
    reaction = totals.add_doom_face(state, 1, D8, Faces(), from_own_dice=True).rolls[1]
    assert (reaction.total, reaction.spare) == (11, ())


@pytest.mark.parametrize(("hitches", "die"), [(1, D8), (2, D10), (3, D12), (4, D12)])
def test_react_to_opportunity(hitches, die):
    state = opportunities.react(locked("d6=1 " * hitches + "d8=5"), 1)
    assert shown(state, 1) == str(die)
    assert len(state.action.open_hitches) == max(hitches - 3, 0)


@pytest.mark.parametrize(
    ("hitches", "existing", "die"),
    [(1, None, D6), (2, None, D8), (4, None, D12), (1, D6, D8), (3, D10, D12)],
)
def test_complicate(hitches, existing, die):
    assert opportunities.complication_die(hitches, existing) == die


def test_a_hitch_is_activated_once():
    state = opportunities.react(locked("d6=1 d8=1 d8=5"), 1, [1])
    with refused("hitch_taken"):
        opportunities.pick(state, ACTION, Opening.COMPLICATE, [1])
    with refused("no_opportunity"):
        opportunities.pick(state, ACTION, Opening.COMPLICATE, [3])
    with refused("no_botch"):
        opportunities.pick(state, ACTION, Opening.BOTCH)


def test_the_reactor_has_first_refusal():
    state = locked("d6=1 d8=5")
    assert opportunities.first_refusal(state, ACTION, []).code == "first_refusal"
    assert opportunities.first_refusal(state, ACTION, [1]) is None
    assert opportunities.first_refusal(rolled("d6=2", state, 1), ACTION, []) is None


def test_a_reaction_waits_for_the_locked_total():
    assert allowed(rolled("d6=1 d8=5"), 1) == {Move.CHANGE_DICE}
    assert {Move.FORM, Move.REACT} <= allowed(locked("d6=1 d8=5"), 1)
    assert Move.REACT not in allowed(locked("d6=2 d8=5"), 1)
    assert Move.REACT not in allowed(rolled("d6=2", locked("d6=1 d8=5"), 1), 1)


@pytest.mark.parametrize(
    ("state", "steps"),
    [
        (formed("d6"), [Move.ROLL, None]),
        (rolled("d6=2"), [Move.LOCK, None]),
        (locked("d6=2"), [None, Move.FORM]),
        (played("d6=4", "d6=4"), [Move.TAKE_EFFECT, None]),
        (played("d6=4", "d6=5"), [None, Move.TAKE_EFFECT]),
        (effects.take(played("d6=4 d6=4 d6=4 d6=4", "d6=4"), ACTION)[0], [None, None]),
    ],
)
def test_whom_play_waits_for(state, steps):
    assert [awaited(state, seat) for seat in (ACTION, 1)] == steps


def test_the_stages():
    states = (begin(1), formed("d6"), rolled("d6=2"), locked("d6=2"))
    assert [state.action.stage for state in states] == list(Stage)
