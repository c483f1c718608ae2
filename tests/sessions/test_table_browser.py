"""The table in Chromium: its trays and keys, and how it fits each screen."""

import re

import pytest
from playwright.sync_api import expect

from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.services.harm import set_harm
from characters.services.recruits import create_minions
from dice.rules.ladder import D8, D10
from sessions.services.cast import add_to_cast, add_zone
from sessions.services.compels import offer_compel
from sessions.services.panels import pass_turn
from sessions.services.resolutions.closing import close_resolution
from sessions.services.resolutions.opening import open_resolution
from tests.browser import PHONE, access_faults, assert_accessible
from tests.sessions.conftest import fresh
from tests.sessions.crowd import crowd

pytestmark = pytest.mark.usefixtures("site")


@pytest.fixture
def table(campaign):
    return f"/campaigns/{campaign.pk}/table/"


def tile(page, character):
    return page.locator(f"#tile-{character.pk}")


def tap(scope, name):
    scope.get_by_role("button", name=name).click()


def test_a_gm_runs_the_night_from_trays(open_page, table, gm, session, ada, bo, ghoul, shown):
    set_harm(gm, character=bo, type=HarmType.STRESS, track=Track.BODY, die=D10)
    set_harm(gm, character=bo, type=HarmType.STRESS, track=Track.EGO, die=D10)
    page = open_page(gm, table)
    tray = page.get_by_role("dialog")

    page.keyboard.press("n")
    tray.get_by_label("Title").fill("The Cellar")
    tray.get_by_label("Ghoul").check()
    tap(tray, "Open the Scene")
    expect(tile(page, ghoul)).to_be_visible()
    expect(tray).to_be_hidden()

    tap(tile(page, bo), "Novice")
    tap(tray, "Set Plot Points to 5")
    expect(tray).to_be_hidden()
    page.keyboard.press("2")
    expect(tile(page, bo).get_by_role("img", name="6 Plot Points")).to_be_visible()

    page.keyboard.press("g")
    tap(tray, "Add a d10")
    tap(page, "Spend or change a doom d10")
    tray.get_by_label("Its name").fill("Pinned")
    tray.get_by_label("Held by").select_option("Ada")
    tap(tray, "Complication")
    expect(tile(page, ada)).to_contain_text("Pinned d10")
    expect(tray).to_be_hidden()

    page.keyboard.press("x")
    tray.get_by_label("Name").fill("Fire")
    tray.get_by_role("checkbox").first.check()
    tap(tray, "Form the crisis")
    tap(page.locator("#scene"), "Fire")
    tap(tray, "Move in a d6")
    expect(tray).to_contain_text("The doom pool is empty.")
    tap(tray, "Effect d8")
    expect(page.locator("#recent")).to_contain_text("A d6 in the crisis “Fire” is removed.")
    expect(tray).to_be_hidden()

    page.keyboard.press("n")
    expect(tray).to_contain_text("Body Stress d10 → d8 (above Stamina d4, so one step)")
    tray.get_by_label("Withhold Bo’s Ego Stress").check()
    tap(tray, "Open the Scene")
    expect(page.locator("#scene")).to_contain_text("Scene 2")
    assert (fresh(bo).body_stress, fresh(bo).ego_stress, shown().traits) == (D8, D10, ())


def overflow(page, selector):
    spill = "(each) => each.scrollHeight - each.clientHeight + each.scrollWidth - each.clientWidth"
    return set(page.locator(selector).evaluate_all(f"(all) => all.map({spill})"))


def test_a_full_table_fits_a_laptop_and_a_tablet(open_page, table, gm, fight, ada):
    crowd(gm, fight)
    pass_turn(gm, scene=fight, character=ada)
    screen = open_page(gm, table)
    expect(screen.locator(".tile")).to_have_count(13)
    for width, height in ((1024, 768), (820, 1180), (1440, 900)):
        screen.set_viewport_size({"width": width, "height": height})
        assert overflow(screen, "html, .company, .tile") == {0}, width


def test_a_phone_keeps_the_essentials_in_view(open_page, table, gm, player, session, fight, ada):
    crowd(gm, fight)
    pass_turn(gm, scene=fight, character=ada)
    phone = open_page(player, table, PHONE)
    close_resolution(gm, resolution=open_resolution(gm, session=session, actor=ada, roll=False))
    expect(phone.locator("#order:not(.early)").get_by_role("button")).to_have_count(11)
    assert overflow(phone, "#order .names, .tags") == {0}

    phone.locator("#recent").scroll_into_view_if_needed()
    for always in (tile(phone, ada), phone.locator("#doom"), phone.locator("#turn")):
        expect(always).to_be_in_viewport(ratio=0.99)
    offer_compel(gm, session=session, target=ada, distinction="Never Sleeps")
    expect(phone.get_by_role("button", name="Accept")).to_be_in_viewport()
    assert_accessible(phone)


def test_a_phone_shows_a_long_name_whole(open_page, table, gm, player, campaign, fight, ada):
    name = "Drowned Communicant of the Lower Nave"
    pack = create_minions(gm, campaign=campaign, name=name, count=3, reveal=Reveal.NAME)
    for minion in pack:
        add_to_cast(gm, scene=fight, character=minion)
    pass_turn(gm, scene=fight, character=pack[1])
    phone = open_page(player, table, PHONE)
    turn = phone.locator("#turn strong")
    expect(turn).to_contain_text(f"{name} ×3")
    assert turn.evaluate("(line) => line.scrollWidth - line.clientWidth") == 0
    pass_turn(gm, scene=fight, character=ada)
    targets = phone.locator(".pool-form .targets")
    expect(targets).to_be_visible()
    assert targets.evaluate("(row) => getComputedStyle(row, '::after').content") == '"›"'
    gms_phone = open_page(gm, table, PHONE)
    tap(gms_phone, "The minions of")
    tap(gms_phone, f"Roll for {name} 3")
    title = gms_phone.locator("#tray-title")
    expect(title).to_contain_text(f"{name} 3")
    assert title.evaluate("(line) => line.scrollWidth - line.clientWidth") == 0


def test_moving_is_two_taps(open_page, table, gm, player, fight, ada):
    add_zone(gm, scene=fight, name="The stairs")
    phone = open_page(player, table, PHONE)
    expect(phone.locator("#zones").get_by_role("button")).to_have_count(1)
    tap(phone, "Move Ada")
    tap(phone.get_by_role("dialog"), "The stairs")
    stairs = phone.locator(".zone", has_text="The stairs")
    expect(stairs.get_by_role("button", name="Move Ada")).to_be_visible()


@pytest.mark.access
def test_every_tray_is_accessible_and_fits_a_small_phone(open_page, table, gm, fight, ada):
    crowd(gm, fight)
    pass_turn(gm, scene=fight, character=ada)
    page = open_page(gm, table, {"width": 320, "height": 640})
    openers = page.locator("[data-tray]").evaluate_all("(all) => all.map((b) => b.dataset.tray)")
    one_of_each = {re.sub(r"\d+|body|ego", "", url): url for url in reversed(openers)}
    tray = page.get_by_role("dialog")
    page.locator("#table").evaluate("(board) => (board.hidden = true)")  # It has its own test.
    for url in one_of_each.values():
        page.locator(f'[data-tray="{url}"]').first.dispatch_event("click")
        expect(tray).to_be_visible()
        assert tray.evaluate("(tray) => tray.scrollWidth - tray.clientWidth") == 0, url
        assert access_faults(page) == [], url
        page.keyboard.press("Escape")
        expect(tray).to_be_hidden()
