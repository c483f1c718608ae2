import pytest

from campaigns.queries.log import list_events
from characters.models import Character
from characters.rules.reveals import Reveal
from dice.rules.ladder import D8
from sessions.services.resolutions import closing, effects, opportunities, rolls, tools
from sessions.services.sessions import end_session
from tests.sessions.resolution.play import entry, fresh

VIOLENCE = {"group": "aptitude", "name": "violence"}
HINDERED = {"group": "distinction", "name": "Never Sleeps", "hinder": True}


@pytest.fixture
def act(api, player, session, ada):
    def post(*traits, by=player, **body):
        body = {"actor": ada.pk, "traits": traits, **body}
        return api(by).post(f"sessions/{session.pk}/resolutions/", body)

    return post


def test_roll_reroll_and_close(api, act, gm, player, ada, faces, points):
    faces(3, 2, 1, 8)
    card = act(HINDERED, VIOLENCE).json()
    assert [(d["size"], d["label"], d["face"]) for d in card["action"]["dice"]] == [
        (6, "Tier", 3),
        (4, "Never Sleeps", 2),
        (8, "Violence", 1),
    ]
    assert card["reactions"][0]["kind"] == "doom"
    path, body = f"resolutions/{card['id']}/", {"die": card["action"]["dice"][2]["id"]}
    rerolled = api(player).post(path + "reroll/", body).json()
    assert [die["face"] for die in rerolled["action"]["dice"]] == [3, 2, 8]

    again = api(player).post(path + "reroll/", body)
    assert (again.status_code, again.json()["code"]) == (409, "already_rerolled")
    assert again.json()["current"] == rerolled
    assert api(player).post(path + "close/").status_code == 409
    assert points(ada) == (2, 1)
    assert api(gm).post(path + "close/").json()["status"] == "closed"
    assert points(ada) == (3, 0)
    assert api(gm).post(path + "close/").json()["code"] == "resolution_over"


def test_a_trait_is_named_by_id_too(act, ada):
    melee = entry(ada, "Melee").pk
    for named in ({"id": melee}, {"name": melee}, {"name": "melee"}):
        dice = act({"group": "ability", **named}).json()["action"]["dice"]
        assert dice[1]["label"] == "Melee"


@pytest.mark.parametrize(
    ("traits", "status"),
    [
        ([{"group": "ability", "name": "Flight"}], 400),
        ([{"group": "spells", "name": "Melee"}], 400),
        ([{"name": "Melee"}], 400),
        ([{**VIOLENCE, "hinder": True}], 400),
        ([{**VIOLENCE, "die": 12}], 400),
        ([VIOLENCE] * 31, 400),
        ([VIOLENCE, VIOLENCE], 409),
    ],
)
def test_bad_traits(act, session, traits, status):
    assert act(*traits).status_code == status
    assert not session.resolutions.exists()


def test_who_may_do_what(api, act, gm, other_player, spectator, outsider):
    assert [act(by=who).status_code for who in (other_player, spectator, outsider)] == [
        403,
        403,
        404,
    ]
    assert act(secret=True).status_code == 403
    card = act(by=gm).json()
    path, body = f"resolutions/{card['id']}/", {"die": card["action"]["dice"][0]["id"]}
    assert api(other_player).post(path + "reroll/", body).status_code == 403
    assert api(other_player).post(path + "close/").status_code == 403
    assert api(spectator).get(path).json()["action"]["offers"] is None


def test_an_override_grants_the_missing_point(api, act, gm, ada, points, last_line):
    aptitudes = [{"group": "aptitude", "name": name} for name in vars(ada.aptitudes)]
    assert act(*aptitudes, by=gm).json()["overridable"]
    assert act(*aptitudes, by=gm, override=True).status_code == 200
    assert points(ada) == (0, 0)
    assert "overrode" in last_line()


def test_of_two_claims_on_a_hitch_one_wins(api, play, ghoul, ada, bo, points):
    resolution = play.act(ghoul, "violence", rolls_as=(1, 5), at=[ada, bo], lock=True)
    path, hitches = f"resolutions/{resolution.pk}/opportunities/react/", [play.die(0)]
    first = api(ada.owner).post(path, {"seat": 1, "hitches": hitches})
    second = api(bo.owner).post(path, {"seat": 2, "hitches": hitches})
    assert (first.status_code, second.status_code) == (200, 409)
    assert second.json()["current"]["action"]["dice"][0]["use"] == "activated"
    assert (points(ada), points(bo)) == ((2, 0), (3, 0))


def test_undo_takes_back_a_finished_resolution_whole(play, gm, fight, ada, ghoul, shown):
    before = shown()
    first = play.act(ada, "-Never Sleeps", "Melee", "Ranged", rolls_as=(1, 4, 9, 2), at=[ghoul])
    play.do(opportunities.grow_doom, hitch=play.die(0))
    play.do(rolls.lock_total, ada)
    play.react(ghoul, rolls_as=[6])
    play.do(effects.land_effect, effect=play.aim(ada, "stress", target=ghoul), close=True)
    assert (fresh(ghoul).body_stress, len(shown().doom)) == (D8, 3)
    play.act(ada)  # A later roll in the same Panel is not in the way.
    play.undo(first)
    assert (shown().plot_points, shown().doom) == (before.plot_points, before.doom)
    assert fresh(ghoul).body_stress is None
    play.resolution = first
    assert (play.card().status, play.dice()) == ("voided", "d6=1 d4=4 d10=9 d6=2")


def test_ending_the_session_lands_what_waits(play, gm, ada, ghoul):
    play.hit(ghoul, ada)
    play.aim(ghoul, "stress", target=ada)
    end_session(gm, session=play.session, settle=True)
    assert (play.card().status, fresh(ada).body_stress) == ("closed", D8)


def everything_seen(api, viewer, play):
    paths = [
        f"sessions/{play.session.pk}/resolutions/",
        f"campaigns/{viewer.campaign_id}/events/",
        f"sessions/{play.session.pk}/pools/{Character.objects.get(owner=viewer).pk}/",
    ]
    answers = [api(viewer).get(path) for path in paths]
    assert [answer.status_code for answer in answers] == [200] * 3
    return "".join(answer.text for answer in answers)


@pytest.mark.parametrize(
    ("reveal", "name", "traits"),
    [(Reveal.HIDDEN, 0, 0), (Reveal.ALIAS, 0, 0), (Reveal.NAME, 1, 0), (Reveal.SHEET, 1, 1)],
)
def test_an_npcs_dice_are_unnamed_until_its_sheet_is_revealed(
    api, play, player, ada, ghoul, reveal, name, traits
):
    Character.objects.filter(pk=ghoul.pk).update(reveal=reveal)
    play.act(ghoul, "Filthy Claws", rolls_as=(3, 4), at=[ada])
    play.do(tools.use_tool, verb=tools.Verb.DOUBLE, die=play.die(1))
    seen = everything_seen(api, player, play)
    assert ("Ghoul" in seen, "Filthy" in seen) == (name, traits)
    assert [die.face for die in play.card(player).action.dice] == [3, 4, None]


def test_a_secret_roll_is_the_gms_until_it_is_revealed(api, play, campaign, player, ada, ghoul):
    log = list_events(player, campaign=campaign)
    path = f"resolutions/{play.act(ghoul, rolls_as=[5], at=[ada], secret=True, lock=True).pk}/"
    assert api(player).get(path).status_code == 404
    assert api(player).post(path + "reaction/").status_code == 404
    assert api(player).get(f"sessions/{play.session.pk}/resolutions/").json()["results"] == []
    assert list_events(player, campaign=campaign) == log
    play.do(closing.reveal_resolution)
    assert api(player).get(path).json()["action"]["total"] == 5
