import pytest

from tests.characters.factories import CharacterFactory, MinionFactory

SHEET = {
    "distinctions": ["Owes the Wrong People"],
    "starting_plot_points": 1,
    "aptitudes": {"violence": 8, "psyche": 6},
    "vocations": [{"name": "Occultist", "die": 6}],
    "ability_sets": [
        {
            "name": "Night Shift",
            "abilities": [{"name": "Stamina", "die": 8}],
            "sfx": [{"name": "Boost", "text": ""}],
            "limits": [{"name": "Gear", "text": ""}],
        }
    ],
}
BAD_SHEETS = [
    ({"aptitudes": {"violence": 7}}, "aptitudes.violence"),
    ({"aptitudes": {"violence": "8"}}, "aptitudes.violence"),
    ({"aptitudes": {"luck": 8}}, "aptitudes.luck"),
    ({"starting_plot_points": 0}, "starting_plot_points"),
    ({"starting_plot_points": 10**30}, "starting_plot_points"),
    ({"distinctions": [" "]}, "distinctions.0"),
    ({"distinctions": ["a\0b"]}, "distinctions.0"),
    ({"vocations": [{"name": "Driver", "die": 12}]}, "vocations"),
    ({"vocations": [{"name": f"Trade {n}"} for n in range(6)]}, "vocations"),
    ({"vocations": [{"die": 6}]}, "vocations"),
    ({"ability_sets": [{"abilities": [{"name": "Melee"}] * 100}] * 6}, "sheet"),
]


def test_anyone_can_price_a_sheet(api):
    quote = api().post("characters/price/", SHEET).json()
    assert (quote["applied"], quote["tier"], quote["tier_name"]) == (13, 4, "Novice")
    assert [line["advances"] for line in quote["lines"]] == [4, 2, 2, 4, 2, -1]
    assert api().post("characters/price/", {}).json()["applied"] == 0


def test_a_reward_too_rich_for_its_goal_earns_a_warning(api):
    goals = [{"name": name, "difficulty": "easy", "reward": "An Advance"} for name in "ABC"]
    sheet = {"distinctions": list("XYZ"), "milestone_sets": [{"goals": goals}]}
    warnings = api().post("characters/price/", sheet).json()["warnings"]
    assert warnings == ["“A” is easy, but its Reward is momentous."]


def test_an_illegal_sheet_is_refused_by_field_and_changes_nothing(api, player, hunter):
    client, path = api(player), f"characters/{hunter.pk}/"
    before = client.get(path).json()
    for sheet, field in BAD_SHEETS:
        for answer in (client.post("characters/price/", sheet), client.put(f"{path}sheet/", sheet)):
            assert (answer.status_code, answer.json()["field"]) == (400, field)
    assert client.get(path).json() == before


def test_a_name_is_enough(api, campaign, player):
    made = api(player).post(f"campaigns/{campaign.pk}/characters/", {"name": "Mara"}).json()
    assert (
        made.items()
        >= {
            "name": "Mara",
            "kind": "major",
            "tier": 4,
            "owner": player.pk,
            "advances": {"applied": 0, "unspent": 25},
            "stress": {"body": None, "ego": None},
            "trauma": {"body": None, "ego": None},
            "status": "active",
        }.items()
    )
    assert api(player).get(f"campaigns/{campaign.pk}/characters/").json() == {
        "results": [made],
        "next": None,
    }


def test_a_put_pays_the_difference_and_keeps_what_it_omits(api, campaign, player):
    client = api(player)
    made = client.post(f"campaigns/{campaign.pk}/characters/", {"name": "M", "sheet": SHEET}).json()
    stamina = made["sheet"]["ability_sets"][0]["abilities"][0]
    change = {
        "aptitudes": {"violence": 10},
        "ability_sets": [{"name": "night shift", "abilities": [{"id": stamina["id"], "die": 10}]}],
    }
    saved = client.put(f"characters/{made['id']}/sheet/", change).json()
    assert saved["advances"] == {"applied": 17, "unspent": 8}
    assert saved["sheet"]["aptitudes"]["psyche"] == 6
    assert saved["sheet"]["vocations"] == made["sheet"]["vocations"]
    assert saved["sheet"]["ability_sets"][0]["sfx"] == made["sheet"]["ability_sets"][0]["sfx"]
    assert saved["sheet"]["ability_sets"][0]["abilities"] == [stamina | {"die": 10}]


def test_a_sheet_can_be_sent_back_or_to_another_character(api, campaign, player, hunter):
    client = api(player)
    shown = client.get(f"characters/{hunter.pk}/").json()
    assert client.put(f"characters/{hunter.pk}/sheet/", shown["sheet"]).json() == shown
    twin = {"name": "Twin", "sheet": shown["sheet"]}
    assert client.post(f"campaigns/{campaign.pk}/characters/", twin).json()["tier"] == 6
    assert client.get(f"characters/{hunter.pk}/").json() == shown


def test_a_stale_version_is_refused_with_the_current_character(api, gm, player, hunter):
    path = f"characters/{hunter.pk}/sheet/"
    version = api(player).get(f"characters/{hunter.pk}/").json()["sheet"]["version"]
    assert api(gm).put(path, {"distinctions": ["GM's"], "version": version}).status_code == 200
    refusal = api(player).put(path, {"distinctions": ["Mine"], "version": version})
    assert (refusal.status_code, refusal.json()["code"]) == (409, "stale")
    assert refusal.json()["current"]["sheet"]["distinctions"] == ["GM's"]


def test_overspending_holds_for_the_gm_until_an_override_grants_the_rest(api, gm, hunter):
    path, change = f"characters/{hunter.pk}/sheet/", {"aptitudes": {"smarts": 8}}
    refusal = api(gm).put(path, change)
    assert (refusal.status_code, refusal.json()["code"]) == (409, "not_enough_advances")
    forced = api(gm).put(path, change | {"override": True})
    assert forced.json()["advances"] == {"applied": 29, "unspent": 0}


def test_an_award_arrives_unspent_and_leaves_the_tier(api, gm, hunter):
    awarded = api(gm).post(f"characters/{hunter.pk}/awards/", {"advances": 30, "reason": "Wow"})
    assert awarded.json()["advances"] == {"applied": 25, "unspent": 30}
    assert awarded.json()["tier"] == 6


def test_a_hit_is_applied_logged_and_undone(api, campaign, gm, hunter):
    client, hit = api(gm), {"type": "stress", "track": "ego", "die": 12}
    client.post(f"characters/{hunter.pk}/harm/", hit)
    hurt = client.post(f"characters/{hunter.pk}/harm/", hit).json()
    assert (hurt["stress"]["ego"], hurt["trauma"]["ego"], hurt["status"]) == (
        12,
        4,
        "incapacitated",
    )
    event = client.get(f"campaigns/{campaign.pk}/events/").json()["results"][0]
    assert event["text"] == (
        "Mara takes d12 Ego Stress. Stress is at d12 already: Ego Trauma d4, incapacitated."
    )
    client.post(f"events/{event['id']}/undo/")
    assert client.get(f"characters/{hunter.pk}/").json()["status"] == "active"


def test_a_minion_has_a_typed_tier_and_no_advances(api, campaign, gm):
    body = {"name": "Ghoul", "kind": "minion", "tier": 8, "sheet": SHEET}
    made = api(gm).post(f"campaigns/{campaign.pk}/characters/", body).json()
    assert (made["npc"], made["tier"], made["advances"]) == (True, 8, {"applied": 0, "unspent": 0})
    assert api(gm).post(f"characters/{made['id']}/awards/", {"advances": 1}).status_code == 409


@pytest.mark.parametrize(
    "extra", [{"npc": True}, {"kind": "minor"}, {"hidden": True}, {"budget": 99}]
)
def test_only_a_gm_makes_npcs_hides_and_sets_budgets(api, campaign, player, extra):
    answer = api(player).post(f"campaigns/{campaign.pk}/characters/", {"name": "M", **extra})
    assert answer.status_code == 403


def test_who_may_touch_a_character(api, player, other_player, outsider, hunter):
    path, hit = f"characters/{hunter.pk}/", {"type": "stress", "track": "body", "die": 6}
    assert api(other_player).get(path).status_code == 200
    assert api(other_player).put(f"{path}sheet/", {}).status_code == 403
    assert api(player).post(f"{path}awards/", {"advances": 1}).status_code == 403
    assert api(player).post(f"{path}harm/", hit).status_code == 403
    assert api(outsider).get(path).status_code == 404


def test_the_list_is_paged_in_a_constant_number_of_queries(
    api, campaign, gm, player, django_assert_num_queries
):
    client, first = api(gm), MinionFactory(campaign=campaign)
    client.get(f"campaigns/{campaign.pk}/characters/")
    with django_assert_num_queries(6):
        client.get(f"campaigns/{campaign.pk}/characters/")
    rest = CharacterFactory.create_batch(3, owner=player)
    with django_assert_num_queries(6):
        page = client.get(f"campaigns/{campaign.pk}/characters/?limit=3").json()
    last = client.get(page["next"]).json()
    assert [c["id"] for c in page["results"] + last["results"]] == [c.pk for c in (first, *rest)]
