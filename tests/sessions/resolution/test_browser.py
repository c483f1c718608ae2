"""Resolutions in real browsers: by touch, by keyboard, and to a screen reader."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from campaigns.models import Event
from campaigns.services.undo import undo
from characters.rules.harm import Tracks
from dice.rules.ladder import D6, D8, D10, D12
from sessions.models.resolutions import Resolution
from sessions.rules.structure import SceneKind
from sessions.rules.traits import TraitKind
from sessions.services.resolutions import closing, effects, pools, rolls, stunts, tools
from sessions.services.scenes import open_scene
from sessions.services.traits import place_trait
from tests.browser import assert_accessible, ready
from tests.sessions.crowd import crowd
from tests.sessions.resolution.play import entry, fresh
from tests.sessions.resolution.seats import Seat

UNFOLD = """(stage) => {
    for (const each of stage.querySelectorAll("details")) each.open = true;
    for (const each of stage.querySelectorAll("[popover]")) {
        each.removeAttribute("popover");
        each.style.cssText = "position: relative; max-height: none";
        stage.append(each);
    }
}"""
STICKING_OUT = """(cards) => cards.flatMap((card) => [...card.querySelectorAll("button, .pick, p")]
    .filter((each) => each.checkVisibility() && !each.closest(".targets"))
    .filter((each) => each.getBoundingClientRect().right > card.getBoundingClientRect().right + 1)
    .map((each) => each.innerText))"""

CUT_SHORT = """(names) => names
    .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2)
    .map((each) => each.innerText)"""
UNCOVERED = """(part) => {
    const { left, top, width } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(left + width / 2, top + 1));
}"""


def test_any_roll_empties_the_pool_form_and_an_undo_does_not(open_page, play, fight, ada):
    hunter = Seat(open_page, ada.owner)
    violence = hunter.page.get_by_role("checkbox", name="Violence")
    intent = hunter.page.get_by_placeholder("What are you trying?")
    hunter.tick("Violence")
    intent.fill("Kick the door")
    play.act(ada, "Melee", rolls_as=(4, 5))
    hunter.sees("Melee")
    expect(intent).to_be_hidden()
    hunter.page.get_by_text("Start another action").click()
    expect(violence).not_to_be_checked()
    expect(intent).to_have_value("")

    hunter.tick("Violence")
    intent.fill("Pick the lock")
    undo(play.gm, event=Event.objects.latest("seq"))
    expect(hunter.page.get_by_text("Start another action")).to_have_count(0)
    expect(violence).to_be_checked()
    expect(intent).to_have_value("Pick the lock")


def test_a_reaction_leaves_a_drafted_action_alone(open_page, play, fight, ada, bo):
    hunter = Seat(open_page, ada.owner)
    intent = hunter.page.get_by_placeholder("What are you trying?")
    intent.fill("Kick the door")
    play.act(bo, "violence", rolls_as=(3, 3), at=[ada], lock=True)
    play.react(ada, "Stamina", rolls_as=(3, 3))
    expect(hunter.page.locator(".hand .ready")).to_contain_text("Last reaction")
    expect(intent).to_have_value("Kick the door")


def test_an_action_with_no_roll_empties_the_pool_form(open_page, fight, ada):
    hunter = Seat(open_page, ada.owner)
    hunter.tick("Violence")
    hunter.page.get_by_text("More dice and options").click()
    hunter.tap("No roll")
    hunter.sees("Ada")
    expect(hunter.page.locator(".hand [name=traits]:checked:not(option)")).to_have_count(0)


@pytest.mark.parametrize("button", ["Roll", "Form the pool unrolled"])
def test_trying_again_after_a_lost_answer_rolls_once(open_page, fight, ada, button):
    hunter, held = Seat(partial(open_page, quiet=False), ada.owner), []
    hunter.tick("Violence", "Melee")
    hunter.page.get_by_text("More dice and options").click()
    hunter.page.route("**/do/**", lambda route: held.append((route, route.fetch())), times=1)
    hunter.tap(re.compile(f"^{button}(,|$)"))
    hunter.sees("Melee")
    held[0][0].abort("aborted")
    with hunter.page.expect_response("**/do/**") as retry:
        hunter.tap("Try again")
    assert retry.value.ok
    assert Resolution.objects.count() == 1
    expect(hunter.page.locator(".resolution:focus-within")).to_have_count(1)


def test_the_pool_form_folds_again_after_a_second_action(open_page, play, fight, ada, faces):
    hunter = Seat(open_page, ada.owner)
    play.act(ada, "Melee", rolls_as=(4, 5))
    hunter.page.get_by_text("Start another action").click()
    hunter.tick("Violence")
    faces(2, 3)
    hunter.tap("Roll", exact=True)
    expect(hunter.page.locator(".resolution.open")).to_have_count(2)
    expect(hunter.page.locator(".hand .pool-form")).to_be_hidden()


def test_a_second_action_is_formed_under_the_first(open_page, play, fight, ada, faces):
    hunter = Seat(open_page, ada.owner)
    first = play.act(ada, "Melee", rolls_as=(4, 5))
    hunter.sees("Melee")
    hunter.page.get_by_text("Start another action").click()
    hunter.tick("Violence")
    intent = hunter.page.get_by_placeholder("What are you trying?")
    intent.fill("Kick the door")
    closing.cancel_resolution(play.gm, resolution=first)
    expect(hunter.page.get_by_text("Start another action")).to_have_count(0)
    expect(intent).to_have_value("Kick the door")
    faces(2, 3)
    hunter.tap("Roll", exact=True)
    hunter.sees("Kick the door")
    hunter.sees("Violence")


@pytest.mark.core
def test_an_attack_in_three_browsers(open_page, gm, fight, ada, bo, faces, points):
    attacker, defender, master = (Seat(open_page, each) for each in (ada.owner, bo.owner, gm))

    attacker.tap("Bo", "checkbox", exact=True)
    attacker.tick("Never Sleeps hinders", "Violence", "Melee")
    expect(attacker.page.locator(".pool-odds")).to_contain_text("earns 1 PP")
    faces(1, 1, 2, 5, 4)
    attacker.tap("Roll", exact=True)
    attacker.tap("Reroll a die")
    attacker.tap("d8 showing 2")
    attacker.sees("rerolled")
    attacker.page.reload()
    ready(attacker.page)
    attacker.accepts()

    defender.tap("React To Opportunity")
    master.sees("taken")
    assert (points(ada), points(bo)) == ((2, 2), (2, 0))
    expect(defender.card.locator(".pool-dice").last).to_contain_text("Opportunity")
    defender.tick("Finesse")
    expect(defender.card.locator(".pool-odds")).to_contain_text("against a total of 9")
    defender.tap("Real dice")
    defender.enters(Opportunity=7, Tier=4, Finesse=2)
    defender.accepts()
    master.sees("Foiled! Bo stops Ada, 11 to 9.")

    defender.aims("Body Stress")
    attacker.tap("Take it as Ego Stress")
    attacker.sees("Ego Stress for Ada")
    attacker.tap("Take the hit and close")
    master.sees("closed")
    assert fresh(ada).condition.stress == Tracks(ego=D8)
    assert (points(ada), points(bo)) == ((3, 0), (1, 0))

    master.card.get_by_role("button", name="Undo").click()
    attacker.sees("voided")
    assert (fresh(ada).condition, points(ada), points(bo)) == (ada.condition, (3, 0), (3, 0))


def test_a_recovery_roll_with_real_dice_called_out(open_page, gm, play, ada):
    open_scene(gm, session=play.session, kind=SceneKind.TRANSITION)
    play.wound(ada, trauma=D8)
    patient = Seat(open_page, ada.owner)
    patient.page.on("dialog", lambda dialog: dialog.accept())

    patient.tap("Try a Recovery roll")
    tray = patient.page.locator(".menu:popover-open")
    expect(tray).to_contain_text("% worse")
    assert_accessible(patient.page)
    tray.get_by_role("button", name="Real dice").click()
    patient.tap("Just the total")
    patient.tap("d8", "radio")
    tray.get_by_text("Over 24").click()
    tray.get_by_role("button", name="30").click()
    expect(patient.page.locator("#refusal")).to_contain_text("24 at most")
    patient.page.locator("#refusal .dismiss").click()
    tray.get_by_role("button", name="9", exact=True).click()
    patient.tap("Correct Ada’s total")
    tray.get_by_role("button", name="6", exact=True).click()
    expect(patient.card.locator(".score")).to_contain_text("6")
    play.resolution = play.session.resolutions.get()
    play.react(None, rolls_as=(5, 5, 5, 5))
    patient.sees("On closing: Body Trauma d8 → d10")
    patient.tap("Close", exact=True)
    patient.sees("closed")
    assert fresh(ada).body_trauma == D10
    assert_accessible(patient.page)


def test_a_resolution_by_keyboard_is_announced_at_each_step(
    open_page, gm, play, fight, ada, ghoul, faces
):
    page = Seat(open_page, ada.owner).page
    focus = page.locator(":focus")

    def press(name, role="button", *, within=4):
        """Tab to it, from wherever the page has left the focus."""
        control = page.get_by_role(role, name=name).first
        for _ in range(within):
            page.keyboard.press("Tab")
            if control.evaluate("(each) => each === document.activeElement"):
                return page.keyboard.press("Space")
        raise AssertionError(f"{control.inner_text()} is more than {within} tabs away")

    def hears(news, prompt):
        expect(page.locator("#announcer")).to_have_text(news)
        expect(focus).to_have_accessible_name(prompt)

    press("Ghoul", "checkbox", within=30)
    press("Violence", "checkbox", within=10)
    press("Melee", "checkbox", within=10)
    press("Real dice", within=10)
    hears(
        "Ada acts against Ghoul, with a d6, a d8 and a d10.", "Roll here, or tap what your d6 shows"
    )
    press(re.compile("^2$"))
    expect(focus).to_have_accessible_name("Roll here, or tap what your d8 shows")
    faces(3, 9, 6)
    page.keyboard.press("o")
    hears("Ada’s dice show 2 on a d6, 3 on a d8 and 9 on a d10.", "Choose Ada’s total")
    press("Reroll a die", within=6)
    press("d8 showing 3")
    expect(page.locator("#announcer")).to_contain_text("It comes up 6.")
    expect(focus).to_contain_text("Reroll a die")
    page.keyboard.press("o")
    hears("Ada locks a total of 15.", "Ada vs Ghoul")

    play.resolution = play.session.resolutions.get()
    play.react(ghoul, "violence", rolls_as=(4, 5))
    hears("Ghoul locks a total of 9. Ada wins heroically.", "Choose the effect")
    press("Body Stress")
    hears("Ada takes an effect: d8 Body Stress for Ghoul.", "Ada vs Ghoul")
    play.do(effects.land_effect, effect=play.resolution.effects.get(), close=True)
    hears("The d8 Body Stress for Ghoul lands. The action is over.", "Ada vs Ghoul")
    press("Ghoul", "checkbox", within=1)


@pytest.mark.access
def test_every_state_is_accessible_and_fits(open_page, gm, play, campaign, fight, ada, ghoul):
    long_named, arabic, *_ = crowd(gm, fight)
    place_trait(gm, campaign=campaign, kind=TraitKind.ASSET, label="W" * 60)
    play.act(ada, "violence", at=[long_named, arabic])
    play.do(rolls.enter_face, ada, die=play.die(0), face=1)
    play.do(stunts.ask_for_stunt, ada, name="Unleashed")
    play.act(ada, "violence", rolls_as=(1, 1), lock=True)
    play.act(ada, "violence", rolls_as=(5, 5), lock=True)
    play.act(long_named, extra="2d8", rolls_as=(1, 5, 5), at=[ada, ghoul], lock=True)
    play.act(arabic, extra="d8", rolls_as=(4, 6), at=[ada], lock=True)
    play.react(ada, "violence", "Melee", rolls_as=(4, 4, 4), lock=False)
    play.hit(ada, long_named)
    play.hit(ghoul, ada)
    play.aim(ghoul, "stress")
    kind = TraitKind.COMPLICATION
    place_trait(gm, campaign=campaign, kind=kind, label="Net", die=D12, character=long_named)
    play.act(ada, extra="3d6", rolls_as=(5, 5, 5, 5), at=[long_named], lock=True)
    play.do(pools.stand_aside, long_named)
    play.do(effects.land_effect, effect=play.aim(ada, "complication", label="Net"))
    assert play.card().effects[0].die == D6

    for member in ada.owner, gm:
        page = Seat(open_page, member).page
        page.set_viewport_size({"width": 320, "height": 640})
        page.locator("#stage").evaluate(UNFOLD)
        assert page.locator(".resolution, .hand, #stage > .menu").evaluate_all(STICKING_OUT) == []
        assert_accessible(page)


def test_the_focus_follows_the_gm_from_the_tray_to_the_card(open_page, gm, fight, ghoul, faces):
    page = Seat(open_page, gm).page
    faces(5, 6, 3)
    page.get_by_role("button", name="Roll for Ghoul").press("Enter")
    at_ada = page.get_by_role("group", name="Attack with").get_by_role("button", name="Ada")
    expect(at_ada).to_be_visible()
    assert_accessible(page)
    at_ada.press("Enter")
    expect(page.locator(":focus")).to_have_accessible_name("Choose Ghoul’s total")


def test_the_pool_is_what_the_form_shows(open_page, gm, play, fight, ada, bo, ghoul, faces):
    play.wound(ghoul, stress=D12)
    play.act(ada, "violence", rolls_as=(2, 2), at=[bo])
    play.do(closing.close_resolution)
    hunter = Seat(open_page, ada.owner)
    odds = hunter.page.locator(".pool-odds .die")
    expect(hunter.page.locator("[name=targets]:checked")).to_have_count(0)

    hunter.tick("Ghoul", "Their Body Stress", "Melee", "Occultist")
    expect(odds).to_have_count(4)
    hunter.tick("Ghoul")
    expect(odds).to_have_count(3)
    tools.set_shut_down(gm, entry=entry(ada, "Night Shift"), shut_down=True)
    expect(odds).to_have_count(2)

    hunter.page.get_by_text("More dice and options").click()
    typed = hunter.page.get_by_label("Other dice")
    typed.fill("3d8k3")
    hunter.tap("Roll", exact=True)
    expect(hunter.page.locator("#refusal")).to_contain_text("k3")
    expect(typed).to_have_value("3d8k3")
    typed.clear()
    hunter.page.keyboard.press("Escape")

    hunter.tick("Ghoul", "Their Body Stress")
    faces(2, 2, 2, 2)
    hunter.tap("Last action")
    hunter.sees("Choose Ada’s total")
    play.resolution = play.session.resolutions.latest("pk")
    card = play.card()
    assert [roll.name for roll in card.reactions] == ["Ghoul"]
    labels = {die.label for die in card.action.dice}
    assert labels == {"Tier", "Violence", "Occultist", "Their Body Stress"}


def test_the_odds_follow_the_targets_last_pool(open_page, play, fight, ada, bo, ghoul):
    hunter = Seat(open_page, ada.owner)
    odds = hunter.page.locator(".pool-odds")
    hunter.tick("Ghoul", "Violence")
    expect(odds).to_contain_text("likely")
    play.act(ghoul, "violence", rolls_as=(4, 5), at=[bo])
    expect(odds).to_contain_text("against Ghoul’s last pool")
    play.undo()
    expect(odds).to_contain_text("likely")


def test_a_phone_shows_the_attack_and_whole_names(open_page, gm, play, fight, ada, ghoul):
    long_named, *_ = crowd(gm, fight)
    hunter = Seat(open_page, ada.owner)
    expect(hunter.page.locator(".order p")).to_contain_text("Wickling 3")
    assert hunter.page.locator(".order p").evaluate_all(CUT_SHORT) == []
    play.act(ghoul, "violence", rolls_as=(4, 5), at=[ada], lock=True)
    expect(hunter.page.get_by_text("Ada reacts, and must beat 9")).to_be_in_viewport()
    dice = hunter.card.locator(".pool-dice").first
    assert dice.evaluate(UNCOVERED)

    play.do(closing.close_resolution)
    play.hit(ada, long_named)
    hunter.sees("Choose the effect")
    assert hunter.card.locator(":is(.aims, header) bdi").evaluate_all(CUT_SHORT) == []
