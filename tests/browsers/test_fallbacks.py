"""What stands in for the features that the oldest supported browsers lack."""

import re
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from sessions.services.compels import offer_compel
from tests.browser import DESKTOP, PHONE, ready
from tests.browsers.phone import MENUS
from tests.browsers.serving import OLDEST

STATIC = Path(__file__).parents[2] / "static"
WITH_NO_FALLBACK = {
    "css": {
        "light-dark(): write var(--light, A) var(--dark, B)": r"light-dark\(",
        "color-mix(): write rgb(var(--hot-rgb) / 50%), or add a colour": r"color-mix\(",
        "a nested rule": r"(?m)^ *[^@\s{}][^@{}\n]*\{[^{}]*\{",
        ":popover-open without :is(:popover-open, [open])": r":popover-open(?!, \[open\]\))",
        "mask without -webkit-mask before it": r"(?m)^(?!.*-webkit-mask).*\bmask:",
        "subgrid, @scope or @starting-style": r"subgrid|@scope|@starting-style",
    },
    "js": {
        "a newer function": r"\.(groupBy|withResolvers|fromAsync|canParse|togglePopover)\(",
        "AbortSignal.any() or URL.parse()": r"AbortSignal\.any|URL\.parse",
        "an iterator helper": r"\.(keys|values|entries)\(\)\s*\.(?!next\b)",
        "FormData with a submitter": r"new FormData\([^(),]+,",
    },
}
TOO_OLD = "Too Old for This"
LIGHT, DARK = "rgb(26, 23, 32)", "rgb(238, 231, 215)"  # The colour of the text in each theme.


@pytest.mark.parametrize("kind", WITH_NO_FALLBACK)
def test_no_file_uses_a_newer_feature_that_has_no_fallback(kind):
    files = list(STATIC.rglob(f"*.{kind}"))
    assert files
    assert [
        f"{file.relative_to(STATIC)} has {what}"
        for file in files
        for what, pattern in WITH_NO_FALLBACK[kind].items()
        if re.search(pattern, re.sub(r"(?s)/\*.*?\*/|@supports[^{]*", "@", file.read_text()))
    ] == []


@pytest.fixture
def open_oldest(open_page, proxy):
    """Like `open_page`, in a Chromium that is served none of the newer features."""

    def open_(member, path, viewport=PHONE):
        page = open_page(member, "/rules/", viewport, proxy={"server": proxy})
        signed_in = [c for c in page.context.cookies() if c["name"] == settings.SESSION_COOKIE_NAME]
        cookies = [{"name": c["name"], "value": c["value"], "url": OLDEST} for c in signed_in]
        page.context.add_cookies(cookies)
        page.goto(OLDEST + path)
        ready(page)
        return page

    return open_


def test_the_theme_is_the_chosen_one_or_else_the_systems_and_print_is_light(open_oldest):
    page = open_oldest(None, "/rules/")

    def looks(colour, **media):
        page.emulate_media(**media)
        expect(page.locator("body")).to_have_css("color", colour)

    looks(LIGHT, color_scheme="light")
    looks(DARK, color_scheme="dark")
    looks(LIGHT, media="print")
    looks(DARK, media="screen")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Switch theme").click()
    looks(LIGHT, color_scheme="dark")
    page.get_by_role("button", name="Switch theme").click()
    looks(DARK, color_scheme="light")
    looks(LIGHT, media="print")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_with_no_top_layer_nothing_covers_a_menu(open_oldest, viewport, gm, play, fight, ada, bo):
    offer_compel(gm, session=play.session, target=ada, distinction="Never Sleeps")
    offer_compel(ada.owner, session=play.session, target=bo, compeller=ada, distinction=TOO_OLD)
    play.act(ada, "violence", "Melee", rolls_as=(1, 5, 6), at=[bo])
    for member in ada.owner, gm:
        page = open_oldest(member, f"/campaigns/{gm.campaign_id}/table/", viewport)
        # The attribute is `popovertarget`, as it was served.
        buttons = page.locator("[popxvertarget]:visible").all()
        assert len(buttons) > 5
        for button in buttons:
            button.press("Enter")
            assert page.evaluate(MENUS) == [True], button.get_attribute("popxvertarget")
            page.keyboard.press("Escape")
            assert page.evaluate(MENUS) == []
            expect(button).to_be_focused()


def test_a_textarea_grows_and_shrinks_with_its_text(open_oldest, ada):
    page = open_oldest(ada.owner, f"/characters/{ada.pk}/build/")
    field = page.locator("textarea:visible", has_text="Never Sleeps")
    field = page.locator(f"#{field.get_attribute('id')}")
    one_line = field.bounding_box()["height"]
    field.fill("Never sleeps, and never lets anyone else sleep either. " * 3)
    assert field.bounding_box()["height"] > one_line
    assert field.evaluate("(each) => each.scrollHeight - each.clientHeight") == 0
    field.fill("Never Sleeps")
    assert field.bounding_box()["height"] == one_line


def test_an_older_browser_is_told_even_if_it_can_parse_no_other_script(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        notice = page.get_by_role("alert").filter(has_text="This browser is too old")
        page.goto(f"{site}/rules/")
        ready(page)
        expect(notice).to_have_count(0)

        page.add_init_script("delete Array.prototype.toSorted")
        page.route(
            lambda url: url.endswith(".js") and not url.endswith("/old-browser.js"),
            lambda route: route.fulfill(body="?.", content_type="text/javascript"),
        )
        page.goto(f"{site}/dice/")
        expect(notice).to_be_in_viewport()
