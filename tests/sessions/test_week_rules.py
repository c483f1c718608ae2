"""The pure rules of compels, Goals, the spotlight and the night's chart."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.rules.harm import Condition, Track, Tracks
from characters.rules.milestones import Frequency
from characters.rules.rewards import Difficulty, Reward
from dice.rules.ladder import D4, D6, D8, D10
from sessions.rules.compels import OPEN, CompelState, check_move
from sessions.rules.goals import Occasion, healed, is_spent, neediest_track
from sessions.rules.spotlight import longest_waiting
from sessions.rules.tides import Level, tide, timeline

DUSK = datetime(2030, 10, 31, 19, tzinfo=UTC)
CLEAR = Reward("Clear", Difficulty.DIFFICULT, clears_stress=True)
EASE = Reward("Ease", Difficulty.DIFFICULT, eases_trauma=True)


def after(minutes):
    return DUSK + timedelta(minutes=minutes)


@pytest.mark.parametrize("closed", sorted(set(CompelState) - set(OPEN)))
def test_a_closed_compel_goes_nowhere(closed, refused):
    for to in CompelState:
        with refused("compel_closed"):
            check_move(closed, to)


@pytest.mark.parametrize(
    ("then", "now", "spent"),
    [
        (Occasion(1, 1), Occasion(1, 1), {"scene", "session", "once"}),
        (Occasion(1, 1), Occasion(1, 2), {"session", "once"}),
        (Occasion(1, 1), Occasion(2, 3), {"once"}),
        (Occasion(1, 1), Occasion(2, 1), {"scene", "once"}),  # A parked Scene, resumed.
        (Occasion(1), Occasion(1), {"scene", "session", "once"}),
        (Occasion(1), Occasion(1, 1), {"session", "once"}),
        (Occasion(1), Occasion(2), {"once"}),
    ],
)
def test_which_frequencies_an_earlier_claim_uses_up(then, now, spent):
    assert {frequency for frequency in Frequency if is_spent(frequency, [then], now)} == spent
    assert not any(is_spent(frequency, [], now) for frequency in Frequency)


def test_a_healing_reward_mends_one_track():
    hurt = Condition(stress=Tracks(D6, D10), trauma=Tracks(D8, D4))
    assert healed(hurt, CLEAR, Track.EGO) == Condition(stress=Tracks(D6), trauma=Tracks(D8, D4))
    assert healed(hurt, EASE, Track.BODY).trauma == Tracks(D6, D4)
    assert healed(hurt, EASE, Track.EGO).trauma == Tracks(D8)
    assert healed(Condition(), EASE, Track.BODY) == Condition()
    assert (neediest_track(hurt, CLEAR), neediest_track(hurt, EASE)) == (Track.EGO, Track.BODY)


def test_the_longest_wait_is_shared_unless_everyone_is_level():
    assert longest_waiting({1: 7, 2: 0, 3: 0}) == {2, 3}
    assert longest_waiting({1: 7, 2: 9}) == {1}
    assert longest_waiting({1: 0, 2: 0}) == longest_waiting({}) == set()


def test_a_week_long_pause_is_drawn_as_ten_minutes():
    places = timeline([after(0), after(5), after(10_000), after(10_005)])
    assert list(places.values()) == [0, 25, 75, 100]


def test_a_tide_steps_from_level_to_level():
    changes = [(after(0), 6), (after(0), 6), (after(5), 8), (after(10), -10)]
    doom = tide(changes, timeline([after(0), after(5), after(10), after(20)]))
    assert doom.levels == (Level(0, 12), Level(25, 20), Level(50, 10))
    assert (doom.peak, doom.last) == (20, 10)
    assert doom.path == "M0 100H0V40H25V0H50V50H100V100"


def test_a_peak_too_brief_to_draw_is_still_the_peak():
    assert tide([(after(0), 12), (after(0), -4)], timeline([after(0)])).peak == 12


@given(st.lists(st.tuples(st.integers(0, 20_000).map(after), st.integers(0, 12))))
def test_a_tide_stays_in_its_box_and_ends_at_its_sum(changes):
    drawn = tide(changes, timeline(at for at, _ in changes))
    places = [level.at for level in drawn.levels]
    assert places == sorted(places)
    assert all(0 <= level.at <= 100 and level.value <= drawn.peak for level in drawn.levels)
    assert drawn.last == sum(change for _, change in changes)
