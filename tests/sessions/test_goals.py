import pytest
from django.urls import reverse

from characters.inputs import SheetDraft
from characters.models import Entry
from characters.queries.characters import get_character
from characters.rules.harm import HarmType, Track, Tracks
from characters.services.harm import set_harm
from characters.services.sheets import save_sheet
from dice.rules.ladder import D6, D8, D10
from sessions.queries.goals import list_goals, list_open_claims
from sessions.rules.structure import SceneKind
from sessions.services.goals import claim_goal, decline_goal, grant_goal
from sessions.services.scenes import open_scene
from sessions.services.sessions import end_session, start_session
from tests.sessions.conftest import fresh


@pytest.fixture
def goal(gm, ada):
    """`goal("An Advance", "once")` gives Ada that one Goal."""

    def write(reward="A Plot Point", frequency="session"):
        goals = [{"name": "Settle a debt", "reward": reward, "frequency": frequency}]
        sheet = SheetDraft.model_validate({"milestone_sets": [{"name": "Debts", "goals": goals}]})
        save_sheet(gm, character=ada, sheet=sheet)
        return Entry.objects.get(character=ada, kind="goal")

    return write


@pytest.fixture
def sheet(gm, ada):
    return lambda: get_character(gm, character=fresh(ada))


def test_a_claim_pays_only_when_granted_and_only_once(
    gm, player, session, ada, goal, points, last_line, refused
):
    claim = claim_goal(player, goal=goal())
    assert points(ada) == (2, 0)
    with refused("forbidden"):
        grant_goal(player, claim=claim)
    grant_goal(gm, claim=claim)
    with refused("claim_closed"):
        grant_goal(gm, claim=claim)
    assert points(ada) == (3, 0)
    assert last_line() == "Ada meets the Goal “Settle a debt”. Reward: gain 1 Plot Point."


def test_only_its_player_claims_and_only_in_a_session(
    gm, player, other_player, campaign, goal, refused
):
    entry = goal()
    with refused("no_session"):
        claim_goal(player, goal=entry)
    start_session(gm, campaign=campaign)
    with refused("forbidden"):
        claim_goal(other_player, goal=entry)
    with refused("forbidden"):
        claim_goal(player, goal=entry, grant=True)
    with refused("invalid"):
        claim_goal(player, goal=entry.parent)


@pytest.mark.parametrize(
    ("frequency", "spent"),
    [("scene", [True, False, False]), ("session", [True, True, False]), ("once", [True] * 3)],
)
def test_the_frequency_is_kept(gm, player, campaign, session, fight, ada, goal, frequency, spent):
    claim_goal(gm, goal=goal(frequency=frequency), grant=True)
    seen = [list_goals(player, character=ada).results[0].spent]
    open_scene(gm, session=session, kind=SceneKind.ACTION)
    seen.append(list_goals(player, character=ada).results[0].spent)
    end_session(gm, session=session)
    start_session(gm, campaign=campaign)
    seen.append(list_goals(player, character=ada).results[0].spent)
    assert seen == spent


def test_a_waiting_claim_counts_and_a_declined_one_does_not(
    gm, player, session, ada, goal, refused, points
):
    entry = goal()
    first = claim_goal(player, goal=entry)
    with refused("goal_spent"):
        claim_goal(player, goal=entry)
    decline_goal(gm, claim=first)
    grant_goal(gm, claim=claim_goal(player, goal=entry))
    claim_goal.overriding(gm, goal=entry, grant=True)
    assert points(ada) == (4, 0)


def test_an_asset_reward(gm, session, ada, goal, shown):
    claim_goal(gm, goal=goal("A d6 Asset"), grant=True)
    [asset] = shown().traits
    assert (asset.label, asset.die, asset.character) == ("Settle a debt", D6, ada.pk)


@pytest.mark.parametrize(("track", "left"), [(Track.BODY, Tracks(ego=D10)), (None, Tracks(D6))])
def test_clearing_the_chosen_stress_or_else_the_worse(gm, session, ada, goal, sheet, track, left):
    set_harm(gm, character=ada, type=HarmType.STRESS, track=Track.BODY, die=D6)
    set_harm(gm, character=ada, type=HarmType.STRESS, track=Track.EGO, die=D10)
    claim_goal(gm, goal=goal("Clear a Stress track"), track=track, grant=True)
    assert sheet().stress == left


def test_one_undo_takes_a_whole_reward_back(gm, session, ada, goal, sheet, points, undo_last):
    set_harm(gm, character=ada, type=HarmType.TRAUMA, track=Track.EGO, die=D8)
    claim_goal(gm, goal=goal("A Plot Point and a Trauma stepped down"), grant=True)
    assert (sheet().trauma.ego, points(ada)) == (D6, (3, 0))
    undo_last()
    assert (sheet().trauma.ego, points(ada)) == (D8, (2, 0))
    assert not list_goals(gm, character=ada).results[0].spent


def test_a_set_retires_with_two_unspent_advances(gm, player, session, ada, goal, sheet, refused):
    entry, before = goal("Two Advances, and the set retires", "scene"), sheet().advances
    claim_goal(gm, goal=entry, grant=True)
    assert (sheet().advances.unspent, sheet().advances.applied) == (
        before.unspent + 2,
        before.applied,
    )
    assert list_goals(player, character=ada).results == ()
    with refused("set_retired"):
        claim_goal(player, goal=entry)


def test_the_goals_menu_says_that_a_set_has_retired(client_of, gm, player, session, goal):
    claim_goal(gm, goal=goal("Two Advances, and the set retires"), grant=True)
    page = client_of(player).get(reverse("table", args=[gm.campaign_id])).text
    assert ("Milestone Set has retired" in page, "No Goals yet" in page) == (True, False)


def test_a_reward_of_the_tables_own_is_only_logged(gm, session, goal, last_line):
    claim_goal(gm, goal=goal("A favour from the river"), grant=True)
    assert last_line().endswith("Reward: A favour from the river.")


def test_a_claim_outlasts_its_session_and_pays_in_the_next(
    api, gm, player, campaign, session, ada, goal, refused
):
    claim = claim_goal(player, goal=goal())
    end_session(gm, session=session)
    with refused("no_session"):
        grant_goal(gm, claim=claim)
    following = start_session(gm, campaign=campaign)
    assert [each.id for each in list_open_claims(gm, campaign=campaign).results] == [claim.pk]
    grant_goal(gm, claim=claim)
    assert api(gm).get(f"sessions/{following.pk}/").json()["plot_points"][0]["spendable"] == 3


def test_editing_the_sheet_does_not_change_a_claim(gm, player, session, ada, goal, points):
    claim = claim_goal(player, goal=goal())
    save_sheet(player, character=ada, sheet=SheetDraft(milestone_sets=()))
    grant_goal(gm, claim=claim)
    assert points(ada) == (3, 0)


def test_a_goal_through_the_api(api, gm, player, session, ada, goal):
    goal("An Advance")
    [listed] = api(player).get(f"characters/{ada.pk}/milestones/").json()["results"]
    claim = api(player).post(f"milestones/{listed['id']}/claims/").json()
    assert (claim["state"], claim["reward"]) == ("claimed", "gain 1 Advance")
    assert api(gm).post(f"claims/{claim['id']}/grant/").json()["state"] == "granted"
    assert api(player).post(f"milestones/{listed['id']}/claims/").status_code == 409
