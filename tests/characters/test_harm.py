import pytest

from characters.rules.harm import Condition, HarmType, Hit, Track, Tracks, preview, suffer
from characters.rules.recovery import (
    Prognosis,
    after_recovery_roll,
    prognosis,
    recover,
    transition,
)
from characters.rules.sheet import Ability, AbilitySet, Sheet
from characters.rules.tiers import Kind
from dice.rules.ladder import D4, D6, D8, D10, D12, LADDER, Die
from dice.rules.recovery import recovery_opposition

STRESS, TRAUMA = HarmType
BODY, EGO = Track


def hurt(stress=None, trauma=None, *, track=BODY, kind=Kind.MAJOR):
    return Condition(kind).with_die(STRESS, track, stress).with_die(TRAUMA, track, trauma)


def state(condition, track=BODY):
    return condition.stress.on(track), condition.trauma.on(track), condition.status


@pytest.mark.parametrize("track", Track)
@pytest.mark.parametrize(
    ("before", "hit", "after"),
    [
        ((None, None), D6, (D6, None, "active")),
        ((D6, None), D10, (D10, None, "active")),
        ((D8, None), D4, (D10, None, "active")),
        ((D8, None), D8, (D10, None, "active")),
        ((D10, None), D12, (D12, None, "active")),
        ((D10, D4), D4, (D12, D4, "incapacitated")),
        ((D12, None), D12, (D12, D4, "incapacitated")),
        ((D12, D6), D12, (D12, D8, "incapacitated")),
        ((D12, D12), D4, (D12, D12, "removed")),
    ],
)
def test_stress_on_a_major(before, hit, after, track):
    condition = suffer(hurt(*before, track=track), Hit(STRESS, track, hit))
    assert state(condition, track) == after
    assert state(condition, track.other)[:2] == (None, None)


@pytest.mark.parametrize(
    ("held", "hit", "after", "status"),
    [(None, D12, D12, "active"), (D8, D6, D10, "active"), (D12, D4, D12, "removed")],
)
def test_direct_trauma_stacks_at_its_own_size(held, hit, after, status):
    assert state(suffer(hurt(None, held), Hit(TRAUMA, BODY, hit))) == (None, after, status)


def test_incapacity_needs_stress_and_trauma_of_the_same_kind():
    assert Condition(stress=Tracks(body=D12), trauma=Tracks(ego=D12)).status == "active"


@pytest.mark.parametrize(
    ("stress", "hit", "after"),
    [
        (D10, Hit(STRESS, BODY, D12), (D12, None, "active")),
        (D12, Hit(STRESS, BODY, D4), (D12, None, "taken_out")),
        (None, Hit(TRAUMA, BODY, D4), (None, None, "taken_out")),
    ],
)
def test_a_minor(stress, hit, after):
    assert state(suffer(hurt(stress, kind=Kind.MINOR), hit)) == after


@pytest.mark.parametrize("harm", HarmType)
def test_a_minion_falls_to_anything_above_its_tier_and_is_never_marked(harm):
    minion = Condition(Kind.MINION, D8)
    assert suffer(minion, Hit(harm, BODY, D8)) == minion
    assert state(suffer(minion, Hit(harm, BODY, D10))) == (None, None, "taken_out")
    assert suffer(Condition(Kind.MINION, D12), Hit(harm, BODY, D12, beyond=True)).out


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (hurt(), "Body Stress d6"),
        (hurt(D8), "Body Stress d8 → d10"),
        (hurt(D12), "Stress is at d12 already: Body Trauma d4, incapacitated"),
        (hurt(D12, D12), "Stress is at d12 already: removed from play"),
        (Condition(Kind.MINION, D4), "taken out"),
        (Condition(Kind.MINION, D6), "no effect"),
    ],
)
def test_preview(condition, words):
    assert preview(condition, Hit(STRESS, BODY, D6)) == words


# Stress/Trauma after a Transition Scene, for Stamina or Willpower from d4 to d12.
TRANSITION = {
    D4: "-/- -/- -/- -/- -/-",
    D6: "4/4 -/- -/- -/- -/-",
    D8: "6/6 6/6 -/4 -/4 -/4",
    D10: "8/8 8/8 8/8 -/6 -/6",
    D12: "10/10 10/10 10/10 10/10 -/8",
}


@pytest.mark.parametrize("track", Track)
@pytest.mark.parametrize("start", TRANSITION)
def test_transition_recovery(start, track):
    for innate, cell in zip(LADDER, TRANSITION[start].split(), strict=True):
        sheet = Sheet(ability_sets=(AbilitySet("Kit", (Ability(track.innate, innate),)),))
        before = hurt(start, start, track=track)
        expected = tuple(None if size == "-" else Die(int(size)) for size in cell.split("/"))
        assert state(recover(before, transition(before, sheet)), track)[:2] == expected


def test_recovery_says_why():
    sheet = Sheet(ability_sets=(AbilitySet("Kit", (Ability("Stamina", D8),)),))
    condition = Condition(stress=Tracks(D8, D8), trauma=Tracks(D8, D8))
    assert [str(recovery) for recovery in transition(condition, sheet)] == [
        "Body Stress d8 clears (within Stamina d8)",
        "Ego Stress d8 → d6 (above Willpower d4, so one step)",
        "Body Trauma d8 → d4 (one step, and another as d6 is below Stamina d8)",
        "Ego Trauma d8 → d6 (one step)",
    ]


def test_the_removed_do_not_recover():
    assert transition(Condition(stress=Tracks(D12), out=True), Sheet()) == ()


def test_stamina_is_the_best_that_works_however_it_was_typed():
    sheet = Sheet(
        ability_sets=(
            AbilitySet("Off", (Ability("Stamina", D12),), shut_down=True),
            AbilitySet("On", (Ability("Stamina", D10, shut_down=True), Ability("stamina", D6))),
            AbilitySet("Also on", (Ability(" STAMINA ", D8),)),
        )
    )
    assert (sheet.innate("Stamina"), sheet.innate("Willpower")) == (D8, D4)


@pytest.mark.parametrize(
    ("trauma", "success", "effect", "after", "status"),
    [
        (D8, False, D12, D10, "active"),
        (D12, False, D12, D12, "removed"),
        (D8, True, D6, D8, "active"),
        (D8, True, D8, D6, "active"),
        (D10, True, D12, D8, "active"),
        (D6, True, D6, None, "active"),
        (D4, True, D4, None, "active"),
    ],
)
def test_a_recovery_roll(trauma, success, effect, after, status):
    outcome = prognosis(trauma, success=success, effect=effect)
    assert state(after_recovery_roll(hurt(None, trauma), BODY, outcome)) == (None, after, status)
    assert (outcome is Prognosis.WORSE) is not success


def test_four_dice_of_the_trauma_oppose_a_recovery_roll():
    assert recovery_opposition(D8) == (D8, D8, D8, D8)
