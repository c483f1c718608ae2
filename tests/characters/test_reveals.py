import pytest
from pydantic_core import to_jsonable_python

from characters.inputs import SheetDraft
from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.rules.sheet import Aptitude
from characters.services.advances import award_advances
from characters.services.characters import create_character, describe_character, reveal_character
from characters.services.edits import set_aptitude
from characters.services.harm import deal_harm
from dice.rules.ladder import D8
from tests.characters.sheets import EXAMPLE

SECRETS = ["Tall Man", "Count Orlo", "Smells of earth", "Night Shift", "Smarts", "Feasted", "Sun"]


@pytest.fixture
def count(campaign, gm):
    count = create_character(
        gm,
        campaign=campaign,
        name="Count Orlo",
        alias="Tall Man",
        npc=True,
        hidden=True,
        description="Smells of earth",
        notes="Sun kills him",
        sheet=SheetDraft(**to_jsonable_python(EXAMPLE)),
    )
    set_aptitude(gm, character=count, aptitude=Aptitude.SMARTS, die=D8)
    award_advances(gm, character=count, advances=1, reason="Feasted")
    deal_harm(gm, character=count, type=HarmType.STRESS, track=Track.BODY, die=D8)
    return count


@pytest.mark.parametrize(
    ("stage", "known"),
    [
        (Reveal.HIDDEN, []),
        (Reveal.ALIAS, ["Tall Man"]),
        (Reveal.NAME, ["Count Orlo", "Smells of earth"]),
        (Reveal.SHEET, ["Count Orlo", "Smells of earth", "Night Shift", "Smarts", "Feasted"]),
    ],
)
def test_each_stage_gives_away_just_so_much(api, client_of, gm, player, count, stage, known):
    def secrets_read_by(member):
        own, table = f"characters/{count.pk}/", f"campaigns/{count.campaign_id}/"
        paths = [own, f"{own}ledger/", f"{own}plan/", f"{table}characters/", f"{table}events/"]
        client, browser = api(member), client_of(member)
        read = "".join(client.get(path).text for path in paths)
        read += "".join(browser.get(f"/{own}{page}").text for page in ("build/", "history/"))
        return [secret for secret in SECRETS if secret in read]

    reveal_character(gm, character=count, reveal=stage)
    assert secrets_read_by(gm) == SECRETS
    assert secrets_read_by(player) == known


def test_a_hidden_character_does_not_exist_for_a_player(api, player, count):
    path, client = f"characters/{count.pk}/", api(player)
    answers = [
        client.get(path),
        client.put(f"{path}sheet/"),
        client.post(f"{path}awards/", {"advances": 1}),
    ]
    assert [answer.status_code for answer in answers] == [404] * 3


def test_old_entries_of_the_log_follow_a_reveal(api, gm, player, count):
    def hit_as_told():
        events = api(player).get(f"campaigns/{count.campaign_id}/events/").json()["results"]
        return [event["text"] for event in events if event["kind"] == "character.harmed"]

    assert hit_as_told() == []
    reveal_character(gm, character=count, reveal=Reveal.ALIAS)
    assert hit_as_told() == ["Tall Man takes d8 Body Stress."]
    reveal_character(gm, character=count, reveal=Reveal.NAME)
    assert hit_as_told() == ["Count Orlo takes d8 Body Stress."]


def test_private_notes_are_for_the_player_and_the_gm(api, gm, player, other_player, hunter):
    describe_character(player, character=hunter, notes="Bitten")
    notes = [
        api(m).get(f"characters/{hunter.pk}/").json()["notes"] for m in (gm, player, other_player)
    ]
    assert notes == ["Bitten", "Bitten", ""]
