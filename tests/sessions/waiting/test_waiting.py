"""What waits on whom. Pat plays Ada, Quinn plays Bo, and the GM has a ghoul."""

from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.models import Member, Presence
from campaigns.services.calls import note_presence, nudge_member
from characters.rules.entries import EntryKind
from characters.services.entries import add_entry
from sessions.queries.waiting.everywhere import waits_on
from sessions.services import compels, panels, sessions
from sessions.services.newcomers import improvise_npcs
from sessions.services.resolutions import closing, effects, rolls, stunts
from sessions.services.resolutions.volleys import attack_with_pack
from tests.campaigns.factories import MemberFactory
from tests.sessions.resolution.play import fresh
from tests.sessions.special_rules.test_at_the_table import SILVER, struck


@pytest.fixture
def waiting(client_of):
    """`waiting(player)` is the texts, once each link is known to lead to something on its page."""

    def texts(member):
        waits = waits_on(fresh(member))
        for wait in waits:
            path, _, anchor = wait.url.partition("#")
            page = client_of(member).get(path)
            assert page.status_code == 200
            assert not anchor or f'id="{anchor}"' in page.text, wait
        return [wait.text for wait in waits]

    return texts


@pytest.fixture
def turn_of(gm, fight):
    return lambda character: panels.pass_turn(gm, scene=fight, character=character)


def test_a_turn_waits_on_whoever_plays_the_character(
    gm, player, other_player, spectator, ada, ghoul, turn_of, waiting, undo_last
):
    assert waiting(gm) == ["Pick who acts"]
    turn_of(ada)
    everyone = (player, gm, other_player, spectator)
    assert [waiting(each) for each in everyone] == [["Your turn, Ada"], [], [], []]
    turn_of(ghoul)
    assert (waiting(gm), waiting(player)) == (["Ghoul’s turn"], [])
    undo_last()
    assert (waiting(gm), waiting(player)) == ([], ["Your turn, Ada"])


def test_an_attack_waits_on_each_side_in_turn(gm, player, table, ada, ghoul, turn_of, waiting):
    turn_of(ghoul)
    table.act(ghoul, extra="2d12 d8", rolls_as=(2, 4, 4, 2), at=[ada])
    assert (waiting(gm), waiting(player)) == (["Choose a total for Ghoul"], [])
    table.do(rolls.lock_total)
    assert (waiting(gm), waiting(player)) == ([], ["React to Ghoul, as Ada"])
    table.react(ada, "finesse", rolls_as=(3, 3), lock=False)
    assert waiting(player) == ["Choose a total for Ada"]
    table.do(rolls.lock_total, ada, seat=1)
    assert (waiting(gm), waiting(player)) == (["Choose an effect for Ghoul"], [])
    hit = table.aim(ghoul, "stress")
    assert (waiting(gm), waiting(player)) == ([], ["Apply d8 Body Stress to Ada"])
    table.do(effects.land_effect, ada, effect=hit)
    assert (waiting(gm), waiting(player)) == (["Close the roll"], [])
    table.do(closing.close_resolution)
    assert waiting(gm) == ["Ghoul’s turn"]


def test_a_volley_is_one_wait(gm, player, session, fight, ada, faces, waiting):
    rats = improvise_npcs(gm, session=session, name="Rat", minions=3)
    faces(*(3, 2) * 3)
    attack_with_pack(gm, session=session, character=rats[0], targets=(ada,), auto=True)
    assert waiting(player) == ["React to Rat 1, as Ada"]


def test_a_rules_question_waits_on_its_owner_alone(gm, player, table, ada, ghoul, turn_of, waiting):
    turn_of(ghoul)
    table.give(ada, "Silver", SILVER, EntryKind.LIMIT)
    struck(table, ghoul, ada, "finesse")
    assert (waiting(gm), waiting(player)) == ([], ["Answer Ada’s Silver"])
    table.decline(ada, "Silver")
    assert waiting(player) == ["Apply d8 Body Stress to Ada"]


def test_a_stunt_waits_on_the_gm(gm, table, ada, turn_of, waiting):
    turn_of(ada)
    table.act(ada, "violence")
    table.do(stunts.ask_for_stunt, ada, name="Boost")
    assert waiting(gm) == ["Answer Ada’s Stunt"]


def test_a_hidden_attacker_is_not_named(player, table, ada, villain, waiting):
    table.act(villain, extra="d8", rolls_as=(4, 4), at=[ada], lock=True)
    assert not any("Tallow" in text for text in waiting(player))


def test_a_pause_leaves_only_compels(gm, player, session, ada, turn_of, waiting):
    turn_of(ada)
    compels.offer_compel(gm, session=session, target=ada, distinction="Never Sleeps")
    assert waiting(player) == ["Your turn, Ada", "Answer a compel of Ada"]
    sessions.pause_session(gm, session=session)
    assert waiting(player) == ["Answer a compel of Ada"]


def test_a_custom_ability_waits_on_the_gm(gm, player, ada, waiting):
    wolf = ada.entries.get(name="Wolf")
    add_entry(player, character=ada, kind=EntryKind.ABILITY, name="Moon Sight", parent=wolf.pk)
    assert (waiting(gm), waiting(player)) == (["Approve or decline a custom Ability or rule"], [])


def test_the_api_and_the_home_pages_list_it(api, client_of, campaign, player, ada, turn_of):
    turn_of(ada)
    elsewhere = MemberFactory(user=player.user).campaign
    [wait] = api(player).get("waiting/").json()["results"]
    link = f"/campaigns/{campaign.pk}/table/#pool-{ada.pk}"
    assert (wait["campaign"], wait["character"]) == (campaign.pk, ada.pk)
    assert (wait["text"], wait["url"]) == ("Your turn, Ada", f"http://testserver{link}")
    assert api(player, campaign=elsewhere).get("waiting/").json()["results"] == []
    for home in ("/", f"/campaigns/{campaign.pk}/"):
        assert f'href="{link}"' in client_of(player).get(home).text


def test_a_poll_that_finds_no_change_is_cheap(
    client_of, player, ada, turn_of, django_assert_num_queries
):
    browser = client_of(player)
    known = {"known": browser.get("/waiting/").json()["version"]}
    with django_assert_num_queries(4):  # The sign-in, user, memberships and campaigns.
        assert browser.get("/waiting/", known).status_code == 204
    turn_of(ada)
    assert browser.get("/waiting/", known).json()["waits"][0]["text"] == "Your turn, Ada"


def test_the_gm_sees_who_is_connected_and_awaited(
    api, client_of, campaign, gm, player, other_player, bo, turn_of
):
    def seen():
        people = api(gm).get(f"campaigns/{campaign.pk}/whereabouts/").json()["results"]
        return [(each["name"], each["connection"], len(each["waiting"])) for each in people]

    def report(**how):
        client_of(player).get("/waiting/", {"campaign": campaign.pk, **how})

    turn_of(bo)
    report(looking=True)
    report(looking=False)  # Another tab, behind the first.
    assert seen() == [("Quinn", "away", 1), ("Pat", "looking", 0)]
    report(looking=False, changed=True)
    assert seen()[1] == ("Pat", "background", 0)
    Presence.objects.update(seen_at=F("seen_at") - timedelta(minutes=2))
    assert seen()[1] == ("Pat", "away", 0)


@pytest.mark.django_db(transaction=True)
def test_a_report_from_a_campaign_that_has_just_been_deleted_is_dropped(player):
    Member.objects.filter(pk=player.pk).delete()
    note_presence(player, looking=True, changed=False)
    assert not Presence.objects.exists()


def test_a_second_nudge_must_wait(gm, player, other_player, refused, last_line):
    nudge_member(gm, member=player)
    with refused("just_nudged"):
        nudge_member(gm, member=player)
    nudge_member(gm, member=other_player)
    assert last_line() == "The GM nudges Quinn."


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" 123456789012345678 ", "123456789012345678"),
        ("<@123456789012345678>", "123456789012345678"),
        ("", ""),
        ("pat#1234", None),
        ("<@&123456789012345678>", None),
        ("9" * 20, None),
    ],
)
def test_a_discord_id_is_a_number(api, player, typed, stored):
    answer = api(player).put("account/discord/", {"discord_id": typed})
    assert answer.json().get("discord_id") == stored
    assert answer.status_code == (400 if stored is None else 200)
