"""Resolutions in real browsers, counting the taps that each step takes."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from characters.rules.harm import Tracks
from dice.rules.ladder import D6, D8, D10
from sessions.rules.structure import SceneKind
from sessions.services.scenes import open_scene
from tests.browser import DESKTOP, PHONE, assert_accessible, ready
from tests.sessions.resolution.play import fresh

TAPS_SO_FAR = """() => {
    if (window.taps === undefined) addEventListener("pointerdown", () => window.taps++, true);
    return (window.taps ??= 0);
}"""


class Seat:
    """Someone at the table, with a finger."""

    def __init__(self, page):
        self.page = page
        self.card = page.locator(".resolution").first

    def tap(self, name, role="button", *, exact=False):
        self.page.get_by_role(role, name=name, exact=exact).first.click()

    def tick(self, *traits):
        for trait in traits:
            self.tap(trait, "checkbox")

    def sees(self, text):
        expect(self.card).to_contain_text(text)

    def accepts(self):
        self.card.locator(".totals .primary:visible").click()

    @contextmanager
    def within(self, budget):
        before = self.page.evaluate(TAPS_SO_FAR)
        yield
        assert 0 < self.page.evaluate(TAPS_SO_FAR) - before <= budget


@pytest.fixture
def sit(open_page, campaign):
    def sit_(member):
        viewport = DESKTOP if member.is_gm else PHONE
        return Seat(open_page(member, f"/campaigns/{campaign.pk}/table/", viewport))

    return sit_


def test_an_attack_in_three_browsers(sit, gm, fight, ada, bo, faces, points):
    attacker, defender, master = sit(ada.owner), sit(bo.owner), sit(gm)

    attacker.tap("Bo", "checkbox", exact=True)
    with attacker.within(3 + 1):
        attacker.tick("Never Sleeps hinders", "Violence", "Melee")
        expect(attacker.page.locator(".pool-odds")).to_contain_text("earns 1 PP")
        faces(1, 1, 2, 5)
        attacker.tap("Roll", exact=True)
    with attacker.within(2):
        faces(4)
        attacker.tap("Reroll")
        attacker.tap("d8 showing 2")
    attacker.sees("rerolled")
    attacker.page.reload()
    ready(attacker.page)
    with attacker.within(1):
        attacker.accepts()

    with defender.within(1):
        defender.tap("React To Opportunity")
    master.sees("activated")
    assert (points(ada), points(bo)) == ((2, 2), (2, 0))
    expect(defender.card.locator(".pool-dice").last).to_contain_text("Opportunity")
    defender.tick("Finesse")
    expect(defender.card.locator(".pool-odds")).to_contain_text("against a total of 9")
    assert_accessible(defender.page)
    defender.tap("Real dice or SFX")
    with defender.within(3):
        for trait, face in (("Opportunity", "7"), ("Tier", "4"), ("Finesse", "2")):
            pad = defender.card.get_by_role("group", name=trait)
            pad.get_by_role("button", name=face, exact=True).click()
    defender.accepts()
    master.sees("Foiled!")

    with defender.within(1):
        defender.tap("Body Stress")
    with attacker.within(2):
        attacker.tap("Take it as Ego Stress")
        attacker.sees("Ego Stress for Ada")
        attacker.tap("Land it and close")
    master.sees("closed")
    assert fresh(ada).condition.stress == Tracks(ego=D8)
    assert (points(ada), points(bo)) == ((3, 0), (1, 0))

    with master.within(1):
        master.card.get_by_role("button", name="Undo").click()
    attacker.sees("voided")
    assert (fresh(ada).condition, points(ada), points(bo)) == (ada.condition, (3, 0), (3, 0))


def test_the_gms_part_of_an_exchange_each_way(sit, gm, play, fight, ada, ghoul, faces, shown):
    hunter, master = sit(ada.owner), sit(gm)

    with master.within(4):
        with master.within(2):
            faces(5, 6, 3)
            master.tap("Roll for Ghoul")
            master.page.get_by_role("group", name="usual pool").get_by_text("Ada").click()
        master.accepts()
        faces(4, 4)
        hunter.card.get_by_role("checkbox", name="Violence").click()
        hunter.card.get_by_role("button", name="Roll", exact=True).click()
        hunter.accepts()
        master.tap("Body Stress")
    hunter.tap("Land it and close")
    master.sees("closed")
    assert fresh(ada).body_stress == D6

    hunter.tap("Ghoul", "checkbox")
    with hunter.within(2):
        faces(1, 8)
        hunter.tap("Last pool")
    with hunter.within(2):
        hunter.tap("SFX & invokes")
        hunter.card.get_by_role("group", name="Boost: step up").get_by_text("Violence").click()
    expect(hunter.card.get_by_role("img", name="d10 showing 8").first).to_be_visible()
    hunter.accepts()
    with master.within(4):
        master.sees("Usual pool")
        master.tap("Grow doom d6")
        faces(2, 2, 2)
        master.tap("Usual pool")
        master.accepts()
        hunter.tap("Ego Stress")
        master.sees("Incoming")
        assert_accessible(master.page)
        master.tap("Land it and close")
    hunter.sees("closed")
    assert (list(shown().doom), fresh(ghoul).ego_stress) == ([D6, D6, D6], 4)


def test_a_recovery_roll_with_real_dice_called_out(sit, gm, play, ada, faces):
    open_scene(gm, session=play.session, kind=SceneKind.TRANSITION)
    play.wound(ada, trauma=D8)
    patient = sit(ada.owner)
    patient.page.on("dialog", lambda dialog: dialog.accept())

    patient.tap("Try a Recovery roll")
    tray = patient.page.locator(".menu:popover-open")
    expect(tray).to_contain_text("worse")
    tray.get_by_role("button", name="Real dice").click()
    patient.tap("Call it out")
    patient.page.get_by_label("Total (0").fill("6")
    patient.tap("d8", "radio")
    patient.tap("Lock it")
    expect(patient.card.locator(".score")).to_contain_text("6")
    play.resolution = play.session.resolutions.get()
    play.react(None, rolls_as=(5, 5, 5, 5))
    patient.sees("On closing: Body Trauma d8 → d10")
    patient.tap("Close", exact=True)
    patient.sees("closed")
    assert fresh(ada).body_trauma == D10
