"""An undo that later play stands in the way of."""

import pytest

from campaigns.models import Event
from campaigns.services.undo import undo
from characters.rules.harm import HarmType, Track
from characters.services.harm import set_harm
from dice.rules.ladder import D6, D8
from sessions.models.scenes import Panel
from sessions.models.sessions import live_session
from sessions.rules.structure import SceneKind
from sessions.rules.traits import Duration, TraitKind
from sessions.services.cast import add_to_cast, remove_from_cast
from sessions.services.compels import offer_compel
from sessions.services.notes import write_note
from sessions.services.plot_points import change_plot_points
from sessions.services.resolutions.opening import open_resolution
from sessions.services.scenes import open_scene
from sessions.services.traits import buy_asset, edit_trait, place_trait, remove_trait
from tests.sessions.conftest import fresh


def newest():
    return Event.objects.latest("seq")


@pytest.fixture
def why_not(refused):
    def message(by, entry, code="undo_blocked"):
        with refused(code) as refusal:
            undo(by, event=entry)
        return refusal.value.message

    return message


def test_a_sessions_start_is_undone_only_after_its_play(gm, campaign, session, ada, why_not):
    start = newest()
    open_scene(gm, session=session, kind=SceneKind.ACTION, title="The Cellar")
    opened = newest()
    offer_compel(gm, session=session, target=ada, distinction="Never Sleeps")
    offered = newest()
    write_note(gm, campaign=campaign, title="Unrelated")

    assert why_not(gm, start) == (
        "That cannot be undone, because later entries depend on the session. Undo this first: "
        "The GM offers a Plot Point to compel Ada’s “Never Sleeps”."
    )
    undo(gm, event=offered)
    assert "Undo this first: The Action Scene “The Cellar” opens" in why_not(gm, start)
    undo(gm, event=opened)
    undo(gm, event=start)
    assert live_session(campaign.pk) is None


def test_an_undone_roll_does_not_block_the_start(gm, campaign, villain, session, ada, why_not):
    start = newest()
    open_resolution(gm, session=session, actor=ada, targets=(villain,))
    roll = newest()
    assert "Undo this first: Ada" in why_not(gm, start)
    undo(gm, event=roll)
    undo(gm, event=start)
    assert live_session(campaign.pk) is None


def test_a_scene_with_a_roll_in_it_is_undone_in_order(gm, campaign, session, ada, why_not):
    start = newest()
    open_scene(gm, session=session, kind=SceneKind.ACTION)
    opened = newest()
    open_resolution(gm, session=session, actor=ada)
    roll = newest()
    assert "Undo this first: Ada" in why_not(gm, opened)
    for entry in (roll, opened, start):
        undo(gm, event=entry)
    assert live_session(campaign.pk) is None
    assert not Panel.objects.exists()


def test_a_character_is_unmade_only_after_the_entries_that_use_them(gm, campaign, ghoul, why_not):
    made = newest()
    held = {"kind": TraitKind.ASSET, "duration": Duration.LASTING}
    place_trait(gm, campaign=campaign, label="Shroud", character=ghoul, **held)
    assert "Undo this first: Ghoul has the Asset Shroud" in why_not(gm, made)
    undo(gm, event=newest())
    undo(gm, event=made)
    assert fresh(ghoul).deleted


def test_it_names_the_entry_that_changed_the_same_thing(gm, session, ada, why_not):
    entries = []
    for track, die in ((Track.BODY, D6), (Track.BODY, D8), (Track.EGO, D6)):
        set_harm(gm, character=ada, type=HarmType.STRESS, track=track, die=die)
        entries.append(newest())
    assert "Body Stress d6 → d8" in why_not(gm, entries[0]).partition("Undo this first:")[2]


def test_it_names_the_spend_of_a_gift(gm, player, session, ada, bo, why_not):
    change_plot_points(gm, session=session, character=ada, change=1)
    gift = newest()
    change_plot_points(player, session=session, character=ada, change=-3)
    change_plot_points(gm, session=session, character=bo, change=-1)
    message = why_not(gm, gift, "not_enough_plot_points")
    assert message.endswith("Undo this first: Ada spends 3 Plot Points.")


def test_it_names_the_entry_that_removed_or_replaced_a_row(gm, campaign, fight, ghoul, why_not):
    smoke = place_trait(gm, campaign=campaign, kind=TraitKind.COMPLICATION, label="Smoke")
    placed = newest()
    remove_trait(gm, trait=smoke)
    remove_from_cast(gm, scene=fight, character=ghoul)
    left = newest()
    add_to_cast(gm, scene=fight, character=ghoul)
    assert why_not(gm, placed).endswith("first: The Complication Smoke is gone.")
    assert why_not(gm, left).endswith("first: Ghoul enters “The Cellar”.")


def test_a_player_is_told_only_of_entries_that_they_may_read(gm, player, session, ada, why_not):
    crowbar = buy_asset(player, session=session, character=ada, label="Crowbar")
    bought = newest()
    edit_trait(gm, trait=crowbar, die=D8)
    assert "Ask the GM to undo this first: Ada’s Asset Crowbar is now d8" in why_not(player, bought)
    Event.objects.filter(pk=newest().pk).update(audience="gm")
    assert why_not(player, bought).endswith("has a different die now. Ask the GM.")
