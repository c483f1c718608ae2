"""What holds for every endpoint: tokens, one error shape, limits and paging."""

import httpx
import pytest
from django.utils import timezone

from campaigns.api.access import CallerThrottle
from campaigns.models import Campaign, Token
from campaigns.services.campaigns import change_settings, found_campaign


@pytest.mark.parametrize(
    ("body", "status", "field", "message"),
    [
        (b'{"name": "A"', 400, None, "The body is cut short at line 1, column 13."),
        (b"name=A", 400, None, "The body is not JSON: see line 1, column 1."),
        (b"[]", 400, None, "The body must be a JSON object."),
        (b'{"name": "\xff"}', 400, None, "The body is not UTF-8 text."),
        (b"[" * 100_000, 400, None, "The body is nested too deeply."),
        (b'{"name": %s}' % (b"9" * 5000), 400, None, "The body holds a number with too many"),
        (b" " * 3_000_000, 413, None, "This request can be at most 2.5 MB."),
        ({}, 400, "name", "name: This is needed."),
        ({"name": "  "}, 400, "name", "name: This is needed."),
        ({"name": 5}, 400, "name", "name: This should be a valid string."),
        ({"name": "a\0b"}, 400, "name", "name: Text cannot hold a NUL character."),
        ({"name": "\u200b\x07"}, 400, "name", "name: Text cannot be only invisible characters."),
        ({"name": "a\ud800"}, 400, "name", "name: Text cannot hold half of a character."),
        ({"name": "x" * 121}, 400, "name", "name: This can be at most 120 characters long."),
        ({"name": "A", "colour": 1}, 400, "colour", "colour: There is no such field."),
        ({"name": "A", "starting_advances": "25"}, 400, "starting_advances", "valid integer"),
        ({"name": "A", "starting_advances": True}, 400, "starting_advances", "valid integer"),
        ({"name": "A", "starting_advances": 10**30}, 400, "starting_advances", "equal to 1000"),
        (b'{"name": %s}' % (b"[" * 300 + b"]" * 300), 400, "name", "nested too deeply"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_input_is_refused_by_name(api, gm, body, status, field, message):
    answer = api(gm).post("campaigns/", body)
    assert (answer.status_code, answer.json()["field"]) == (status, field)
    assert message in answer.json()["message"]
    assert Campaign.objects.count() == 1


def test_every_error_has_one_shape(api, campaign, gm, player):
    answers = {
        "unauthenticated": api().get("campaigns/"),
        "forbidden": api(player).get(f"campaigns/{campaign.pk}/invitations/"),
        "not_found": api(gm).get("nowhere/"),
        "method_not_allowed": api(gm).put("campaigns/"),
        "invalid": api(gm).get(f"campaigns/{campaign.pk}/events/?limit=0"),
        "last_gm": api(gm).delete(f"members/{gm.pk}/"),
    }
    assert [answer.status_code for answer in answers.values()] == [401, 403, 404, 405, 400, 409]
    for code, answer in answers.items():
        assert list(answer.json()) == ["code", "message", "field", "overridable", "current"]
        assert answer.json()["code"] == code


def test_a_name_loses_its_control_characters_and_keeps_its_joiners(api, gm):
    answer = api(gm).post("campaigns/", {"name": "a\x1b👩\u200d👧\x07"})
    assert answer.json()["name"] == "a 👩\u200d👧"


def test_a_post_without_its_last_slash_stays_a_post(api, gm):
    answer = api(gm).post("campaigns", {"name": "A"})
    assert (answer.status_code, answer["Location"]) == (308, "/api/v1/campaigns/")


def test_too_many_parameters_are_invalid(api, campaign, gm):
    answer = api(gm).get(f"campaigns/{campaign.pk}/events/?" + "a=1&" * 1001)
    assert (answer.status_code, answer.json()["code"]) == (400, "invalid")


def test_an_id_too_large_for_any_row_is_not_found(api, gm):
    assert api(gm).get(f"campaigns/{10**30}/").status_code == 404


def test_a_signed_in_browser_is_no_token(client_of, gm):
    assert client_of(gm).get("/api/v1/campaigns/").status_code == 401


class TestTokens:
    def test_one_is_stored_hashed_and_notes_its_use(self, api, gm):
        caller = api(gm)
        caller.get("campaigns/")
        stored = Token.objects.values().get()
        assert caller.token not in str(stored)
        assert stored["last_used_at"] is not None

    def test_an_expired_one_is_refused(self, api, gm):
        caller = api(gm, days=1)
        Token.objects.update(expires_at=timezone.now())
        assert caller.get("campaigns/").status_code == 401

    def test_one_held_to_a_campaign_finds_no_other(self, api, campaign, gm):
        other = found_campaign(gm.user, name="Other").campaign_id
        caller = api(gm, campaign=campaign)
        assert caller.get(f"campaigns/{other}/").status_code == 404
        assert caller.patch(f"campaigns/{other}/", {"name": "X"}).status_code == 404
        assert caller.post("campaigns/", {"name": "X"}).status_code == 403
        assert [each["id"] for each in caller.get("campaigns/").json()["results"]] == [campaign.pk]

    def test_one_held_to_a_campaign_is_not_given_anothers_receipt(self, api, campaign, gm):
        path = f"campaigns/{found_campaign(gm.user, name='Other').campaign_id}/"
        api(gm).patch(path, idempotency_key="k")
        assert api(gm, campaign=campaign).patch(path, idempotency_key="k").status_code == 404

    def test_each_has_its_own_rate(self, api, gm, monkeypatch):
        monkeypatch.setitem(CallerThrottle.THROTTLE_RATES, "token", "2/min")
        caller = api(gm)
        *_, third = (caller.get("campaigns/") for _ in range(3))
        assert (third.status_code, third.json()["code"]) == (429, "too_many_requests")
        assert int(third["Retry-After"]) > 0
        assert api(gm).get("campaigns/").status_code == 200


def test_only_listed_origins_may_call_from_a_browser(api, gm, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://overlay.example"]
    allowed = api(gm).get("campaigns/", origin="https://overlay.example")
    assert allowed["Access-Control-Allow-Origin"] == "https://overlay.example"
    assert "Access-Control-Allow-Credentials" not in allowed
    assert "Access-Control-Allow-Origin" not in api(gm).get(
        "campaigns/", origin="https://a.example"
    )


@pytest.mark.parametrize(("query", "seqs"), [("", [5, 4, 3, 2, 1]), ("&after=1", [2, 3, 4, 5])])
def test_the_log_is_read_by_cursor(api, campaign, gm, query, seqs):
    for number in range(5):
        change_settings(gm, campaign=campaign, starting_advances=number)
    read, url = [], f"campaigns/{campaign.pk}/events/?limit=2{query}"
    while url:
        page = api(gm).get(url).json()
        read, url = read + [entry["seq"] for entry in page["results"]], page["next"]
    assert read == seqs


def test_a_body_may_come_in_chunks_but_not_without_end(site, api, gm):
    with httpx.Client(headers={"Authorization": f"Bearer {api(gm).token}"}) as client:
        url = f"{site}/api/v1/campaigns/"
        assert client.post(url, content=iter([b'{"name":', b' "A"}'])).json()["name"] == "A"
        assert client.post(url, content=b" " * 17 * 2**20).json()["code"] == "too_large"


@pytest.mark.parametrize("page", ["campaigns/{}/table/", "characters/{}/"])
def test_a_page_for_an_id_too_large_is_not_found(client_of, gm, page):
    assert client_of(gm).get("/" + page.format(10**30)).status_code == 404
