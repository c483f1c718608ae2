"""Choices, menus and refusals, which the same few scripts handle on every page."""

import pytest
from playwright.sync_api import expect

from campaigns.services.campaigns import change_settings
from dice.rules.ladder import D6, D8, D10
from sessions.services.doom import add_doom
from tests.browser import DESKTOP, PHONE, wait_until
from tests.journeys.people import Person
from tests.sessions.conftest import ada, bo, fight, fresh, ghoul, session  # noqa: F401

# ruff: noqa: F811

# Safari 17 and Chrome 114 have popovers, but ignore `source`.
WITHOUT_SOURCE = """() => {
    const show = HTMLElement.prototype.showPopover;
    HTMLElement.prototype.showPopover = function () { show.call(this); };
}"""
# iOS 17 closes no popover on an outside tap, just as no browser closes a manual one.
WITHOUT_LIGHT_DISMISS = """() => {
    for (const menu of document.querySelectorAll(".menu")) menu.popover = "manual";
}"""


def test_choices_show_what_will_be_sent(open_page, gm, campaign, session):
    gwen = Person(page := open_page(gm, f"/campaigns/{campaign.pk}/table/"))
    for opener in "Open a Scene", "Next Scene":
        gwen.tap(opener)
        expect(gwen.tray.locator("[name=kind]:checked")).to_have_count(1)
        gwen.answer("Open the Scene")

    # A tick stays with its die when another die is listed before it.
    add_doom(gm, session=session, die=D8)
    gwen.tap("Crisis")
    gwen.tray.locator("[name=dice][value='8']").check()
    add_doom(gm, session=session, die=D10)
    expect(gwen.tray.locator("[name=dice][value='10']")).to_be_attached()
    expect(gwen.tray.locator("[name=dice]:checked")).to_have_attribute("value", "8")

    change_settings(gm, campaign=campaign, starting_doom=(D6, D6))
    gwen = Person(page := open_page(gm, f"/campaigns/{campaign.pk}/settings/"))
    page.get_by_label("Doom die 1").select_option("")
    page.get_by_label("Doom die 3").select_option("10")
    gwen.tap("Save the settings")
    wait_until(lambda: D10 in fresh(campaign).starting_doom)
    saved = fresh(campaign).starting_doom
    for slot, size in enumerate([*(str(die.value) for die in saved), ""], 1):
        expect(page.get_by_label(f"Doom die {slot}")).to_have_value(size)
    with page.expect_response("**/do/**"):
        gwen.tap("Save the settings")
    assert sorted(fresh(campaign).starting_doom) == [D6, D10]


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_a_tap_outside_a_menu_only_closes_it(open_page, gm, campaign, fight, touch):
    path, viewport = f"/campaigns/{campaign.pk}/table/", PHONE if touch else DESKTOP
    gwen = Person(page := open_page(gm, path, viewport, has_touch=touch))
    if touch:
        page.evaluate(WITHOUT_LIGHT_DISMISS)
    press = page.touchscreen.tap if touch else page.mouse.click
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    for opener in "Menu", "Grow":
        gwen.tap(opener)
        expect(gwen.tray).to_be_visible()
        box = gwen.find("Roll doom").bounding_box()
        press(box["x"] + 5, box["y"] + 5)
        expect(gwen.tray).to_have_count(0)
    assert posts == []
    with page.expect_response("**/do/**"):
        gwen.tap("Roll doom")
    assert len(posts) == 1


def test_a_tray_takes_the_keys_and_outlasts_a_refusal(open_page, gm, campaign, fight):
    gwen = Person(page := open_page(gm, f"/campaigns/{campaign.pk}/table/"))
    page.evaluate(WITHOUT_SOURCE)
    gwen.tap("Spend or change a doom")
    name, refusal = gwen.tray.get_by_label("Its name"), page.locator("#refusal")
    expect(name).to_be_focused()
    page.keyboard.type("Crowd")
    expect(name).to_have_value("Crowd")

    name.fill(" ")
    for dismiss in refusal.click, lambda: page.keyboard.press("Escape"):
        gwen.tap("Extra", within=gwen.tray)
        expect(refusal).to_be_visible()
        dismiss()
        expect(refusal).to_be_hidden()
        expect(name).to_be_visible()
        expect(name).to_have_value(" ")
