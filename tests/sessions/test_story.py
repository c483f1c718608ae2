"""From an empty site to the end of a first session, on a GM's laptop and a player's phone."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from campaigns.services.links import issue_link
from dice.rules.rolling import SYSTEM
from tests.browser import PHONE, ready


def tap(scope, name):
    scope.get_by_role("button", name=name).first.click()


def follow(page, name, to):
    page.get_by_role("link", name=name).first.click()
    arrive(page, to)


def arrive(page, path_ends):
    page.wait_for_url(re.compile(f"{path_ends}$"))
    ready(page)


def enter(page, field, text):
    box = page.get_by_role("textbox", name=field).first
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")


def found_a_campaign(open_page):
    gm = open_page(None, f"/welcome/{issue_link(None, lasts=timedelta(days=1))}/")
    gm.get_by_label("Your name").fill("Gwen")
    gm.get_by_label("Username").fill("gwen")
    gm.get_by_label("Password").fill("salt and iron")
    tap(gm, "Make my account")
    arrive(gm, r":\d+/")
    gm.get_by_label("Campaign name").fill("Low Tide")
    tap(gm, "Make the campaign")
    arrive(gm, r"campaigns/\d+/.*")
    follow(gm, "People", "people/")
    tap(gm, "Make an invitation")
    expect(gm.locator("svg.qr")).to_be_visible()
    return gm


def join_and_build(open_page, invitation):
    phone = open_page(None, invitation, PHONE)
    phone.get_by_label("Your name").fill("Pat")
    tap(phone, "Join")
    arrive(phone, r"campaigns/\d+/")
    follow(phone, "Make your hunter", "new/")
    phone.get_by_label("Your hunter’s name").fill("Ada")
    tap(phone, "Start building")
    arrive(phone, "build/")
    enter(phone, "Add a Distinction", "Never Sleeps")
    tap(phone, "One more Plot Point: pay 3")
    tap(phone, "Violence d12: pay 8")
    enter(phone, "Add a Vocation", "Occultist")
    tap(phone, "Occultist d10")
    enter(phone, "Add an Ability", "Melee")
    expect(phone.locator("#purse")).to_contain_text("Novice")
    tap(phone, "Melee d12")
    expect(phone.locator("#purse")).to_contain_text("Competent")
    return phone


def test_a_first_night(open_page, monkeypatch):
    monkeypatch.setattr(SYSTEM, "randint", lambda lowest, highest: highest)
    gm = found_a_campaign(open_page)
    phone = join_and_build(open_page, gm.get_by_label("The link").input_value())
    follow(gm, "Table", "table/")
    follow(phone, "Table", "table/")
    ada = phone.get_by_role("list", name="Your hunter")

    tap(gm, "Start the session")
    expect(ada.get_by_role("img", name="2 Plot Points")).to_be_visible()
    tap(gm, "Open a Scene")
    gm.get_by_label("Title").fill("The Cellar")
    tap(gm, "Open the Scene")
    expect(phone.get_by_role("heading", name="The Cellar")).to_be_visible()

    for trait in ("Violence", "Occultist"):
        phone.get_by_role("checkbox", name=trait).check()
    phone.get_by_role("button", name="Roll", exact=True).click()
    expect(gm.get_by_role("img", name="d12 showing 12").first).to_be_visible()
    phone.locator(".totals .primary").click()
    tap(gm.locator(".resolution"), "Roll")
    expect(phone.get_by_role("img", name="d6 showing 6")).to_have_count(3)  # Her Tier, and doom.

    tap(gm, "Give Ada a Plot Point")
    expect(ada.get_by_role("img", name="2 Plot Points, and 1 pending")).to_be_visible()
    tap(gm, "Ada’s body")
    tap(gm, "Deal d8 Stress")
    expect(ada.get_by_role("img", name="d8", exact=True)).to_be_visible()
    expect(gm.locator("#recent .entry").first).to_contain_text("Body Stress")
    tap(gm, "Undo last")
    expect(ada.get_by_role("img", name="unhurt")).to_have_count(2)

    tap(gm, "Session menu")
    tap(gm, "End the session…")
    expect(gm.get_by_role("dialog")).to_contain_text("Still open: a resolution.")
    tap(gm, "End the session")
    expect(phone.locator("#recent")).to_contain_text("Ada earns 1 Advance.")
    arrive(gm, "recap/")
