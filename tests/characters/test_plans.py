from dataclasses import replace

import pytest

from characters.models import Entry, Plan
from characters.models.entries import sheet_of
from characters.queries.building import get_plan
from characters.rules.entries import EntryKind, fresh, mapped
from characters.rules.planning import rebased
from characters.rules.sheet import Aptitude
from characters.services.advances import award_advances
from characters.services.edits import add_distinction, set_aptitude, set_starting_plot_points
from characters.services.entries import add_entry, edit_entry, remove_entry
from characters.services.plans import buy_plan
from dice.rules.ladder import D4, D6, D8, D10
from tests.characters.sheets import EXAMPLE


def entry_id(name):
    return Entry.objects.get(name=name).pk


def planned(member, character):
    character.refresh_from_db()
    return [(d.label, d.advances) for d in get_plan(member, character=character).differences]


def test_a_plan_overspends_and_is_bought_in_one_step(gm, player, hunter, refused):
    edit_entry(player, character=hunter, entry=entry_id("Melee"), die=D10, plan=True)
    add_entry(player, character=hunter, kind=EntryKind.ABILITY_SET, name="Pact", plan=True)
    pact = get_plan(player, character=hunter).sheet.ability_sets[-1].id
    add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="Fire", parent=pact, plan=True)
    assert planned(player, hunter) == [
        ("Melee d8 → d10", 2),
        ("Added Ability Set: Pact", 2),
        ("Added Fire d6", 2),
    ]
    with refused("not_enough_advances"):
        buy_plan(player, character=hunter)
    assert fresh(sheet_of(hunter)) == EXAMPLE

    award_advances(gm, character=hunter, advances=6)
    wanted = fresh(get_plan(player, character=hunter).sheet)
    assert fresh(sheet_of(buy_plan(player, character=hunter))) == wanted
    assert not Plan.objects.exists()
    with refused("nothing_planned"):
        buy_plan(player, character=hunter)


def test_a_plan_keeps_up_with_the_real_sheet(gm, player, hunter):
    award_advances(gm, character=hunter, advances=10)
    set_aptitude(player, character=hunter, aptitude=Aptitude.SMARTS, die=D8, plan=True)
    add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="Fire", die=D8, plan=True)
    remove_entry(player, character=hunter, entry=entry_id("Gear"), plan=True)

    add_distinction(gm, character=hunter, text="Marked")
    set_aptitude(gm, character=hunter, aptitude=Aptitude.PSYCHE, die=D6)
    edit_entry(gm, character=hunter, entry=entry_id("Night Shift"), name="Late Shift")
    add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="Fire", die=D6)
    assert planned(player, hunter) == [
        ("Smarts d4 → d8", 4),
        ("Fire d6 → d8", 2),
        ("Dropped Limit: Gear", 1),
    ]


def test_a_plan_outlives_the_renumbering_of_an_import(player, hunter):
    edit_entry(player, character=hunter, entry=entry_id("Stamina"), die=D8, plan=True)
    plan = Plan.objects.get()
    renumbered = mapped(plan.base, lambda entry: replace(entry, id=entry.id + 1))
    assert fresh(rebased(plan.base, plan.sheet, renumbered)) == fresh(plan.sheet)


def test_a_plan_is_private_and_can_be_dropped(api, campaign, player, other_player, hunter):
    path = f"characters/{hunter.pk}/plan/"
    api(player).put(f"{path}sheet/", {"starting_plot_points": 4})
    assert api(player).get(path).json()["advances"] == {"applied": 31, "unspent": -6}
    assert api(other_player).get(path).status_code == 403
    assert api(other_player).get(f"campaigns/{campaign.pk}/events/").json()["results"] == []
    api(player).delete(path)
    assert api(player).get(path).json()["differences"] == []


def test_a_step_is_done_once_the_real_sheet_passes_it(gm, player, hunter):
    award_advances(gm, character=hunter, advances=30)
    for plan, die, rating in ((True, D6, 3), (False, D10, 4)):
        edit = {"character": hunter, "plan": plan}
        set_aptitude(player, **edit, aptitude=Aptitude.SMARTS, die=die)
        edit_entry(player, **edit, entry=entry_id("Stamina"), die=die.stepped(1))
        add_entry(player, **edit, kind=EntryKind.ABILITY, name="Fire", die=die.stepped(-1))
        set_starting_plot_points(player, **edit, rating=rating)
    assert planned(player, hunter) == []


def test_a_planned_ability_that_was_bought_smaller_is_still_to_be_raised(gm, player, hunter):
    award_advances(gm, character=hunter, advances=1)
    add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="Fire", die=D6, plan=True)
    add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="Fire", die=D4)
    assert planned(player, hunter) == [("Fire d4 → d6", 1)]


@pytest.mark.parametrize("page", ["", "history/"])
def test_the_sheet_and_history_show_ones_own_plan(client_of, player, other_player, hunter, page):
    def mentions_plan(viewer):
        return "Smarts d4 → d6" in client_of(viewer).get(f"/characters/{hunter.pk}/{page}").text

    assert not mentions_plan(player)
    set_aptitude(player, character=hunter, aptitude=Aptitude.SMARTS, die=D6, plan=True)
    assert (mentions_plan(player), mentions_plan(other_player)) == (True, False)
