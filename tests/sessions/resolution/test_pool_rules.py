import pytest

from characters.rules.operations import Aim, Operation, Verb
from dice.refusals import Invalid
from dice.rules.ladder import D4, D6, D8, D10
from sessions.rules.resolution import effects, picks, pool, rolling, tools
from sessions.rules.resolution.pool import Trait
from sessions.rules.resolution.state import ACTION, Group, Stage, begin
from tests.sessions.resolution.notation import Faces, formed, locked, played, refused, rolled, shown

VIOLENCE, SMARTS, FINESSE = (Trait(Group.APTITUDE, name, D8, name) for name in "VSF")
PROUD, CURSED = (Trait(Group.DISTINCTION, name, D8, name) for name in ("Proud", "Cursed"))
RANGED, MELEE = (Trait(Group.ABILITY, name, D8, name, set_id=1) for name in ("Ranged", "Melee"))
REFLEXES = Trait(Group.ABILITY, "Reflexes", D10, "Reflexes", set_id=2)
DURABILITY = Trait(Group.ABILITY, "Durability", D6, "Durability", set_id=2)
DRIVER, OCCULTIST = (Trait(Group.VOCATION, name, D6, name) for name in ("Driver", "Occultist"))


@pytest.mark.parametrize(
    ("traits", "price"),
    [
        ([PROUD, VIOLENCE, DRIVER, MELEE, REFLEXES], 0),
        ([PROUD, CURSED], 1),
        ([VIOLENCE, SMARTS, FINESSE], 2),
        ([RANGED, MELEE], 1),
        ([DURABILITY, REFLEXES], 1),
        ([DRIVER, OCCULTIST], 1),
        ([Trait(Group.ASSET, name, D6) for name in "abc"], 0),
    ],
)
def test_one_die_of_each_family_is_free(traits, price):
    assert pool.price(traits) == price


def test_a_hindering_distinction_is_a_d4_that_earns_a_plot_point():
    traits = [Trait(Group.DISTINCTION, "Proud", D8, hinders=True), VIOLENCE]
    assert shown(pool.form(begin(1), ACTION, traits)) == "d4 d8"
    assert pool.earnings(traits) == 1


def test_too_many_borrowed_dice_only_warn():
    assert pool.warnings([Group.ASSET, Group.ASSET, Group.HARM]) == ()
    assert len(pool.warnings([Group.ASSET] * 3 + [Group.HARM] * 2)) == 2


def test_a_trait_joins_once():
    with refused("die_used_twice"):
        pool.form(begin(1), ACTION, [MELEE, MELEE])


def test_the_strongest_pool_is_free():
    assert pool.strongest([DURABILITY, REFLEXES, RANGED, MELEE]) == (REFLEXES, RANGED)


def test_an_unopposed_trait_is_its_own_effect():
    state = pool.skip_the_roll(begin(1), REFLEXES)
    state, die = effects.take(state, ACTION)
    assert effects.strength(state, ACTION, die, 1).die == D10
    assert state.settled


def test_standing_aside_concedes_without_a_heroic_step():
    assert pool.stand_aside(locked("d12=12 d12=12"), 1).beaten_by(ACTION) == {1: 0}


def test_standing_aside_does_not_save_a_botch():
    state = pool.stand_aside(locked("d6=1 d8=1"), 1)
    assert state.beaten_by(ACTION) == state.beaten_by(1) == {}


def use(state, *operations, chosen=1, faces=()):
    for operation in operations:
        state = tools.apply(state, ACTION, operation, chosen=chosen, source=Faces(*faces))
    return state


@pytest.mark.parametrize(
    ("before", "operation", "after"),
    [
        ("d8 d6", Operation(Verb.ADD, die=D4), "d8 d6 d4"),
        ("d8 d6", Operation(Verb.STEP_UP), "d10 d6"),
        ("d12 d6", Operation(Verb.STEP_UP), "d12 d6"),
        ("d4 d6", Operation(Verb.STEP_DOWN), "d6"),
        ("d6 d10", Operation(Verb.STEP_DOWN, Aim.LARGEST), "d6 d8"),
        ("d8 d6", Operation(Verb.DOUBLE), "d8 d6 d8"),
        ("d8 d6", Operation(Verb.DROP), "d6"),
        ("d10", Operation(Verb.SPLIT), "d8 d8"),
        ("d10", Operation(Verb.SPLIT, amount=2), "d6 d6 d6"),
        ("d8 d6 d8", Operation(Verb.MERGE), "d10 d6"),
    ],
)
def test_tools_change_the_pool(before, operation, after):
    assert shown(use(formed(before), operation)) == after


@pytest.mark.parametrize(
    ("before", "operation", "code"),
    [
        ("d6 d8", Operation(Verb.SPLIT, amount=2), "off_the_ladder"),
        ("d12 d12", Operation(Verb.MERGE), "off_the_ladder"),
        ("d6 d8", Operation(Verb.MERGE), "no_equal_die"),
        ("d6", Operation(Verb.DROP), "invalid"),
        ("d6 " * 30, Operation(Verb.DOUBLE), "invalid"),
        ("d6 d8", Operation(Verb.REROLL, Aim.POOL), "out_of_order"),
    ],
)
def test_tools_refuse_the_impossible(before, operation, code):
    with refused(code):
        use(formed(before), operation)


def test_elusive_doubles_then_loses_the_highest_face_and_keeps_three():
    elusive = (Operation(verb) for verb in (Verb.DOUBLE, Verb.DROP_HIGHEST_FACE, Verb.KEEP_MORE))
    state = rolling.roll(use(formed("d10 d6 d8"), *elusive), ACTION, Faces(9, 2, 5, 7))
    assert shown(state) == "d6=2 d8=5 d10=7"
    assert state.action.keep == 3


def test_second_chance_rerolls_the_whole_pool():
    state = use(rolled("d6=1 d8=2"), Operation(Verb.REROLL, Aim.POOL), faces=(6, 7))
    assert shown(state) == "d6=6 d8=7"


def test_a_die_added_late_reopens_the_total_and_waits_to_be_rolled():
    state = use(locked("d6=3 d8=4"), Operation(Verb.ADD, die=D10))
    assert (shown(state), state.action.stage) == ("d6=3 d8=4 d10", Stage.ROLLING)


def test_dice_stay_put_once_an_effect_rests_on_them():
    state, _ = effects.take(played("d8=8 d8=8", "d6=2 d6=2"), ACTION)
    with refused("out_of_order"):
        use(state, Operation(Verb.DROP))


def test_a_keep_typed_at_the_table_is_refused_unless_it_is_the_usual_two():
    assert [trait.die for trait in picks.typed("3d8k2")] == [8, 8, 8]
    with pytest.raises(Invalid, match="“k3” cannot be typed here"):
        picks.typed("3d8k3")
