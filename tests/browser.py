"""Real Chromium against the real server, which runs on a thread of the test process."""

import os
import shutil
import socket
import threading
import time

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from htbm.asgi import application
from htbm.assets import collect_static

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP table.test 127.0.0.1",
]

expect.set_options(timeout=15_000)


def need(found, what):
    """Skip for want of a program, except in CI, where nothing may skip."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


@pytest.fixture(scope="session")
def server(django_db_setup):
    collect_static()
    app = application()
    listener = socket.create_server(("127.0.0.1", 0))
    config = uvicorn.Config(app, log_config=None, access_log=False, ws="none", lifespan="on")
    running = uvicorn.Server(config)
    thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
    thread.start()
    wait_until(lambda: running.started)
    running.url, running.hub = f"http://127.0.0.1:{listener.getsockname()[1]}", app.hub
    yield running
    running.should_exit = True
    thread.join()


@pytest.fixture
def site(server, transactional_db):
    """The server's address."""
    yield server.url
    # The database is flushed next, so nothing may still be reading it.
    wait_until(lambda: not server.hub.rooms and not server.server_state.tasks)


@pytest.fixture(scope="session")
def browser():
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    path = need(os.environ.get("HTBM_CHROMIUM") or next(filter(None, found), None), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        connections.close_all()


@pytest.fixture
def open_page(browser, site, client_of):
    """`open_page(player, "/path/", PHONE)`. A console error fails the test."""
    contexts, errors = [], []

    def note(message):
        # Chromium reports every refusal's status, and tests cause those on purpose.
        if message.type == "error" and "status of 4" not in message.text:
            errors.append(message.text)

    def open_(member, path, viewport=DESKTOP, *, quiet=True, **options):
        options = {"color_scheme": "dark", "reduced_motion": "reduce", **options}
        contexts.append(context := browser.new_context(base_url=site, viewport=viewport, **options))
        context.set_default_timeout(15_000)
        if member:
            cookie = client_of(member).cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site}])
        page = context.new_page()
        if quiet:
            page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(path)
        ready(page)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not errors, errors


def ready(page):
    """Wait until a page that has just loaded takes taps and, if it is live, hears changes."""
    expect(page.locator("html[data-ready]")).to_be_attached()
    if page.locator("#stream").count():
        expect(page.locator("#stream[data-state=live]")).to_be_attached()


def assert_accessible(page):
    """No violation in either theme, and nothing to scroll sideways at 320 px."""
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, f"{page.url} {scheme}\n{results.generate_report()}"
    viewport = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    page.set_viewport_size(viewport)
