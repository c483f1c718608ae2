import pytest

from characters.content import starter
from characters.models import Character
from characters.models.advances import advances_of
from characters.models.entries import sheet_of
from characters.rules.entries import fresh
from characters.rules.npcs import numbered
from characters.rules.sheet import Aptitudes, Sheet
from characters.services.advances import award_advances
from characters.services.recruits import clone_character, create_minor, summon_monster, take_hunter
from dice.rules.ladder import D8, D10
from sessions.rules.resolution.picks import on_sheet
from sessions.rules.resolution.pool import strongest


def cast(campaign):
    return [character.name for character in Character.objects.of(campaign.pk)]


def dice_of(character):
    return [
        (a["name"], a["die"]) for s in character["sheet"]["ability_sets"] for a in s["abilities"]
    ]


@pytest.mark.parametrize(
    ("name", "count", "taken", "expected"),
    [
        ("Ghoul", 2, ["Ghoul King 7"], ["Ghoul 1", "Ghoul 2"]),
        ("Ghoul", 2, ["ghoul 1", "Ghoul 4"], ["Ghoul 5", "Ghoul 6"]),
        ("Ghoul", 1, [], ["Ghoul"]),
        ("Ghoul", 1, ["Ghoul"], ["Ghoul 2"]),
        ("Unit 47", 1, ["Unit 47"], ["Unit 47 2"]),
        ("x" * 120, 2, [], ["x" * 114 + " 1", "x" * 114 + " 2"]),
    ],
)
def test_numbering(name, count, taken, expected):
    assert numbered(name, count, taken) == expected


def test_six_minions_are_one_request_and_one_undo(api, gm, campaign, log, undo_last):
    body = {"name": "Ghoul", "tier": 8, "dice": "Claws - D8, d6"}
    pack = api(gm).post(f"campaigns/{campaign.pk}/minions/", body).json()["results"]
    assert cast(campaign) == [f"Ghoul {number}" for number in range(1, 7)]
    assert {(each["kind"], each["tier"], each["hidden"]) for each in pack} == {("minion", 8, True)}
    assert dice_of(pack[5]) == [("Claws", 8), ("Trait", 6)]
    assert log(gm)[0]["text"] == "Ghoul 1 enters the story, with 5 more."
    undo_last()
    assert cast(campaign) == []


def test_revealing_one_minion_does_not_betray_the_pack(api, gm, player, campaign, log):
    first, *_ = summon_monster(gm, campaign=campaign, key="tag-hound")
    assert log(player) == []
    Character.objects.filter(pk=first.pk).update(reveal="name")
    assert [entry["text"] for entry in log(player)] == ["Tag Hound 1 enters the story."]


def test_a_minor_comes_from_a_few_dice(api, gm, campaign):
    body = {"name": "Night Porter", "tier": 10, "dice": "d8 Keys d6 Stamina"}
    minor = api(gm).post(f"campaigns/{campaign.pk}/minors/", body).json()
    assert (minor["kind"], minor["tier"]) == ("minor", 10)
    assert dice_of(minor) == [("Keys", 8), ("Stamina", 6)]


@pytest.mark.parametrize(
    "fault", [{"dice": "Claws d20"}, {"dice": f"{'x' * 121} d6"}, {"count": 31}, {"tier": 7}]
)
def test_a_bad_pack_makes_nobody(api, gm, campaign, fault):
    response = api(gm).post(f"campaigns/{campaign.pk}/minions/", {"name": "Ghoul", **fault})
    assert (response.status_code, [response.json()["field"]]) == (400, list(fault))
    assert cast(campaign) == []


def test_a_ready_made_hunter_is_the_players_and_competent(hunter, player):
    advances = advances_of([hunter])[hunter.pk]
    assert (hunter.owner, hunter.tier, advances.applied, advances.unspent) == (player, 6, 25, 0)


def test_a_ready_made_must_fit_the_budget(gm, player, campaign, refused):
    campaign.starting_advances = 10
    campaign.save()
    with refused("not_enough_advances"):
        take_hunter(player, campaign=campaign, key="noor-haddad")
    assert take_hunter.overriding(gm, campaign=campaign, key="noor-haddad").tier == 6


def test_a_novice_is_offered_a_ready_mades_story_and_keeps_the_budget(client_of, player, campaign):
    campaign.starting_advances = 10
    campaign.save()
    client = client_of(player)
    for page in "", "ready-made/wes-delaney/":
        offered = client.get(f"/campaigns/{campaign.pk}/characters/{page}").text
        assert ("Start as" in offered, "/do/take_hunter/" in offered) == (True, False)
    form = {"campaign": campaign.pk, "key": "wes-delaney", "story_only": "true"}
    assert client.post("/make/hunter/", form)["HX-Redirect"].endswith("/build/")
    wes = Character.objects.get()
    assert "Soft on Strays" in wes.distinctions
    assert len(sheet_of(wes).milestone_sets[0].goals) == 3
    assert advances_of([wes])[wes.pk].unspent == 10


def test_monsters_are_for_the_gm(api, player, campaign):
    here = f"campaigns/{campaign.pk}"
    assert len(api(player).get(f"{here}/ready-mades/").json()["results"]) == 8
    assert api(player).post(f"{here}/hunters/", {"key": "the-landlord"}).status_code == 404
    assert api(player).post(f"{here}/monsters/", {"key": "the-landlord"}).status_code == 403


def test_every_ready_made_can_be_summoned_at_its_tier(gm, campaign):
    for key, ready in starter.ready_mades().items():
        (made,) = summon_monster(gm, campaign=campaign, key=key, count=1)
        assert (made.kind, made.tier, made.hidden) == (ready.kind, ready.standing.die, True)


def test_a_clone_has_the_sheet_and_advances_but_not_the_harm(gm, hunter, player):
    award_advances(gm, character=hunter, advances=3)
    Character.objects.filter(pk=hunter.pk).update(body_stress=8)
    clone = clone_character(gm, character=hunter)
    assert (clone.name, clone.owner, clone.body_stress) == ("Marisol Vega 2", player, None)
    assert fresh(sheet_of(clone)) == fresh(sheet_of(hunter))
    assert advances_of([clone])[clone.pk] == advances_of([hunter])[hunter.pk]


def test_a_cloned_minion_joins_its_hidden_pack(gm, campaign):
    first, *_ = summon_monster(gm, campaign=campaign, key="tag-hound")
    clone = clone_character(gm, character=first)
    assert (clone.name, clone.tier, clone.hidden) == ("Tag Hound 4", 8, True)


def test_aptitudes_typed_for_a_minor_are_aptitudes(gm, campaign):
    minor = create_minor(gm, campaign=campaign, name="Clerk", dice="Smarts d8, awareness d10")
    sheet = sheet_of(minor)
    assert sheet == Sheet(aptitudes=Aptitudes(smarts=D8, awareness=D10))
    assert [(t.name, t.die) for t in strongest(on_sheet(sheet))] == [("Awareness", D10)]


@pytest.mark.parametrize(
    ("dice", "fault"),
    [
        ("Claws d8\r\nSneak\r\nHide d6", "“Sneak” has no die"),
        ("Claws d8, Sneak, Hide d6", "“Sneak, Hide” reads as several traits"),
        ("Smarts 2d8", "“Smarts” is an Aptitude"),
        ("Claws 3d8k3", "“k3” cannot be typed here"),
    ],
)
def test_a_minors_dice_are_refused_by_name(api, gm, campaign, dice, fault):
    response = api(gm).post(f"campaigns/{campaign.pk}/minors/", {"name": "Ghoul", "dice": dice})
    assert response.status_code == 400
    assert fault in response.text
