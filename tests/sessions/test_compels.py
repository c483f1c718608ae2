"""Ada begins with 2 Plot Points and Bo with 1."""

import pytest

from characters.inputs import SheetDraft
from characters.services.sheets import save_sheet
from sessions.queries.compels import list_compels
from sessions.services import compels
from sessions.services.attendance import set_attendance
from sessions.services.plot_points import change_plot_points
from sessions.services.sessions import end_session

DEBT = "Owes the Wrong People"


@pytest.fixture
def offer(other_player, session, ada):
    """Quinn's Bo compels Ada."""
    return compels.offer_compel(
        other_player, session=session, target=ada, distinction=DEBT, terms="Take the call."
    )


@pytest.fixture
def states(gm, session):
    return lambda: [compel.state for compel in list_compels(gm, session=session).results]


def test_the_plot_point_leaves_on_offer_and_arrives_once_played_out(
    gm, player, offer, ada, bo, points, last_line, refused
):
    assert last_line() == f"Bo offers a Plot Point to compel Ada’s “{DEBT}”: Take the call."
    with refused("compel_not_accepted"):
        compels.play_out_compel(gm, compel=offer)
    compels.accept_compel(player, compel=offer)
    assert (points(ada), points(bo)) == ((2, 0), (0, 0))

    compels.play_out_compel(gm, compel=offer)
    with refused("compel_closed"):
        compels.play_out_compel(gm, compel=offer)
    assert (points(ada), points(bo)) == ((3, 0), (0, 0))


def test_rejecting_loses_both_plot_points(player, offer, ada, bo, points):
    compels.reject_compel(player, compel=offer)
    assert (points(ada), points(bo)) == ((1, 0), (0, 0))


def test_with_nothing_to_pay_only_the_gm_can_waive_a_rejection(
    gm, player, session, offer, ada, points, refused, states
):
    change_plot_points(player, session=session, character=ada, change=-2)
    with refused("not_enough_plot_points"):
        compels.reject_compel(player, compel=offer)
    with refused("forbidden"):
        compels.reject_compel(player, compel=offer, waive=True)
    assert states() == ["offered"]

    compels.reject_compel(gm, compel=offer, waive=True)
    assert (states(), points(ada)) == (["rejected"], (0, 0))


def test_a_veto_is_the_gms_to_record_and_refunds_nothing(
    gm, player, offer, ada, bo, points, refused
):
    with refused("forbidden"):
        compels.veto_compel(player, compel=offer)
    compels.veto_compel(gm, compel=offer)
    assert (points(ada), points(bo)) == ((2, 0), (0, 0))


def test_withdrawing_refunds_nothing_and_is_too_late_once_accepted(
    player, other_player, offer, bo, points, refused, undo_last
):
    with refused("forbidden"):
        compels.withdraw_compel(player, compel=offer)
    compels.accept_compel(player, compel=offer)
    with refused("compel_accepted"):
        compels.withdraw_compel(other_player, compel=offer)
    undo_last(player)
    assert compels.withdraw_compel(other_player, compel=offer).state == "withdrawn"
    assert points(bo) == (0, 0)


def test_nobody_is_held_to_terms_that_they_have_not_read(player, other_player, offer, refused):
    compels.accept_compel(player, compel=offer, version=1)
    reworded = compels.reword_compel(other_player, compel=offer, terms="Pay them tonight.")
    assert (reworded.state, reworded.terms) == ("offered", "Pay them tonight.")
    with refused("stale"):
        compels.accept_compel(player, compel=offer, version=1)
    with refused("forbidden"):
        compels.accept_compel(other_player, compel=offer)


def test_the_reserve_pays_for_the_gm(gm, session, ada, bo, points):
    compel = compels.offer_compel(gm, session=session, target=ada, distinction="never  SLEEPS")
    assert (compel.compeller, compel.distinction) == (None, "Never Sleeps")
    assert (points(ada), points(bo)) == ((2, 0), (1, 0))


def test_offers_that_the_rules_refuse(gm, player, other_player, session, offer, ada, bo, refused):
    with refused("not_enough_plot_points"):
        compels.offer_compel(other_player, session=session, target=ada, distinction=DEBT)
    with refused("self_compel"):
        compels.offer_compel(player, session=session, target=ada, distinction=DEBT)
    with refused("self_compel"):
        compels.offer_compel(gm, session=session, target=ada, compeller=ada, distinction=DEBT)
    with refused("invalid"):
        compels.offer_compel(gm, session=session, target=ada, distinction="Afraid of Geese")
    with refused("forbidden"):
        compels.offer_compel(player, session=session, target=ada, compeller=bo, distinction=DEBT)
    set_attendance(gm, session=session, character=ada, present=False)
    with refused("not_attending"):
        compels.offer_compel(gm, session=session, target=ada, distinction=DEBT)


def test_a_hidden_npcs_offer_passes_for_the_gms(gm, player, session, ada, villain, last_line):
    set_attendance(gm, session=session, character=villain)
    compels.offer_compel(gm, session=session, target=ada, compeller=villain, distinction=DEBT)
    [seen] = list_compels(player, session=session).results
    assert (seen.compeller, seen.compeller_name) == (None, "The GM")
    assert last_line(player).startswith("The GM offers")
    assert last_line(gm).startswith("Mother Tallow offers")


def test_a_secret_sheet_cannot_be_guessed_at(gm, player, session, villain, refused):
    save_sheet(gm, character=villain, sheet=SheetDraft(distinctions=("Fears Fire",)))
    type(villain).objects.filter(pk=villain.pk).update(reveal="name")
    for guess in ("Fears Fire", "Fears Water"):
        with refused("sheet_secret"):
            compels.offer_compel(player, session=session, target=villain, distinction=guess)


def test_a_mistaken_offer_can_be_undone(other_player, offer, bo, points, undo_last, states):
    undo_last(other_player)
    assert (states(), points(bo)) == ([], (1, 0))


def test_ending_the_session_offers_to_settle(gm, player, session, offer, ada, refused, states):
    compels.accept_compel(player, compel=offer)
    compels.offer_compel(gm, session=session, target=ada, distinction=DEBT)
    with refused("unsettled"):
        end_session(gm, session=session)
    end_session(gm, session=session, settle=True)
    assert states() == ["played_out", "withdrawn"]


def test_a_compel_through_the_api(api, gm, player, other_player, spectator, session, ada, points):
    path, body = f"sessions/{session.pk}/compels/", {"target": ada.pk, "distinction": DEBT}
    assert api(spectator).post(path, body).status_code == 403
    assert api(gm).post(path, body | {"distinction": ""}).status_code == 400
    compel = api(other_player).post(path, body).json()["id"]
    assert api(player).patch(f"compels/{compel}/", {"terms": "Just once."}).json()["version"] == 2
    assert api(player).post(f"compels/{compel}/accept/").json()["state"] == "accepted"
    assert api(gm).post(f"compels/{compel}/play-out/").json()["state"] == "played_out"
    assert [each["terms"] for each in api(spectator).get(path).json()["results"]] == ["Just once."]
    assert points(ada) == (3, 0)
