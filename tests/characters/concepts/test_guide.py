import re

from playwright.sync_api import expect

from characters.models import Character
from characters.models.advances import advances_of
from characters.models.catalogue import catalogue_of
from characters.models.entries import sheet_of
from characters.rules import legality
from characters.services.characters import create_character
from tests.browser import PHONE, assert_accessible, ready

# Counts in the browser, across pages, so that the test cannot miss one of its own taps.
COUNT_TAPS = """addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


def test_a_werewolf_ex_cop_takes_twelve_taps_and_two_lines(open_page, campaign, gm, player):
    page = open_page(player, f"/campaigns/{campaign.pk}/characters/", PHONE)
    page.add_init_script(COUNT_TAPS)
    page.reload()

    def write(label, text):
        page.get_by_label(label).click()
        page.keyboard.type(text)

    def answer(button, next_question):
        button.click()
        expect(page.get_by_role("heading", name=next_question)).to_be_visible()
        ready(page)
        assert_accessible(page)

    def button(name):
        return page.get_by_role("button", name=name)

    write("What are you?", "werewolf ex-cop")
    answer(button("Guide me"), "What sets you apart?")
    answer(page.get_by_role("form", name="Werewolf").get_by_role("button").nth(1), "your trade?")
    answer(button("Law Enforcement"), "How do you get things done?")
    answer(button("Violence"), "What would people say")
    chosen = ["They Took the Badge, Not the Habit", "I Can Smell a Lie", "Jokes When Frightened"]
    for text in chosen:
        page.get_by_label(text).check()
    answer(button("Next"), "What drives you?")
    answer(button("Next"), "And your name?")
    write("And your name?", "Ruth Okafor")
    answer(button("Spend the rest for me"), "Ruth Okafor")

    assert int(page.evaluate("sessionStorage.taps")) == 12
    hunter = Character.objects.get()
    sheet, advances = sheet_of(hunter), advances_of([hunter])[hunter.pk]
    assert (advances.applied, advances.unspent, hunter.tier) == (25, 0, 6)
    assert legality.warnings(sheet, catalogue_of(campaign.pk)) == ()
    assert list(sheet.distinctions) == chosen
    assert (sheet.ability_sets[0].name, sheet.vocations[0].name) == ("Werewolf", "Law Enforcement")


def test_a_search_typed_before_the_scripts_arrive_is_run(open_page, campaign, gm):
    hunter = create_character(gm, campaign=campaign, name="Ruth")
    page, held = open_page(gm, f"/characters/{hunter.pk}/build/"), []
    page.route("**/js/fallbacks.js", lambda route: held.append(route))
    page.goto(f"/characters/{hunter.pk}/ability-sets/", wait_until="commit")
    page.get_by_label("Search Ability Sets").fill("pistol")
    expect(page.locator("html[data-ready]")).not_to_be_attached()
    held.pop().continue_()
    expect(page.locator("#listings h2").first).to_have_text("Just a Gun")


def test_a_set_is_taken_saved_and_planned_on(open_page, campaign, gm):
    hunter = create_character(gm, campaign=campaign, name="Ruth")
    page = open_page(gm, f"/characters/{hunter.pk}/build/")
    page.get_by_role("link", name="Ready Ability Sets").click()
    page.get_by_label("Search Ability Sets").fill("pistol")
    expect(page.locator("#listings h2").first).to_have_text("Just a Gun")
    page.locator("#listings button").first.click()
    attack = page.locator("#chances").get_by_role("group", name="Attack")
    expect(attack).to_contain_text("Ranged")
    page.get_by_role("button", name="Spend the rest for me").click()
    expect(page.locator("#purse .left b")).to_have_text("0")

    page.get_by_role("link", name="Try a purchase").click()
    expect(attack).not_to_contain_text("+")
    page.locator("#aptitude-finesse button").last.click()
    expect(attack).to_contain_text(re.compile(r"\+\d"))

    page.goto(f"/characters/{hunter.pk}/ability-sets/")
    page.get_by_text("as one of the campaign’s own").click()
    page.get_by_label("Name", exact=True).fill("Service Revolver")
    page.get_by_role("button", name="Save the set").click()
    expect(page.locator("#listings li").first).to_contain_text("Service Revolver Ours")
