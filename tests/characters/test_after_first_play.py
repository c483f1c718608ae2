"""What a player may change alone once their hunter has been played."""

import pytest
from playwright.sync_api import expect

from characters.models import Entry
from characters.queries.building import get_plan
from characters.rules.entries import EntryKind
from characters.rules.operations import Operation, Verb
from characters.rules.sheet import Ability, AbilitySet, Limit, Sheet
from characters.services.advances import award_advances
from characters.services.catalogue import decline_ability
from characters.services.entries import add_entry, edit_entry, remove_entry, set_mechanics
from characters.services.plans import buy_plan
from dice.rules.ladder import D6, D8
from tests.browser import PHONE
from tests.characters.factories import CharacterFactory


def entry_id(name):
    return Entry.objects.get(name=name).pk


@pytest.fixture
def hunter(gm, player):
    hunter = CharacterFactory(owner=player, name="Mara", has_played=True)
    return award_advances(gm, character=hunter, advances=10)


def test_only_the_gm_empties_a_limit(gm, player, hunter, refused):
    gear = {"character": hunter, "entry": entry_id("Gear")}
    edit_entry(gm, **gear, text="It can be taken away.")
    set_mechanics(gm, **gear, cost=0, operations=(Operation(Verb.SHUT_DOWN),))

    with refused("needs_gm"):
        edit_entry(player, **gear, text="")
    with refused("needs_gm"):
        set_mechanics(player, **gear, cost=0, operations=())


def test_a_player_rewords_a_limit_and_adds_to_its_mechanics(gm, player, hunter):
    gear = {"character": hunter, "entry": entry_id("Gear")}
    operations = (Operation(Verb.SHUT_DOWN), Operation(Verb.GAIN_PLOT_POINT))
    edit_entry(gm, **gear, text="It can be takn away.")
    set_mechanics(gm, **gear, cost=0, operations=operations[:1])

    edit_entry(player, **gear, text="It can be taken away.")
    set_mechanics(player, **gear, cost=0, operations=operations)
    limit = Entry.objects.get(name="Gear")
    assert (limit.text, limit.operations) == ("It can be taken away.", operations)


def test_a_sheet_with_namesakes_is_sent_back_unchanged(api, gm, player):
    namesakes = AbilitySet(
        "Gifts",
        abilities=(Ability("Séance", D8), Ability("Seance", D6)),
        limits=(Limit("Can't Lie", text="Ever."), Limit("Can’t Lie")),
    )
    sheet = Sheet(distinctions=("Naïve", "naive"), ability_sets=(namesakes,))
    hunter = CharacterFactory(owner=player, sheet=sheet, has_played=True)
    decline_ability(gm, campaign=gm.campaign, name="Séance")
    players, path = api(player), f"characters/{hunter.pk}/"
    held = players.get(path).json()["sheet"]

    for sent in (held, players.get(f"{path}export/").json()["sheet"]):
        assert players.put(f"{path}sheet/", sent).status_code == 200
    assert players.get(path).json()["sheet"] == held


def test_a_plan_with_a_new_limit_is_offered_only_to_the_gm(client_of, gm, player, hunter, refused):
    add_entry(player, character=hunter, kind=EntryKind.LIMIT, name="Thirsty", plan=True)
    with refused("needs_gm") as refusal:
        buy_plan(player, character=hunter)
    assert get_plan(player, character=hunter).obstacle == refusal.value.message

    players, gms = (client_of(who).get(f"/characters/{hunter.pk}/plan/") for who in (player, gm))
    assert "need the GM" in players.text
    assert ("Buy the plan" in players.text, "Buy the plan" in gms.text) == (False, True)


@pytest.fixture
def declined(gm, player, hunter):
    add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="Omnipotence", die=D6)
    decline_ability(gm, campaign=gm.campaign, name="Omnipotence", reason="Too broad.")
    return {"character": hunter, "entry": entry_id("Omnipotence")}


def test_a_declined_ability_is_marked_for_its_player(client_of, player, other_player, declined):
    path = f"/characters/{declined['character'].pk}/"
    own, others = (client_of(who).get(path).text for who in (player, other_player))
    assert own.count("Declined by the GM") == 1
    assert ("Too broad." in own, "Too broad." in others) == (True, False)


def test_a_declined_ability_is_renamed_but_not_raised(player, declined, refused):
    with refused("declined"):
        edit_entry(player, **declined, die=D8)
    edit_entry(player, **declined, name="Sorcery")
    edit_entry(player, **declined, die=D8)
    assert Entry.objects.get(name="Sorcery").die is D8


def test_a_declined_ability_is_refunded_but_not_bought_again(api, player, declined, refused):
    hunter = remove_entry(player, **declined)
    assert api(player).get(f"characters/{hunter.pk}/").json()["advances"]["unspent"] == 10
    with refused("declined"):
        add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="omnipotence", die=D8)


def test_the_builder_renames_a_declined_ability(open_page, player, declined):
    page = open_page(player, f"/characters/{declined['character'].pk}/build/", PHONE)
    ability = page.locator(f"#entry-{declined['entry']}")
    expect(ability.get_by_role("button", name="Omnipotence d8")).to_have_class("barred")

    ability.get_by_label("Rename the declined Ability").fill("Sorcery")
    page.keyboard.press("Enter")
    expect(ability.get_by_role("heading")).to_contain_text("Sorcery")
    expect(ability).not_to_contain_text("Declined")
