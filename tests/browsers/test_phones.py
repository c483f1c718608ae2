"""A player's night in Firefox and WebKit, over plain HTTP, with and without the newer features."""

from contextlib import contextmanager, suppress

import psutil
import pytest

from benchmarks.rig.processes import family
from campaigns.services.invitations import invite
from dice.rules.ladder import D6
from sessions.services.plot_points import change_plot_points
from sessions.services.resolutions import effects, rolls
from tests.browser import wait_until
from tests.browsers.serving import CURRENT, OLDEST

pytestmark = pytest.mark.slow
with_and_without = pytest.mark.parametrize("origin", [CURRENT, OLDEST], ids=["current", "oldest"])

CARD = ".resolution"
GROUND = "() => getComputedStyle(document.body).backgroundColor"
SET_HIDDEN = """(hidden) => {
    if (hidden) Object.defineProperty(document, "hidden", { value: true, configurable: true });
    else delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def table(member):
    return f"/campaigns/{member.campaign_id}/table/"


@with_and_without
def test_an_attack_with_its_menus(open_phone, origin, gm, play, fight, ada, bo, faces, points):
    phone = open_phone(ada.owner, table(gm), origin)
    engine = phone.engine
    assert engine.run("() => Boolean(document.querySelector('[popover]'))") == (origin == CURRENT)
    phone.has_no_menu_open()

    phone.tap("Menu")
    phone.has_one_menu_open()
    before = engine.run(GROUND)
    phone.tap("Switch theme")
    assert {before, engine.run(GROUND)} == {"rgb(11, 12, 18)", "rgb(241, 234, 219)"}
    engine.press("Escape")
    phone.has_no_menu_open()

    for name in "Bo", "Violence", "Melee":
        phone.tap(name, within="#stage")
    faces(3, 2, 9)
    phone.tap("Roll", within="#stage")
    phone.tap("SFX", within=CARD)
    phone.has_one_menu_open()
    phone.tap_at([195, 60])
    phone.has_no_menu_open()
    phone.tap("Reroll a die")
    phone.has_one_menu_open()
    faces(7)
    phone.tap("d8 showing 2", within=".menu")
    phone.sees("rerolled", within=CARD)
    phone.has_no_menu_open()
    phone.tap("16", within=CARD)
    phone.sees("16", within=".score")

    play.resolution = play.session.resolutions.get()
    play.react(bo, "finesse", rolls_as=(4, 8))
    phone.sees("Ada beats Bo, 16 to 12", within=CARD)

    # Someone else's change leaves the menu open, with its typing.
    phone.tap("Something else")
    phone.has_one_menu_open()
    phone.type("Called", "tangled", within=CARD)
    play.wound(bo, stress=D6)
    phone.sees("Stress", within=f"#tile-{bo.pk}")
    phone.has_one_menu_open()
    phone.tap("Take the effect")
    phone.has_no_menu_open()
    phone.sees("tangled", within=CARD)

    play.do(effects.land_effect, effect=play.resolution.effects.get(), close=True)
    phone.sees("closed", within=CARD)
    phone.sees("tangled", within=f"#tile-{bo.pk}")
    assert points(ada) == (2, 0)
    assert phone.fits()

    # So does a refusal, in the tray.
    phone.tap("Ada", within=f"#tile-{ada.pk}")
    phone.has_one_menu_open()
    phone.type("A d6 Asset", "rope", within="#tray")
    change_plot_points(gm, session=play.session, character=ada, change=-2)
    phone.tap("Buy", within="#tray")
    phone.sees("Plot Point", within="#refusal")
    phone.has_one_menu_open()
    change_plot_points(gm, session=play.session, character=ada, change=1)
    phone.tap("Buy", within="#tray")
    phone.has_no_menu_open()
    phone.sees("rope")


@with_and_without
def test_a_guest_joins_and_names_themselves(open_phone, origin, gm, campaign):
    phone = open_phone(None, invite(gm, campaign=campaign).url, origin)
    assert phone.engine.run("() => isSecureContext") is False
    phone.type("Your name", "pat")
    phone.tap("Join")
    wait_until(lambda: "/campaigns/" in phone.engine.run("() => location.pathname"))

    phone.open(f"/campaigns/{campaign.pk}/people/")
    phone.tap("Options for pat")
    phone.has_one_menu_open()
    phone.type("Name at this table", "ience")
    phone.tap("Rename")
    phone.sees("patience")


@contextmanager
def asleep(phone, server):
    """The browser's processes stand still, and their connections are lost."""
    processes = family(phone.engine.process.pid)
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        for connection in list(server.server_state.connections):
            connection.loop.call_soon_threadsafe(connection.transport.abort)
        wait_until(lambda: not server.hub.rooms)
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def test_a_phone_sleeps_through_a_roll_and_wakes(
    open_phone, server, gm, play, fight, ada, ghoul, faces
):
    phone = open_phone(ada.owner, table(gm))

    phone.engine.run(SET_HIDDEN, True)
    with asleep(phone, server):
        play.act(ghoul, "violence", rolls_as=(4, 5), at=[ada], lock=True)
    phone.engine.run(SET_HIDDEN, False)
    phone.sees("9", within=".score")
    phone.tap("Finesse", within=CARD)
    faces(6, 6)
    phone.tap("Roll", within=CARD)
    phone.sees("Choose Ada’s total", within=CARD)

    # This time the page is not told that it is going to sleep, or that it has woken.
    with asleep(phone, server):
        play.do(rolls.lock_total, seat=1)
    phone.sees("Ada stops Ghoul, 12 to 9", within=CARD)
    phone.wait_until_ready()
    assert phone.text("#stale") == ""
    caught_up = phone.text("main")
    assert phone.errors() == []
    phone.open(table(gm))
    assert phone.text("main") == caught_up


def test_a_second_window_on_the_same_page_goes_live_too(open_phone, gm, fight):
    """Firefox holds a request back while another for the same address may fill its cache."""
    phone = open_phone(gm, table(gm))
    # The page reconnects, and a twin of its request stands in for the other window's.
    phone.engine.run("""() => {
        const original = fetch;
        window.fetch = (url, options) => {
            original(url, { cache: options.cache }).then((response) => (window.twin = response));
            return original(url, options);
        };
        dispatchEvent(new Event("online"));
    }""")
    wait_until(lambda: phone.engine.run("() => 'twin' in window"))
    phone.wait_until_ready()
