"""No secret reaches a player, a spectator, a TV or an outsider, by any route."""

import re

import pytest
from django.core.cache import cache
from django.test import Client

from dice.rules.rolling import SYSTEM
from sessions.services.tv import issue_tv_link
from tests.secrets.planting import MARKER, Secrets
from tests.secrets.walking import Walk, fetch


@pytest.fixture
def secrets(gm, player, other_player, monkeypatch):
    monkeypatch.setattr(SYSTEM, "randint", lambda low, high: 3)
    return Secrets(gm, player, other_player)


@pytest.fixture
def visitor(api, client_of):
    """A client that holds both of a member's keys: a session and a token."""

    def equip(member):
        client = client_of(member)
        client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {api(member).token}"
        return client

    return equip


def explore(client, requests, until=None):
    """Where each marker was first seen, and everything that was read."""
    found, read = {}, []
    for method, path in requests:
        cache.clear()  # Or the walk would meet the rate limit, and see nothing.
        status, sent = fetch(client, method, path)
        assert status not in (429, 500), f"{method} {path}"
        read.append(sent)
        for marker in MARKER.findall(sent):
            found.setdefault(marker.lower(), f"{method} {path}")
        if found.keys() == until:
            break
    return found, "".join(read)


def one_a_route(requests):
    return list(
        {(method, re.sub(r"\d+", "", path)): (method, path) for method, path in requests}.values()
    )


def test_only_the_gm_finds_a_secret(secrets, visitor, campaign, gm, player, spectator, outsider):
    code = issue_tv_link(gm, campaign=campaign).url.split("/")[2]
    everything = list(Walk(campaign, code).requests())
    reads = [(method, path) for method, path in everything if method == "GET"]

    found, _ = explore(visitor(gm), reads, until=secrets.planted)
    assert set(found) == secrets.planted

    for who, client, requests in (
        ("player", visitor(player), everything),
        ("spectator", visitor(spectator), reads),
        ("TV", Client(), reads),
    ):
        found, read = explore(client, requests)
        assert found == {}, who
        assert all(words in read for words in secrets.public), who

    # To an outsider every row is a secret, so any one id tests a route.
    uninvited = one_a_route(request for request in everything if code not in request[1])
    found, read = explore(visitor(outsider), uninvited)
    assert found == {}
    assert not any(words in read for words in secrets.public)
