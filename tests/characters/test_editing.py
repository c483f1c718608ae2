from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.inputs import SheetDraft
from characters.models import Entry
from characters.models.entries import sheet_of, sheets_of
from characters.queries.characters import SavedSheet
from characters.rules.entries import EntryKind, fresh, walk
from characters.rules.growth import Advances
from characters.rules.offers import Purse
from characters.rules.operations import Operation, Verb
from characters.rules.sheet import Ability, AbilitySet, Limit
from characters.services.edits import reword_distinction
from characters.services.entries import add_entry, edit_entry, set_mechanics
from characters.services.sheets import save_sheet
from dice.rules.ladder import D4, D6, D12
from tests.characters.factories import CharacterFactory
from tests.characters.sheets import EXAMPLE


def entry(name):
    return Entry.objects.get(name=name)


def test_a_sheet_comes_back_as_it_was_stored(hunter):
    assert fresh(sheet_of(hunter)) == EXAMPLE


def test_a_sheet_can_be_walked_with_or_without_its_version():
    assert list(walk(SavedSheet(**vars(EXAMPLE)))) == list(walk(EXAMPLE)) != []


def test_queries_do_not_grow_with_the_sheet(api, client_of, gm, player):
    def queries_for(sets):
        abilities = tuple(Ability(f"Gift {n}") for n in range(sets + 1))
        sheet = replace(EXAMPLE, ability_sets=(AbilitySet("Kit", abilities),) * sets)
        character = CharacterFactory(owner=player, sheet=sheet, budget=500)
        first, second = sheet_of(character).ability_sets[0].abilities[:2]
        path, client, browser = f"characters/{character.pk}/", api(player), client_of(player)
        with CaptureQueriesContext(connection) as queries:
            answers = [
                client.get(path),
                client.patch(f"{path}entries/", {"entry": second.id, "die": 8}),
                client.post(f"{path}entries/", {"kind": "sfx", "name": "Boost"}),
                client.post(f"{path}entries/remove/", {"entry": first.id}),
                client.get(f"{path}ledger/"),
                browser.get(f"/{path}build/"),
                browser.get(f"/{path}plan/"),
            ]
        assert {answer.status_code for answer in answers} == {200}
        return len(queries)

    assert queries_for(1) == queries_for(6)


def test_any_number_of_sheets_load_in_one_query(player, django_assert_num_queries):
    party = CharacterFactory.create_batch(3, owner=player)
    with django_assert_num_queries(1):
        assert [fresh(sheet) for sheet in sheets_of(party).values()] == [EXAMPLE] * 3


def test_the_catalogue_spells_a_name_and_supplies_mechanics(player):
    mara = CharacterFactory(owner=player, sheet=None)
    add_entry(player, character=mara, kind=EntryKind.SFX, name="second  CHANCE")
    (talents,) = sheet_of(mara).ability_sets
    assert (talents.sfx[0].name, talents.sfx[0].cost) == ("Second Chance", 1)
    assert [operation.phrase for operation in talents.sfx[0].operations] == ["reroll the pool"]


def test_long_text_in_any_script_is_kept_whole(player, hunter):
    text = "يستدعي الظلال 👻 <script>\n影を呼ぶ\n\n" * 1000 + "."
    edit_entry(player, character=hunter, entry=entry("Boost").pk, text=text)
    assert entry("Boost").text == text


def test_a_put_keeps_ids_and_the_state_of_play_and_takes_a_new_order(player, hunter):
    Entry.objects.filter(name="Melee").update(shut_down=True)
    first, second = sheet_of(hunter).ability_sets
    draft = SheetDraft(ability_sets=[{"id": second.id}, {"name": first.name, "shut_down": True}])
    save_sheet(player, character=hunter, sheet=draft)
    assert sheet_of(hunter).ability_sets == (second, first)


@pytest.mark.parametrize(
    ("name", "change", "code"),
    [
        ("Monster Hunter", {"die": D12}, "illegal_die"),
        ("Boost", {"die": D6}, "invalid"),
        ("Melee", {"name": "x" * 121}, "invalid"),
        ("Boost", {"text": "Mine", "was": "Long gone"}, "stale"),
    ],
)
def test_a_bad_edit_is_refused(player, hunter, refused, name, change, code):
    with refused(code):
        edit_entry(player, character=hunter, entry=entry(name).pk, **change)
    assert fresh(sheet_of(hunter)) == EXAMPLE


def test_an_entry_must_be_new_and_have_a_fitting_parent_on_this_sheet(player, hunter, refused):
    vocation, other = entry("Monster Hunter").pk, CharacterFactory(owner=player, sheet=None)
    with refused("duplicate"):
        add_entry(player, character=hunter, kind=EntryKind.ABILITY, name="MELEE")
    with refused("invalid"):
        add_entry(player, character=hunter, kind=EntryKind.SFX, name="Surge", parent=vocation)
    with refused("not_found"):
        add_entry(player, character=other, kind=EntryKind.EXPLOIT, name="Trap", parent=vocation)


def test_only_the_gm_makes_an_exploit_cheaper(gm, player, refused):
    mara = CharacterFactory(owner=player, budget=30)
    parent = entry("Monster Hunter").pk
    add_entry(player, character=mara, kind=EntryKind.EXPLOIT, name="Trap", parent=parent)
    edit_entry(gm, character=mara, entry=entry("Trap").pk, price=3)
    with refused("forbidden"):
        edit_entry(player, character=mara, entry=entry("Trap").pk, price=1)


def test_two_people_changing_one_thing_are_told(gm, player, hunter, refused):
    reword_distinction(gm, character=hunter, was="Never Sleeps", text="Rarely Sleeps")
    with refused("stale"):
        reword_distinction(player, character=hunter, was="Never Sleeps", text="Sleeps Standing")
    add_entry.overriding(gm, character=hunter, kind=EntryKind.SFX, name="Surge")
    surge, steps = entry("Surge"), (Operation(Verb.KEEP_MORE),)
    with refused("stale"):
        set_mechanics(player, character=hunter, entry=surge.pk, cost=0, operations=steps, was=())
    with refused("stale"):
        set_mechanics(player, character=hunter, entry=surge.pk, cost=2, operations=(), was_cost=1)


@pytest.mark.parametrize("plan", [False, True])
@pytest.mark.parametrize(
    ("method", "path", "field", "was", "first", "second"),
    [
        ("PUT", "aptitudes/", "die", 8, 6, 4),
        ("PUT", "starting-plot-points/", "rating", 2, 1, 3),
        ("PATCH", "entries/", "die", 8, 6, 4),
    ],
)
def test_the_second_to_change_one_value_is_told(
    api, gm, player, hunter, plan, method, path, field, was, first, second
):
    which = {"aptitudes/": {"aptitude": "violence"}, "entries/": {"entry": entry("Melee").pk}}

    def change(member, value):
        body = {**which.get(path, {}), field: value, "was": was, "plan": plan}
        return api(member).request(method, f"characters/{hunter.pk}/{path}", body)

    assert change(gm, first).status_code == change(player, first).status_code == 200
    refusal = change(player, second).json()
    assert refusal["code"] == "stale"
    assert f"{first}”" in refusal["message"]


def test_one_id_twice_in_a_put_is_refused(player, hunter, refused):
    draft = SheetDraft(ability_sets=[{"id": entry("Night Shift").pk}] * 2)
    with refused("invalid"):
        save_sheet(player, character=hunter, sheet=draft)


def test_offers_allow_for_what_limits_absorb():
    melee = Ability("Melee", D4)
    kit = AbilitySet("Kit", (melee,), limits=(Limit("Gear"), Limit("Dogged")))
    steps = Purse(Advances(0, 4)).ability_steps(kit, melee)
    assert [(str(step.offer), step.offer.barred) for step in steps] == [
        ("free", False), ("free", False), ("pay 2", False), ("pay 4", False), ("pay 6", True),
    ]  # fmt: skip


def test_an_offer_warns_before_the_tier_falls():
    purse = Purse(Advances(26, 0))
    assert purse.offer(-1).sentence == "1 back"
    assert purse.offer(-2).sentence == "2 back, and Tier falls to Novice"


@pytest.mark.parametrize(
    ("advances", "short"),
    [(Advances(24, 1), True), (Advances(24, 0), False), (Advances(9, 16), False)],
)
def test_being_just_short_of_a_tier(advances, short):
    assert Purse(advances).just_short is short


def test_a_long_text_is_never_quoted_in_part(api, gm, player, hunter):
    path, theirs = f"characters/{hunter.pk}/", "Owes a vampire. " * 30 + "The end."
    api(gm).patch(path, {"description": theirs})
    refusal = api(player).patch(path, {"description": "Tall.", "was": "Short."}).json()
    assert refusal["message"] == "This has just been changed. Try again to use yours."
    assert refusal["current"]["description"] == theirs
