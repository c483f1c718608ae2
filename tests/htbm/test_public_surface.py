"""The fixed core of the API, as a bot meets it: tokens from the command line, then only HTTP."""

from io import StringIO

import pytest
from django.core.management import call_command

SHEET = {  # 25 Advances.
    "distinctions": ["Afraid of Mirrors"],
    "starting_plot_points": 2,
    "aptitudes": {"violence": 8, "finesse": 6, "awareness": 6},
    "vocations": [{"name": "Occultist", "die": 8}],
    "ability_sets": [
        {
            "name": "Hunter",
            "abilities": [{"name": "Melee", "die": 8}, {"name": "Stamina", "die": 6}],
            "sfx": [{"name": "Boost", "text": ""}],
            "limits": [{"name": "Gear", "text": ""}],
        },
        {"name": "Wolf", "abilities": [{"name": "Melee", "die": 6}]},
    ],
}


def ok(answer):
    assert answer.status_code == 200, answer.content
    return answer.json()


def refusal(answer):
    return answer.status_code, answer.json()["code"]


@pytest.fixture
def stranger(api):
    def with_a_new_token(name):
        printed, caller = StringIO(), api()
        call_command("token", name, "--create", stdout=printed)
        token = printed.getvalue().splitlines()[-1]
        caller.client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        return caller

    return with_a_new_token


class Game:
    """A GM, an invited player and the player's hunter, as their session starts."""

    def __init__(self, gm, player):
        self.gm, self.player = gm, player
        made = ok(gm.post("campaigns/", {"name": "Low Tide", "starting_advances": 25}))
        self.campaign = f"campaigns/{made['id']}/"
        invitation = ok(gm.post(self.campaign + "invitations/", {"role": "player"}))
        ok(player.post(f"invitations/{invitation['code']}/accept/"))
        self.mara = ok(player.post(self.campaign + "characters/", {"name": "Mara", "sheet": SHEET}))
        self.character = f"characters/{self.mara['id']}/"
        self.session = f"sessions/{ok(gm.post(self.campaign + 'sessions/'))['id']}/"

    def roll(self, *traits):
        body = {"actor": self.mara["id"], "traits": traits}
        return self.player.post(self.session + "resolutions/", body)

    def purse(self):
        (purse,) = ok(self.player.get(self.session))["plot_points"]
        return purse["spendable"], purse["pending"]

    def newest(self, caller):
        return ok(caller.get(self.campaign + "events/"))["results"][0]


@pytest.fixture
def game(stranger):
    return Game(stranger("gwen"), stranger("pat"))


def test_a_whole_night_and_its_archive(game, stranger):
    gm, player = game.gm, game.player
    assert (game.mara["tier"], game.mara["advances"]) == (6, {"applied": 25, "unspent": 0})
    ok(gm.post(game.session + "scenes/", {"kind": "action", "title": "The pier"}))

    hindered = {"group": "distinction", "name": "Afraid of Mirrors", "hinder": True}
    roll = ok(game.roll(hindered, {"group": "aptitude", "name": "violence", "hinder": False}))
    dice, resolution = roll["action"]["dice"], f"resolutions/{roll['id']}/"
    assert [die["size"] for die in dice] == [6, 4, 8]
    assert all(1 <= die["face"] <= die["size"] for die in dice)

    rerolls = [player.post(resolution + "reroll/", {"die": dice[n]["id"]}) for n in (0, 0, 1, 2)]
    assert [answer.status_code for answer in rerolls] == [200, 409, 200, 409]
    assert game.purse() == (0, 1)
    ok(gm.post(resolution + "close/"))
    assert game.purse() == (1, 0)

    ok(gm.post(game.character + "harm/", {"type": "trauma", "track": "ego", "die": 10}))
    ok(gm.post(game.character + "harm/", {"type": "stress", "track": "body", "die": 6}))
    ok(gm.post(game.session + "scenes/", {"kind": "transition", "title": "Dawn"}))
    ok(gm.post(game.session + "end/"))

    heir = stranger("olive")
    copy = ok(heir.post("campaigns/import/", ok(gm.get(game.campaign + "export/"))))
    (mara,) = ok(heir.get(f"campaigns/{copy['id']}/characters/"))["results"]
    assert (mara["stress"], mara["trauma"], mara["advances"]) == (
        {"body": None, "ego": None},
        {"body": None, "ego": 8},
        {"applied": 25, "unspent": 1},
    )


def test_an_id_settles_an_ambiguous_name(game):
    wolf = game.mara["sheet"]["ability_sets"][1]["abilities"][0]["id"]

    assert refusal(game.roll({"group": "ability", "name": "Melee"})) == (400, "invalid")
    for trait in {"name": wolf}, {"id": wolf}:
        dice = ok(game.roll({"group": "ability", **trait}))["action"]["dice"]
        assert [die["size"] for die in dice] == [6, 6]


def test_undo_waits_for_whatever_was_built_on_an_entry(game):
    def undo(caller, event):
        return caller.post(f"events/{event['id']}/undo/")

    ok(game.gm.post(game.session + "plot-points/", {"character": game.mara["id"], "change": 1}))
    gift = game.newest(game.gm)
    spend = {"character": game.mara["id"], "change": -3}
    ok(game.player.post(game.session + "plot-points/", spend))
    spending = game.newest(game.player)
    assert "Mara" in spending["text"]

    assert undo(game.player, gift).status_code == 403
    assert undo(game.gm, gift).status_code == 409
    assert ok(undo(game.player, spending))["seq"] == spending["seq"] + 1
    ok(undo(game.gm, gift))
    assert refusal(undo(game.gm, gift)) == (409, "already_undone")
    assert game.purse() == (2, 0)


def test_an_ended_session_takes_no_more_play_even_by_override(game):
    ok(game.gm.post(game.session + "end/"))

    for path, body in {
        "plot-points/": {"character": game.mara["id"], "change": 1},
        "scenes/": {"kind": "transition", "title": "Dawn"},
        "resolutions/": {"actor": game.mara["id"], "traits": []},
        "end/": {},
    }.items():
        answer = game.gm.post(game.session + path, body | {"override": True})
        assert refusal(answer) == (409, "session_ended")


def test_a_hidden_npc_is_refused_exactly_as_a_missing_one(game):
    body = {"name": "The Tenant", "npc": True, "hidden": True}
    hidden = ok(game.gm.post(game.campaign + "characters/", body))["id"]

    for method, path in ("GET", ""), ("PUT", "sheet/"), ("POST", "awards/"):
        secret, missing = (
            game.player.request(method, f"characters/{id_}/{path}") for id_ in (hidden, hidden + 1)
        )
        assert (secret.status_code, secret.json()) == (404, missing.json())


def test_a_body_needs_no_content_type_and_an_empty_one_need_not_be_sent(game):
    client = game.gm.client
    award = '{"advances": 2, "reason": "Salt 🧂"}'.encode()

    awarded = client.post(f"/api/v1/{game.character}awards/", award, content_type="text/plain")
    assert ok(awarded)["advances"]["unspent"] == 2
    assert "Salt 🧂" in game.newest(game.player)["text"]
    assert ok(client.generic("POST", f"/api/v1/{game.session}end/"))["state"] == "ended"
