"""The table in Chromium: the tap budgets, the one screen, and pages that keep up."""

import random
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from campaigns.models import Event
from campaigns.services.undo import undo
from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.services.characters import reveal_character
from characters.services.harm import deal_harm, set_harm
from dice.refusals import Refusal
from dice.rules.ladder import D8, D10, LADDER
from dice.rules.rolling import SYSTEM
from sessions.models.scenes import running_scene
from sessions.rules.doom import Use
from sessions.rules.structure import SceneKind
from sessions.rules.traits import TraitKind
from sessions.services import cast, crises, doom, panels, scenes, traits
from sessions.services.doom_spends import spend_doom
from sessions.services.plot_points import change_plot_points
from sessions.services.resolutions.closing import close_resolution
from sessions.services.resolutions.opening import open_resolution
from tests.browser import PHONE, assert_accessible, ready
from tests.sessions.conftest import fresh
from tests.sessions.crowd import crowd

pytestmark = pytest.mark.usefixtures("site")

# The order of attributes, and htmx's own, depend on how an element came to be.
MARKUP = """(root) => [root, ...root.querySelectorAll("*")].map((element) => [
    element.tagName,
    ...[...element.attributes].filter(({ name }) => !name.startsWith("data-htmx"))
        .map(({ name, value }) => `${name}=${value.trim().split(/\\s+/)}`).sort(),
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)
        .map((node) => node.data.trim()).filter(Boolean),
].join(" "))"""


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


def test_a_full_table_fits_one_screen(open_page, table, gm, player, fight, ada):
    crowd(gm, fight)
    panels.pass_turn(gm, scene=fight, character=ada)
    screen, phone = open_page(gm, table), open_page(player, table, PHONE)
    expect(screen.locator(".tile")).to_have_count(13)
    overflow = "(all) => all.map((each) => each.scrollHeight - each.clientHeight)"
    assert screen.locator("html, .company").evaluate_all(overflow) == [0, 0, 0]

    phone.locator("#recent").scroll_into_view_if_needed()
    for always in (tile(phone, ada), phone.locator("#doom"), phone.locator("#turn")):
        expect(always).to_be_in_viewport(ratio=0.99)
    assert_accessible(phone)
    assert_accessible(screen)


def play_at_random(gm, session, characters, seed, turns):
    chance, campaign = random.Random(seed), gm.campaign
    for _ in range(turns):
        who, die = chance.choice(characters), chance.choice(LADDER)
        scene, last = running_scene(campaign.pk), Event.objects.latest("seq")
        scene_kind, stage = chance.choice(list(SceneKind)), chance.choice(list(Reveal))
        hit = {"type": HarmType.STRESS, "track": chance.choice(list(Track)), "die": die}
        trait = {"kind": chance.choice(list(TraitKind)), "label": f"Trait {die}", "die": die}
        moves = [
            (change_plot_points, {"session": session, "character": who, "change": 1}),
            (change_plot_points, {"session": session, "character": who, "change": -1}),
            (deal_harm, {"character": who, **hit}),
            (reveal_character, {"character": characters[-1], "reveal": stage}),
            (doom.add_doom, {"session": session, "die": die}),
            (spend_doom, {"session": session, "die": die, "use": Use.OTHER}),
            (crises.form_crisis, {"session": session, "name": "Fire", "dice": (die,)}),
            (traits.place_trait, {"campaign": campaign, **trait}),
            (traits.place_trait, {"campaign": campaign, "character": who, **trait}),
            (scenes.open_scene, {"session": session, "kind": scene_kind, "characters": characters}),
            (panels.pass_turn, {"scene": scene, "character": who}),
            (cast.remove_from_cast, {"scene": scene, "character": who}),
            (open_resolution, {"session": session, "actor": who}),
            (close_resolution, {"resolution": session.resolutions.order_by("pk").last()}),
            (undo, {"event": last}),
        ]
        command, arguments = chance.choice(moves)
        if None not in arguments.values():
            with suppress(Refusal):
                command(gm, **arguments)


def test_an_open_page_equals_a_fresh_one(
    open_page, table, gm, player, spectator, session, fight, ada, bo, ghoul, villain, monkeypatch
):
    monkeypatch.setattr(SYSTEM, "randint", random.Random(1).randint)
    pages = [open_page(member, table) for member in (gm, player, spectator)]
    play_at_random(gm, session, (ada, bo, ghoul, villain), seed=1, turns=45)
    panels.open_panel(gm, session=session, intent="The last word")
    for page in pages:
        expect(page.locator("#recent")).to_contain_text("The last word")
        kept_up = page.locator("#table").evaluate(MARKUP)
        page.reload()
        ready(page)
        assert kept_up == page.locator("#table").evaluate(MARKUP)
