"""Typed text outlasts a second editor, a dropped connection, a closed menu and a closed page."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from characters.models import Entry
from characters.models.entries import sheet_of
from characters.rules.catalogue import CatalogueKind
from characters.rules.entries import EntryKind
from characters.services.catalogue import add_catalogue_entry, change_catalogue_entry
from characters.services.characters import describe_character
from characters.services.edits import add_distinction, reword_distinction
from characters.services.entries import add_entry, remove_entry
from sessions.rules.structure import SceneKind
from sessions.services.drafts import draft_scene, edit_scene
from tests.browser import PHONE, assert_accessible, ready, wait_until
from tests.characters.factories import CharacterFactory
from tests.journeys.people import Person
from tests.sessions.conftest import ada, bo, fight, fresh, ghoul, session  # noqa: F401

# ruff: noqa: F811

LONG_TEXT = "Owes a vampire. " * 30 + "\nAnd her sister knows."


@pytest.fixture
def mara(player):
    return CharacterFactory(owner=player, name="Mara", sheet=None)


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def sign_in(page, client):
    cookie, url = client.cookies[settings.SESSION_COOKIE_NAME], page.evaluate("origin")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": url}])
    page.reload()
    ready(page)


def test_a_clash_outlasts_the_page_and_both_texts_can_be_kept(open_page, gm, player, mara):
    pat = Person(page := open_page(player, f"/characters/{mara.pk}/build/", PHONE))
    pat.type("Description", "Tall, and tired.")
    describe_character(gm, character=mara, description=LONG_TEXT)
    expect(page.get_by_role("alert").locator("blockquote")).to_have_text(LONG_TEXT)
    page.keyboard.type(" Very.")
    pat.leave_by("Sheet")
    assert fresh(mara).description == LONG_TEXT

    page.get_by_text("Some of your text is not saved").click()
    expect(page.locator("#stray-drafts")).to_contain_text("Tall, and tired. Very.")
    pat.leave_by("Build Mara")
    expect(page.get_by_label("Description")).to_have_value("Tall, and tired. Very.")
    assert_accessible(page)
    pat.tap("Keep both")
    wait_until(lambda: fresh(mara).description == f"{LONG_TEXT}\n\nTall, and tired. Very.")
    page.wait_for_function("() => localStorage.length === 0")
    expect(page.locator(".draft-note")).to_have_count(0)


def test_a_clash_on_a_page_that_is_not_live(open_page, gm, campaign):
    entry = add_catalogue_entry(gm, campaign=campaign, kind=CatalogueKind.ABILITY, name="Dowsing")
    path = f"/campaigns/{campaign.pk}/catalogue/ability/edit/?name=Dowsing"
    gwen = Person(page := open_page(gm, path))
    gwen.type("What it is for", "Finds water.")
    change_catalogue_entry(gm, entry=entry, text="Finds graves.", group="Mystical")
    gwen.tap("Save")
    expect(page.locator(".draft-note blockquote")).to_have_text("Finds graves.")
    gwen.leave_by("Use mine", "button")
    assert (fresh(entry).text, fresh(entry).group) == ("Finds water.", "Mystical")
    assert stored(page) == "{}"


def test_typing_stays_in_its_row_while_other_rows_come_and_go(open_page, gm, player, mara):
    for text in "One", "Two", "Three":
        add_distinction(gm, character=mara, text=text)
    pat = Person(page := open_page(player, f"/characters/{mara.pk}/build/"))

    pat.type("Distinction 2", "Two and")
    reword_distinction(gm, character=mara, was="One", text="")
    expect(page.get_by_label("Distinction 2")).to_have_value("Three")
    page.keyboard.type(" more")
    pat.type("The set’s name", "Night")
    wait_until(lambda: fresh(mara).distinctions == ("Two and more", "Three"))

    add_entry(gm, character=mara, kind=EntryKind.ABILITY, name="Melee")
    expect(pat.find("Remove Melee")).to_be_visible()
    page.keyboard.type(" Shift\n")
    expect(pat.find("Remove Night Shift")).to_be_visible()

    for name in "Second", "Third":
        add_entry(gm, character=mara, kind=EntryKind.ABILITY_SET, name=name)
    expect(pat.find("Remove Third")).to_be_visible()
    page.get_by_label("Ability Set 2").get_by_placeholder("Add an Ability").fill("Senses")
    remove_entry(gm, character=mara, entry=Entry.objects.get(name="Night Shift").pk)
    expect(pat.find("Remove Melee")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(pat.find("Remove Senses")).to_be_visible()
    sets = sheet_of(fresh(mara)).ability_sets
    assert {s.name: [a.name for a in s.abilities] for s in sets} == {
        "Second": ["Senses"],
        "Third": [],
    }

    # The row itself goes, and what was typed in it is shown above the page.
    pat.type("Distinction 2", "Three, at last")
    reword_distinction(gm, character=mara, was="Three", text="")
    expect(page.locator("#stray-drafts").get_by_text("Three, at last")).to_be_in_viewport()
    pat.tap("Discard")
    assert stored(page) == "{}"


def test_two_people_reword_one_distinction(open_page, gm, player, mara):
    for text in "One", "Two":
        add_distinction(gm, character=mara, text=text)
    pat = Person(page := open_page(player, f"/characters/{mara.pk}/build/", PHONE))
    pat.type("Distinction 1", "Mine")
    reword_distinction(gm, character=mara, was="One", text="Theirs")
    expect(page.locator(".draft-note blockquote")).to_have_text("Theirs")
    expect(page.get_by_label("Distinction 1")).to_be_focused()
    pat.tap("Keep both")
    expect(page.get_by_label("Remove Theirs / Mine")).to_be_visible()

    # One's own rewording is no clash, and leaves the focus where it went.
    pat.type("Distinction 2", "Second")
    page.keyboard.press("Tab")
    expect(pat.find("Remove Second")).to_be_focused()
    expect(page.locator(".draft-note")).to_have_count(0)
    assert fresh(mara).distinctions == ("Theirs / Mine", "Second")


def test_a_draft_returns_only_to_its_own_form_until_it_is_cancelled(open_page, gm, campaign):
    new = f"/campaigns/{campaign.pk}/catalogue/sfx/edit/"
    gwen = Person(page := open_page(gm, new))
    gwen.type("What it is for", "Half an idea")
    page.goto(f"{new}?name=Afflict&copy")
    expect(page.locator("#stray-drafts")).to_be_visible()
    expect(page.locator(".draft-note")).to_have_count(0)
    page.goto(new)
    expect(page.get_by_label("What it is for")).to_have_value("Half an idea")
    gwen.leave_by("Cancel")
    assert stored(page) == "{}"


def test_a_second_tab_follows_a_draft_that_it_unfolds(open_page, player, mara):
    pat = Person(page := open_page(player, f"/characters/{mara.pk}/build/"))
    page.get_by_text("Private notes").click()
    pat.type("For the player", "Owes")
    second = page.context.new_page()
    second.goto(page.url)
    expect(second.locator(".draft-note")).to_be_visible()
    pat.type("For the player", "Owes a vampire")
    expect(second.locator("#notes")).to_have_value("Owes a vampire")
    page.locator("#notes").blur()
    expect(second.locator(".draft-note")).to_have_count(0)
    expect(second.locator("#notes")).to_have_value("Owes a vampire")


def test_a_search_and_an_emptied_box_are_not_listed_as_unsaved(open_page, player, mara):
    pat = Person(page := open_page(player, f"/characters/{mara.pk}/build/"))
    pat.type("Add an Ability", "mel")
    pat.type("Name", "")
    pat.leave_by("Sheet")
    expect(page.locator("#stray-drafts")).to_be_hidden()


def test_text_is_saved_after_a_dropped_connection(open_page, player, mara):
    add_entry(player, character=mara, kind=EntryKind.GOAL, name="Survive")
    pat = Person(page := open_page(player, f"/characters/{mara.pk}/build/", quiet=False))
    description, note = page.get_by_label("Description"), page.locator(".draft-note")

    def fail_to_save(text):
        page.route("**/do/**", lambda route: route.abort())
        description.fill(text)
        description.blur()
        expect(page.locator("#refusal")).to_contain_text("No connection")
        expect(note).to_contain_text("not saved")
        page.unroute("**/do/**")

    # A choice that was not saved goes back, and the retry still sends it.
    difficulty = page.get_by_label("Difficulty")
    page.route("**/do/**", lambda route: route.abort(), times=1)
    difficulty.select_option("momentous")
    expect(page.locator("#refusal")).to_contain_text("No connection")
    expect(difficulty).to_have_value("easy")
    pat.tap("Try again")
    expect(difficulty).to_have_value("momentous")

    retries = {
        "By the button": lambda: pat.tap("Try again"),
        "By tapping the field again": lambda: (description.click(), description.blur()),
        "When the network returns": lambda: page.evaluate("dispatchEvent(new Event('online'))"),
        "On the next page": lambda: pat.leave_by("Sheet"),
    }
    for text, retry in retries.items():
        fail_to_save(text)
        retry()
        page.wait_for_function("() => localStorage.length === 0")
        assert fresh(mara).description == text
        expect(note).to_have_count(0)


def test_a_draft_belongs_to_whoever_typed_it(open_page, client_of, gm, player, mara):
    gwen = Person(page := open_page(gm, f"/characters/{mara.pk}/build/"))
    gwen.type("Add an Ability", "A secret")
    page.context.clear_cookies()
    page.keyboard.type(" gift")
    expect(page.locator("#refusal")).to_contain_text("You are signed out")
    sign_in(page, client_of(gm))
    expect(page.get_by_placeholder("Add an Ability")).to_have_value("A secret gift")
    sign_in(page, client_of(player))
    expect(page.get_by_placeholder("Add an Ability")).to_have_value("")
    assert stored(page) == "{}"

    gwen.type("Add an Ability", "Another")
    page.goto("/account/")
    ready(page)
    page.locator("[hx-post] [type=password]").fill("hunter2")
    assert "Another" in stored(page)
    assert "hunter2" not in stored(page)
    gwen.tap("Menu")
    gwen.leave_by("Sign out", "button")
    assert stored(page) == "{}"


def test_park_launch_and_end_save_the_frame_first(open_page, gm, campaign, fight):
    draft = draft_scene(gm, campaign=campaign, kind=SceneKind.ACTION, title="The Weir")
    gwen = Person(page := open_page(gm, f"/campaigns/{campaign.pk}/table/"))
    gwen.tap("Frame, park")
    gwen.type("At stake", "The bell")
    page.keyboard.press("Escape")
    gwen.tap("Frame, park")
    expect(gwen.tray.locator(".draft-note")).to_be_visible()
    edit_scene(gm, scene=fight, title="The Crypt")  # Another field, so no clash.
    expect(gwen.tray.get_by_label("Title")).to_have_value("The Crypt")
    gwen.answer("Park")
    parked = fresh(fight)
    assert (parked.state, parked.title, parked.stakes) == ("parked", "The Crypt", "The bell")

    page.goto(draft.get_absolute_url())
    ready(page)
    gwen.type("Opening frame", "Fog on the water.")
    gwen.leave_by("Launch this Scene", "button")
    gwen.sees("Fog on the water.")

    gwen.tap("Frame, park")
    gwen.type("Closing frame", "It sinks.")
    edit_scene(gm, scene=draft, closing_frame="It floats.")
    expect(gwen.tray.get_by_role("alert")).to_contain_text("It floats.")
    gwen.tap("End the Scene")
    expect(gwen.tray.get_by_role("alert")).to_be_focused()
    assert fresh(draft).state == "running"
    gwen.tap("Use theirs")
    gwen.type("Closing frame", "It floats, then sinks.")
    gwen.answer("End the Scene")
    assert (fresh(draft).state, fresh(draft).closing_frame) == ("ended", "It floats, then sinks.")
