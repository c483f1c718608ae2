"""Streams, against the real server."""

import json
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from campaigns.live import feeds
from campaigns.live.regions import Ticker, region
from campaigns.models import Campaign
from campaigns.services.campaigns import change_settings
from campaigns.services.invitations import invite
from campaigns.services.members import remove_member, rename_member
from tests.browser import wait_until


@pytest.fixture
def follow(site, api, campaign):
    """Opens the API's stream, and gives its events one by one."""

    @contextmanager
    def following(member, **headers):
        headers["Authorization"] = f"Bearer {api(member).token}"
        url = f"{site}/api/v1/campaigns/{campaign.pk}/stream/"
        with httpx.stream("GET", url, headers=headers, timeout=10) as response:
            assert response.headers["Content-Type"] == "text/event-stream"
            yield (json.loads(line[5:]) for line in response.iter_lines() if line[:5] == "data:")

    return following


def test_a_stream_carries_what_its_reader_may_see(follow, api, campaign, gm, player):
    with follow(player, Accept="text/event-stream") as events:
        invite(gm, campaign=campaign)
        change_settings(gm, campaign=campaign, name="High Tide")
        event = next(events)
    assert (event["seq"], event["text"]) == (2, "The campaign is now called High Tide.")
    assert [event] == api(player).get(f"campaigns/{campaign.pk}/events/").json()["results"]


def test_resuming_misses_and_repeats_nothing(follow, campaign, gm, monkeypatch):
    monkeypatch.setattr(feeds, "BATCH", 2)
    for number in range(7):
        change_settings(gm, campaign=campaign, starting_advances=number)
    with follow(gm, **{"Last-Event-ID": "2"}) as events:
        change_settings(gm, campaign=campaign, name="High Tide")
        assert [next(events)["seq"] for _ in range(6)] == [3, 4, 5, 6, 7, 8]


def test_removing_a_member_ends_their_stream(follow, gm, player):
    with follow(player) as events:
        remove_member(gm, member=player)
        assert list(events) == []


def test_only_the_smallest_changed_regions_are_sent():
    def page(title, *rows):
        children = tuple(region(name, "row.html", value=value) for name, value in rows)
        return region("page", "page.html", title=title, rows=children)

    def changes(new):
        return [changed.id for changed in new.changes_since(page("T", ("a", 1), ("b", 1)))]

    assert changes(page("T", ("a", 1), ("b", 1))) == []
    assert changes(page("T", ("a", 1), ("b", 2))) == ["b"]
    assert changes(page("T", ("b", 1), ("a", 1))) == ["page"]
    assert changes(page("U", ("a", 1), ("b", 2))) == ["page"]


@pytest.mark.parametrize(
    ("rows", "swaps"),
    [
        ("cba", []),
        ("edcb", [("log", "afterbegin", "ed"), ("a", "delete", "")]),
        ("dcBa", [("log", "afterbegin", "d"), ("b", "outerMorph", "b")]),
        ("cxba", [("log", "outerMorph", "log")]),
        ("ba", [("log", "outerMorph", "log")]),
        ("", [("log", "outerMorph", "log")]),
    ],
)
def test_a_ticker_sends_only_its_new_rows_unless_the_old_ones_moved(rows, swaps):
    def log(rows):
        return Ticker.of("log", "log.html", tuple(region(r.lower(), "row.html", r=r) for r in rows))

    changes = log(rows).changes_since(log("cba"))
    assert [(id_, how, "".join(r.id for r in sent)) for id_, how, sent in changes] == swaps


def test_a_page_says_that_it_is_cut_off_and_then_catches_up(open_page, server, campaign, gm):
    page = open_page(gm, f"/campaigns/{campaign.pk}/people/", quiet=False)
    page.context.set_offline(True)
    # Chromium's offline mode leaves an open response running, so end it as a lost network would.
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until(lambda: not server.hub.rooms)
    rename_member(gm, member=gm, name="Gwendolyn")
    expect(page.get_by_text("Out of touch with the table")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Gwendolyn")).to_be_visible()
    expect(page.get_by_text("Out of touch with the table")).to_be_hidden()


def test_a_hidden_tab_holds_no_stream_and_catches_up_on_waking(open_page, server, campaign, gm):
    def set_hidden(hidden):
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    page = open_page(gm, f"/campaigns/{campaign.pk}/people/")
    set_hidden(True)
    wait_until(lambda: not server.hub.rooms)
    rename_member(gm, member=gm, name="Gwendolyn")
    set_hidden(False)
    expect(page.get_by_text("Gwendolyn")).to_be_visible()


def test_an_update_keeps_typing_and_a_clash_is_told_before_it_overwrites(open_page, campaign, gm):
    page = open_page(gm, f"/campaigns/{campaign.pk}/settings/")
    name = page.get_by_label("Name", exact=True)
    name.fill("Half typ")
    change_settings(gm, campaign=campaign, name="Theirs", starting_advances=40)
    expect(page.get_by_label("Advances that a new hunter")).to_have_value("40")
    expect(name).to_be_focused()
    page.keyboard.type("ed")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Theirs", exact=True).last).to_be_visible()
    expect(name).to_have_value("Half typed")
    assert Campaign.objects.get().name == "Theirs"
    page.get_by_role("button", name="Use mine").click()
    name.press("Enter")
    wait_until(lambda: Campaign.objects.get().name == "Half typed")
    campaign.refresh_from_db()
    assert (campaign.name, campaign.starting_advances) == ("Half typed", 40)
