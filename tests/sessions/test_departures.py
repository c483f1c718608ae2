"""Characters who retire, vanish or change hands while the table is in mid-play."""

import pytest
from django.urls import reverse

from campaigns.live.screens import Snapshot
from characters.rules.harm import Status
from characters.rules.reveals import Reveal
from characters.services import roster
from characters.services.characters import create_character, reveal_character
from characters.services.harm import set_status
from dice.rules.ladder import D8
from sessions.models.plot_points import purses
from sessions.rules.resolution.effects import EffectKind
from sessions.rules.structure import SceneKind
from sessions.services.attendance import set_attendance
from sessions.services.cast import remove_from_cast, reveal_npcs
from sessions.services.compels import offer_compel
from sessions.services.panels import pass_turn
from sessions.services.resolutions import effects, pools, rolls
from sessions.services.resolutions.closing import close_resolution
from sessions.services.resolutions.opening import open_resolution
from sessions.services.scenes import open_scene
from sessions.services.sessions import end_session, start_session
from sessions.views.table import table_screen
from tests.sessions.conftest import fresh

DEPARTURES = {
    "retires": lambda gm, who, fight: roster.retire_character(gm, character=who),
    "is deleted": lambda gm, who, fight: roster.delete_character(gm, character=who),
    "is hidden": lambda gm, who, fight: reveal_character(gm, character=who, reveal=Reveal.HIDDEN),
    "changes hands": lambda gm, who, _: roster.hand_over_character(gm, character=who, member=gm),
    "goes home": lambda gm, who, fight: set_attendance(
        gm, session=fight.session, character=who, present=False
    ),
    "leaves the Scene": lambda gm, who, fight: remove_from_cast(gm, scene=fight, character=who),
}


@pytest.fixture
def screens(gm, player, other_player, spectator):
    """What the GM, Ada's player, Bo's player and a spectator are shown."""
    viewers = (gm, player, other_player, spectator)
    return lambda: [str(table_screen(viewer, Snapshot())) for viewer in viewers]


@pytest.fixture
def blow(gm, player, session, fight, ada, bo):
    """Ada has the turn, is compelled, and has rolled against Bo."""
    pass_turn(gm, scene=fight, character=ada)
    offer_compel(gm, session=session, target=ada, distinction="Never Sleeps")
    blow = open_resolution(player, session=session, actor=ada, targets=(bo,), roll=False)
    return rolls.call_out(player, resolution=blow, total=3, effect=D8)


@pytest.mark.parametrize("leaver", ["ada", "bo"])
@pytest.mark.parametrize("how", DEPARTURES)
def test_the_gm_can_always_play_on(
    request, client_of, gm, player, session, fight, blow, ghoul, screens, how, leaver
):
    DEPARTURES[how](gm, request.getfixturevalue(leaver), fight)
    assert f"card-{blow.pk}" in screens()[0]
    pools.stand_aside(gm, resolution=blow)
    assert "Success!" in screens()[0]
    close_resolution(gm, resolution=blow)
    pass_turn(gm, scene=fight, character=ghoul)
    assert all("Ghoul</bdi>’s turn" in screen for screen in screens())
    end_session(gm, session=session, settle=True)
    assert {purse.total for purse in purses(session.pk).values()} == {0}
    assert client_of(player).get(reverse("recap", args=[session.pk])).status_code == 200


def test_hiding_someone_takes_their_name_off_every_other_screen(gm, fight, blow, ada, screens):
    DEPARTURES["is hidden"](gm, ada, fight)
    assert ["Ada" in screen for screen in screens()] == [True, True, False, False]
    assert "Someone" in screens()[2]


def test_a_new_owner_takes_over_the_roll_and_the_turn(
    gm, player, other_player, fight, blow, ada, ghoul, refused
):
    roster.hand_over_character(player, character=ada, member=other_player)
    pools.stand_aside(other_player, resolution=blow)
    with refused("forbidden"):
        effects.aim_effect(player, resolution=blow, kind=EffectKind.STRESS)
    with refused("forbidden"):
        pass_turn(player, scene=fight, character=ghoul)
    effects.aim_effect(other_player, resolution=blow, kind=EffectKind.STRESS)
    assert pass_turn(other_player, scene=fight, character=ghoul).turn == ghoul


def test_settling_a_session_says_what_landed(gm, player, session, blow, bo, last_line):
    pools.stand_aside(gm, resolution=blow)
    effects.aim_effect(player, resolution=blow, kind=EffectKind.STRESS)
    end_session(gm, session=session, settle=True)
    assert fresh(bo).body_stress == D8
    assert last_line().startswith("The d8 Body Stress for Bo lands. Session 1 ends")


def test_a_fallen_hunter_makes_way_for_a_successor(gm, player, session, fight, ada, bo, screens):
    set_status(gm, character=ada, status=Status.REMOVED)
    assert "You have no hunter in play." in screens()[1]
    heir = roster.replace_character(player, character=ada, name="Cy")
    assert "is at the door" in screens()[1]
    set_attendance(gm, session=session, character=heir)
    assert f"pool-{heir.pk}" in screens()[1]
    after = open_scene(gm, session=session, kind=SceneKind.TRANSITION)
    assert {member.character for member in after.cast.all()} == {bo, heir}


def test_a_retired_hunter_does_not_roll_their_way_in(gm, player, campaign, ada, refused):
    roster.retire_character(player, character=ada)
    session = start_session(gm, campaign=campaign)
    with refused("retired"):
        open_resolution(player, session=session, actor=ada)


def test_a_pack_is_revealed_in_one_entry(
    gm, player, campaign, session, villain, ghoul, last_line, undo_last, refused
):
    rat = create_character(gm, campaign=campaign, name="Rat", npc=True, hidden=True)
    reveal_npcs(gm, session=session, characters=(rat, villain, ghoul), reveal=Reveal.NAME)
    assert last_line(player) == "Out of the dark: Rat and Mother Tallow."
    assert [fresh(npc).reveal for npc in (rat, villain, ghoul)] == ["name", "name", "sheet"]
    undo_last()
    assert (fresh(rat).hidden, "Rat" in last_line(player)) == (True, False)
    with refused("invalid"):
        reveal_npcs(gm, session=session)
