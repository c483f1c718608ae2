"""The recovery between sessions: who gets it, on every way into a session, and only once."""

import pytest

from characters.rules.harm import HarmType, Track
from characters.services.harm import set_harm
from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.queries.recovery import preview_recovery
from sessions.rules.doom import Use
from sessions.rules.structure import SceneKind
from sessions.services.attendance import set_attendance
from sessions.services.cast import add_to_cast
from sessions.services.doom_spends import spend_doom
from sessions.services.plot_points import change_plot_points, set_plot_points
from sessions.services.recovery import Withheld
from sessions.services.resolutions.opening import attempt_recovery, open_resolution
from sessions.services.scenes import end_scene, launch_scene, open_scene
from sessions.services.sessions import end_session, start_session
from tests.sessions.conftest import fresh

ACTION, TRANSITION = SceneKind


@pytest.fixture
def hurt(gm):
    def set_stress(*characters):
        for character in characters:
            set_harm(gm, character=character, type=HarmType.STRESS, track=Track.EGO, die=D12)

    return set_stress


@pytest.fixture
def bars(gm, campaign):
    return lambda: {p.name: p.barred for p in preview_recovery(gm, campaign=campaign).results}


def stress(*characters):
    return [fresh(character).ego_stress for character in characters]


def test_a_cliffhanger_is_followed_by_healing(gm, campaign, session, fight, ada, hurt, bars):
    end_session(gm, session=session, park_scene=True)
    following = start_session(gm, campaign=campaign, time_passed=True)
    launch_scene(gm, scene=fight)
    hurt(ada)
    assert bars() == {"Ada": ""}
    open_scene(gm, session=following, kind=TRANSITION)
    assert stress(ada) == [D10]


def test_an_opening_transition_heals_only_those_who_did_not_rest(
    gm, campaign, session, ada, bo, ghoul, hurt, bars
):
    fight = open_scene(gm, session=session, kind=ACTION, characters=(ada,))
    hurt(ada, bo, ghoul)
    end_session(gm, session=session, park_scene=True)
    withhold = (Withheld(character=ghoul.pk),)
    following = start_session(gm, campaign=campaign, time_passed=True, withhold=withhold)
    assert stress(ada, bo, ghoul) == [D12, D10, D12]
    end_scene(gm, scene=fight)
    assert bars() == {"Ada": "", "Bo": "Already recovered between sessions."}
    open_scene(gm, session=following, kind=TRANSITION, characters=(ada, bo, ghoul))
    assert stress(ada, bo, ghoul) == [D10, D10, D10]
    open_scene(gm, session=following, kind=TRANSITION)
    assert stress(ada, bo, ghoul) == [D8, D8, D8]


def test_a_rest_is_forgotten_when_its_session_ends(gm, campaign, bo, hurt):
    hurt(bo)
    end_session(gm, session=start_session(gm, campaign=campaign, time_passed=True))
    open_scene(gm, session=start_session(gm, campaign=campaign), kind=TRANSITION)
    assert stress(bo) == [D8]


WAYS_IN = {
    "let in": lambda gm, scene, ada, bo: set_attendance(gm, session=scene.session, character=bo),
    "cast": lambda gm, scene, ada, bo: add_to_cast(gm, scene=scene, character=bo),
    "next Action Scene": lambda gm, scene, ada, bo: open_scene(
        gm, session=scene.session, kind=ACTION, characters=(bo,)
    ),
    "next Transition Scene": lambda gm, scene, ada, bo: open_scene(
        gm, session=scene.session, kind=TRANSITION, characters=(bo,)
    ),
    "rolled against": lambda gm, scene, ada, bo: open_resolution(
        gm, session=scene.session, actor=ada, targets=(bo,)
    ),
    "given a Plot Point": lambda gm, scene, ada, bo: change_plot_points(
        gm, session=scene.session, character=bo, change=1
    ),
    "Plot Points set": lambda gm, scene, ada, bo: set_plot_points(
        gm, session=scene.session, character=bo, spendable=3
    ),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_latecomer_rests_once_however_they_enter(
    gm, player, campaign, ada, bo, hurt, last_line, way
):
    hurt(bo)
    session = start_session(gm, campaign=campaign, attending=(ada,), time_passed=True)
    WAYS_IN[way](gm, open_scene(gm, session=session, kind=ACTION), ada, bo)
    assert stress(bo) == [D10]
    assert last_line(player).count("Bo recovers: Ego Stress d12 → d10") == 1
    for present in (False, True):
        set_attendance(gm, session=session, character=bo, present=present)
    assert stress(bo) == [D10]


@pytest.mark.parametrize("way", WAYS_IN)
def test_what_the_start_withheld_stays_withheld_from_a_latecomer(gm, campaign, ada, bo, hurt, way):
    hurt(bo)
    set_harm(gm, character=bo, type=HarmType.STRESS, track=Track.BODY, die=D8)
    withhold = (Withheld(character=bo.pk, type=HarmType.STRESS, track=Track.EGO),)
    session = start_session(
        gm, campaign=campaign, attending=(ada,), time_passed=True, withhold=withhold
    )
    scene = open_scene(gm, session=session, kind=ACTION)
    WAYS_IN[way](gm, scene, ada, bo)
    assert (fresh(bo).ego_stress, fresh(bo).body_stress) == (D12, D6)


@pytest.mark.parametrize("late", [True, False])
def test_a_rest_is_withheld_for_one_session_only(gm, campaign, ada, bo, hurt, late):
    hurt(bo)
    start = {"campaign": campaign, "time_passed": True}
    withhold = (Withheld(character=bo.pk),)
    end_session(gm, session=start_session(gm, **start, attending=(ada,), withhold=withhold))
    following = start_session(gm, **start, attending=(ada,) if late else None)
    set_attendance(gm, session=following, character=bo)
    assert stress(bo) == [D10]


def test_undoing_an_entrance_undoes_its_rest(gm, campaign, ada, bo, hurt, undo_last, last_line):
    hurt(bo)
    session = start_session(gm, campaign=campaign, attending=(ada,), time_passed=True)
    add_to_cast(gm, scene=open_scene(gm, session=session, kind=ACTION), character=bo)
    undo_last()
    assert stress(bo) == [D12]
    assert last_line().startswith("Undone: Bo enters “Scene 1”. Bo recovers: Ego Stress d12 → d10")


def test_an_npc_brought_in_has_had_its_rest(gm, campaign, ada, ghoul, hurt):
    hurt(ghoul)
    session = start_session(gm, campaign=campaign, time_passed=True)
    open_scene(gm, session=session, kind=ACTION)
    spend_doom(gm, session=session, use=Use.BRING_IN, die=D6, character=ghoul)
    assert stress(ghoul) == [D10]


def test_a_latecomers_recovery_roll_is_against_what_rest_leaves(gm, campaign, ada, bo, refused):
    set_harm(gm, character=bo, type=HarmType.TRAUMA, track=Track.EGO, die=D4)
    session = start_session(gm, campaign=campaign, attending=(ada,), time_passed=True)
    open_scene(gm, session=session, kind=TRANSITION)
    with refused("no_trauma"):
        attempt_recovery(gm, session=session, actor=bo, track=Track.EGO)
