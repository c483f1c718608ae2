"""The standing cast: a GM, two players, a spectator and an outsider, around one campaign."""

import json
import pickle
from contextlib import contextmanager

import pytest
from django.core.cache import cache
from django.test import Client
from hypothesis import HealthCheck, settings

from campaigns.background import lanes
from campaigns.rules import Role
from campaigns.services.tokens import issue_token
from campaigns.sign_ins import BACKEND
from casebook.queries.search_index import forget_indexes
from dice.refusals import Refusal
from tests.browser import browser, open_page, server, site  # noqa: F401
from tests.campaigns.factories import CampaignFactory, MemberFactory
from tests.webhooks.network import network  # noqa: F401

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that drive a browser or start `htbm` are slow, apart from those marked `core`."""
    for item in items:
        is_heavy = "browser" in item.fixturenames or item.path.parent.name == "hosting"
        if is_heavy and not item.get_closest_marker("core"):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def _fresh_caches():
    cache.clear()
    forget_indexes()


@pytest.fixture
def forecasts_in_process(monkeypatch):
    """Skip starting a child, whose low priority makes a test slow on a busy machine."""
    monkeypatch.setattr(lanes, "_in_a_child", lambda call: pickle.dumps(pickle.loads(call)()))


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def gm(campaign):
    return MemberFactory(campaign=campaign, name="Gwen", role=Role.GM)


@pytest.fixture
def player(campaign):
    return MemberFactory(campaign=campaign, name="Pat")


@pytest.fixture
def other_player(campaign):
    return MemberFactory(campaign=campaign, name="Quinn")


@pytest.fixture
def spectator(campaign):
    return MemberFactory(campaign=campaign, name="Sam", role=Role.SPECTATOR)


@pytest.fixture
def outsider(db):
    """The GM of another campaign."""
    return MemberFactory(name="Olive", role=Role.GM)


class Api:
    """`api(gm).post("campaigns/", {...})`, with paths under /api/v1/."""

    def __init__(self, member=None, **token_options):
        self.token = member and issue_token(member.user, name="Test", **token_options)
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"} if member else {})

    def request(self, method, path, body=None, **headers):
        content = body if isinstance(body, bytes) else json.dumps({} if body is None else body)
        url = path if path.startswith("http") else f"/api/v1/{path}"
        return self.client.generic(method, url, content, "application/json", headers=headers)

    def get(self, path, **headers):
        return self.request("GET", path, b"", **headers)

    def post(self, path, body=None, **headers):
        return self.request("POST", path, body, **headers)

    def put(self, path, body=None, **headers):
        return self.request("PUT", path, body, **headers)

    def patch(self, path, body=None, **headers):
        return self.request("PATCH", path, body, **headers)

    def delete(self, path, body=None, **headers):
        return self.request("DELETE", path, body, **headers)


@pytest.fixture
def api(db):
    return Api


@pytest.fixture
def client_of(db):
    """`client_of(player)` is Django's test client, signed in."""

    def sign_in(member):
        client = Client()
        client.force_login(member.user, BACKEND)
        return client

    return sign_in


@pytest.fixture
def refused():
    """`with refused("no_plot_points"): ...`"""

    @contextmanager
    def expecting(code):
        with pytest.raises(Refusal) as raised:
            yield raised
        assert raised.value.code == code, raised.value.message

    return expecting
