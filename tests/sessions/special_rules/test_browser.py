"""A werewolf's round in the browser, with the taps that its rules cost."""

import re

from playwright.sync_api import expect

from characters.rules.entries import EntryKind
from sessions.services import panels
from tests.browser import assert_accessible
from tests.sessions.resolution.seats import Seat, TapCounter
from tests.sessions.special_rules.test_at_the_table import HIDE, SILVER, struck

NIGHT = 'when my pool forms; if "It is night" is on; may add a d6 to my pool'


def test_a_hit_meets_a_question_and_a_free_rule(open_page, table, ada, ghoul, gm):
    table.give(ada, "Hide", HIDE)
    table.give(ada, "Silver", SILVER, EntryKind.LIMIT)
    hunter, master, counting = Seat(open_page, ada.owner), Seat(open_page, gm), TapCounter()
    struck(table, ghoul, ada, "Stamina")
    hunter.sees("Is it silver?")
    assert_accessible(hunter.page)
    with counting("Take a rule, and a free one applies", hunter, master):
        hunter.tap("Yes: ")
        hunter.sees("d10 → d8, Hide")
    with counting("Take it back", hunter, master):
        hunter.tap("Take back Hide")
        expect(hunter.card.locator(".blow")).not_to_contain_text("Hide")
    assert counting.counts == {"Take a rule, and a free one applies": 1, "Take it back": 1}


def test_late_odds_tick_no_rule_for_the_next_roll(open_page, table, fight, ada, faces):
    faces(2, 3, 4)
    table.give(ada, "Frenzy", "when my pool forms; cost feed doom a d6; may add a d8 to my pool")
    hunter, held = Seat(open_page, ada.owner), []
    hunter.tick("Violence")
    hunter.page.route(re.compile("rules="), lambda r: held.append((r, r.fetch())), times=1)
    with hunter.page.expect_request(re.compile("rules=")):
        hunter.tick("Frenzy")
    hunter.tap("Roll", exact=True)
    hunter.sees("Frenzy")
    [(route, odds)] = held
    with hunter.page.expect_request_finished(lambda request: "rules=" in request.url):
        route.fulfill(response=odds)
    hunter.page.get_by_text("Start another action").click()
    hunter.tick("Finesse")
    expect(hunter.page.locator(".hand").get_by_role("checkbox", name="Frenzy")).not_to_be_checked()


def test_a_pool_form_offers_its_rules_with_their_odds(open_page, table, fight, ada, gm, faces):
    table.give(ada, "Unleashed")
    table.give(ada, "Moonlit", NIGHT)
    table.give(ada, "Spent", "when it comes up; may shut down this set; until the Scene ends")
    panels.pass_turn(gm, scene=fight, character=ada)
    hunter, master = Seat(open_page, ada.owner), Seat(open_page, gm)
    rules = hunter.page.get_by_role("group", name="Special rules")
    hunter.tick("Violence")
    expect(rules).not_to_contain_text("Unleashed")
    hunter.tick("Melee")
    hunter.tap("It is night")
    expect(hunter.page.locator(".applied-rule")).to_contain_text("Moonlit")
    expect(rules.locator(".odds").first).to_contain_text("% →")
    rules.get_by_role("checkbox", name="Unleashed").first.check()
    assert_accessible(hunter.page)
    faces(2, 2, 2, 2)
    hunter.tap("Roll", exact=True)
    hunter.sees("Unleashed")
    table.take(ada, "Spent")
    expect(master.page.locator(".tile", has_text="Ada")).to_contain_text("until the Scene ends")
