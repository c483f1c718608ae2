import pytest

from dice.rules.ladder import D4, D6, D8, D10, D12
from dice.rules.outcome import Effect
from sessions.rules.resolution import effects
from sessions.rules.resolution.state import ACTION
from tests.sessions.resolution.notation import played, refused


@pytest.mark.parametrize(
    ("action", "reaction", "action_beats", "reaction_beats"),
    [
        ("d6=4 d6=4", "d6=4 d6=4", {1: 0}, {}),
        ("d6=4 d6=4", "d6=4 d6=5", {}, {ACTION: 0}),
        ("d8=8 d8=5", "d6=4 d6=5", {1: 0}, {}),
        ("d8=8 d8=6", "d6=4 d6=5", {1: 1}, {}),
        ("d8=8 d8=6", "d6=1 d6=1", {1: 2}, {}),
        ("d8=1 d8=1", "d6=3 d6=2", {}, {ACTION: 1}),
        ("d8=1 d8=1", "d6=1 d6=1", {}, {}),
    ],
)
def test_who_wins_and_how_heroically(action, reaction, action_beats, reaction_beats):
    state = played(action, reaction)
    assert (state.beaten_by(ACTION), state.beaten_by(1)) == (action_beats, reaction_beats)


def test_each_target_is_beaten_separately():
    state = played("d10=7 d10=7 d6=2", "d6=2 d6=2", "d8=7 d8=7", "d8=8 d8=8")
    die = state.action.spare[0]
    assert effects.strength(state, ACTION, die, 1) == Effect(D10)
    assert effects.strength(state, ACTION, die, 2) == Effect(D6)
    assert effects.strength(state, ACTION, die, None) == Effect(D6)
    assert list(state.beaten_by(ACTION)) == [1, 2]


def test_with_no_die_left_the_effect_is_a_d4_and_there_is_no_second():
    state, die = effects.take(played("d8=4 d8=4", "d6=3 d6=3"), ACTION)
    assert effects.strength(state, ACTION, die, 1) == Effect(D4)
    with refused("no_die_left"):
        effects.take(state, ACTION)


def test_an_effect_stepped_past_d12_is_beyond():
    state, die = effects.take(played("d8=8 d8=8 d12=2", "d6=3 d6=3"), ACTION)
    assert effects.strength(state, ACTION, die, 1) == Effect(D12, beyond=True)


def test_an_action_has_one_effect_free_and_pays_for_each_further_die():
    state = played("d6=6 d6=6 d8=2 d10=3", "d6=5 d6=5")
    assert effects.price(state.action) == 0
    state, first = effects.take(state, ACTION)
    assert effects.price(state.action) == 1
    with refused("die_used_twice"):
        effects.take(state, ACTION, first.id)
    _, second = effects.take(state, ACTION)
    assert (first.size, second.size) == (D10, D8)


def test_a_reaction_pays_for_its_first_effect_and_a_loser_has_none():
    state = played("d6=2 d6=2", "d6=5 d6=5 d8=2")
    assert effects.price(state.rolls[1]) == 1
    with refused("out_of_order"):
        effects.take(state, ACTION)


def test_a_withdrawn_effect_is_not_paid_for_again():
    state, die = effects.take(played("d6=2 d6=2", "d6=5 d6=5 d8=2"), 1)
    reaction = effects.withdraw(state, 1, die.id).rolls[1]
    assert (effects.price(reaction), reaction.spare[0].size) == (0, D8)
