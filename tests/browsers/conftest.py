"""A phone in Firefox or WebKit, and the standing cast in a fight."""

import pytest
from django.conf import settings

from tests.browser import PHONE
from tests.browsers import engines
from tests.browsers.phone import Phone
from tests.browsers.serving import CURRENT, as_proxy
from tests.sessions.conftest import fight, points, session, shown  # noqa: F401
from tests.sessions.resolution.conftest import ada, bo, campaign, faces, ghoul, play  # noqa: F401


@pytest.fixture(scope="module")
def proxy(server):
    """The address of the test server, while it answers for CURRENT and OLDEST."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(server.config, "loaded_app", as_proxy(server.config.loaded_app))
        yield server.url


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def engine(request, proxy, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp(request.param.__name__), proxy) as running:
        yield running


@pytest.fixture
def open_phone(engine, site, client_of):
    """`open_phone(player, "/path/", OLDEST)`. A script's error fails the test."""
    phones = []

    def open_(member, path, origin=CURRENT):
        engine.go(f"{origin}/healthz")
        engine.forget_cookies()
        if member:
            cookie = client_of(member).cookies[settings.SESSION_COOKIE_NAME]
            engine.set_cookie(cookie.key, cookie.value)
        phones.append(phone := Phone(engine, origin))
        phone.open(path)
        assert engine.run("() => innerWidth") == PHONE["width"]
        return phone

    yield open_
    errors = [error for phone in phones for error in phone.errors()]
    engine.go("about:blank")
    assert errors == []
