import pytest

from campaigns.models import Event
from campaigns.rules import Phase
from campaigns.services.undo import undo
from characters.models.advances import advances_of
from characters.models.entries import sheet_of
from characters.rules.harm import HarmType, Track
from characters.services.characters import create_character
from characters.services.harm import set_harm
from dice.rules.ladder import D6, D8, D10
from sessions.models.sessions import live_session
from sessions.queries.sessions import get_session
from sessions.rules.structure import SceneKind, SceneState
from sessions.services.attendance import set_attendance, set_invokes
from sessions.services.plot_points import change_plot_points
from sessions.services.scenes import launch_scene, open_scene
from sessions.services.sessions import (
    end_session,
    label_session,
    pause_session,
    resume_session,
    start_session,
)
from tests.sessions.conftest import fresh


def unspent(*characters):
    return [advances.unspent for advances in map(advances_of(characters).get, ids(characters))]


def ids(characters):
    return tuple(character.pk for character in characters)


def test_starting_deals_everyone_their_rating(campaign, shown, points, ada, bo, last_line):
    assert (points(ada), points(bo), shown().doom) == ((2, 0), (1, 0), (D6, D6))
    assert fresh(ada).has_played
    assert fresh(campaign).phase is Phase.IN_SESSION
    assert last_line() == "Session 1 begins. Plot Points and invokes are reset for Ada and Bo."


def test_one_session_runs_at_a_time(gm, campaign, session, refused):
    with refused("session_live"):
        start_session(gm, campaign=campaign)


def test_undoing_the_start_leaves_no_session(gm, campaign, session, undo_last):
    undo_last()
    assert live_session(campaign.pk) is None
    assert start_session(gm, campaign=campaign).number == 1


def test_the_next_session_resets_plot_points_and_invokes(gm, campaign, session, ada):
    change_plot_points(gm, session=session, character=ada, change=5)
    set_invokes(gm, vocation=ada.entries.get(name="Occultist"), left=0)
    label_session(gm, session=session, title="Wake", story="The Tallow Works")
    end_session(gm, session=session)
    second = get_session(gm, session=start_session(gm, campaign=campaign, attending=(ada,)))
    assert [(held.character, held.spendable) for held in second.plot_points] == [(ada.pk, 2)]
    assert sheet_of(ada).vocations[0].invokes_left == 2
    assert (second.number, second.title, second.story) == (2, "", "The Tallow Works")


def test_a_latecomer_is_dealt_in_once(gm, campaign, player, session, points):
    late = create_character(player, campaign=campaign, name="Cy")
    set_attendance(gm, session=session, character=late)
    change_plot_points(player, session=session, character=late, change=-1)
    set_attendance(gm, session=session, character=late, present=False)
    set_attendance(gm, session=session, character=late)
    assert points(late) == (0, 0)


def test_a_latecomer_catches_up_with_the_party(gm, campaign, ada, bo):
    set_harm(gm, character=bo, type=HarmType.STRESS, track=Track.EGO, die=D10)
    session = start_session(gm, campaign=campaign, attending=(ada,), time_passed=True)
    scene = open_scene(gm, session=session, kind=SceneKind.ACTION)
    set_attendance(gm, session=session, character=bo)
    assert (fresh(bo).ego_stress, scene.cast.count()) == (D8, 2)


def test_pausing_resets_and_awards_nothing(gm, session, ada, points):
    before = unspent(ada)
    change_plot_points(gm, session=session, character=ada, change=1)
    assert pause_session(gm, session=session).state == "paused"
    assert resume_session(gm, session=session).state == "running"
    assert (points(ada), unspent(ada)) == ((3, 0), before)


def test_ending_twice_awards_once(gm, session, fight, ada, bo, points, refused, last_line):
    before = unspent(ada, bo)
    end_session(gm, session=session)
    with refused("session_ended"):
        end_session(gm, session=session)
    assert unspent(ada, bo) == [before[0] + 1, before[1] + 1]
    assert (points(ada), fresh(fight).state) == ((0, 0), SceneState.ENDED)
    assert last_line().endswith("Ada and Bo each earn 1 Advance.")


@pytest.mark.parametrize("how", ["withheld", "left early"])
def test_the_advance_is_only_for_those_who_earn_it(gm, session, ada, bo, how):
    before = unspent(ada, bo)
    if how == "left early":
        set_attendance(gm, session=session, character=bo, present=False)
    end_session(gm, session=session, withhold=(bo,) if how == "withheld" else ())
    assert unspent(ada, bo) == [before[0] + 1, before[1]]


def test_play_cannot_be_undone_after_its_session(gm, session, ada, refused):
    change_plot_points(gm, session=session, character=ada, change=1)
    gift = Event.objects.latest("seq")
    end_session(gm, session=session)
    with refused("final"):
        undo(gm, event=gift)


def test_a_cliffhanger_resumes_with_those_who_came(gm, campaign, session, fight, ada, ghoul):
    end_session(gm, session=session, park_scene=True)
    second = start_session(gm, campaign=campaign, attending=(ada,))
    launch_scene(gm, scene=fight)
    assert get_session(gm, session=second).attending == (ada.pk, ghoul.pk)
    assert {member.character for member in fight.cast.all()} == {ada, ghoul}


@pytest.mark.parametrize("time_passed", [True, False])
def test_time_between_sessions_gives_one_recovery_at_most(gm, campaign, bo, ghoul, time_passed):
    for hurt in (bo, ghoul):
        set_harm(gm, character=hurt, type=HarmType.STRESS, track=Track.EGO, die=D10)
    session = start_session(gm, campaign=campaign, time_passed=time_passed)
    assert fresh(bo).ego_stress == fresh(ghoul).ego_stress == (D8 if time_passed else D10)
    open_scene(gm, session=session, kind=SceneKind.TRANSITION, characters=(bo, ghoul))
    assert fresh(bo).ego_stress == fresh(ghoul).ego_stress == D8
