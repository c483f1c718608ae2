"""A site that the release left in mid-roll is upgraded, and the table plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import psycopg
import pytest

from benchmarks.rig.site import Site

ROWS = (Path(__file__).parents[1] / "fixtures" / "database-0.1.0.sql").read_text("utf-8")
# The ids of entries in the fixture's log. Between them, their journals hold each kind of write.
NOTE_DELETED, HUNTER_HARMED, TRAIT_PLACED, PLOT_POINTS_GIVEN = 12, 14, 15, 16


@pytest.fixture(params=["sqlite", "postgres"])
def released_site(request, tmp_path):
    site = Site(tmp_path)
    if request.param == "postgres":
        site.env["DATABASE_URL"] = request.getfixturevalue("cluster").create("released")
    migrated = site.run("migrate", "play", "0001")  # With the two apps that it depends on.
    assert migrated.returncode == 0, migrated.stderr
    if request.param == "postgres":
        with psycopg.connect(site.env["DATABASE_URL"]) as database:
            database.execute(ROWS)
            # Rows with ids of their own leave the sequences behind.
            database.execute("SELECT setval(oid, 1000) FROM pg_class WHERE relkind = 'S'")
    else:
        with closing(sqlite3.connect(tmp_path / "data" / "htbm.db")) as database:
            database.executescript(ROWS)
    return site


def caller(url, token):
    def call(method, path, **body):
        answer = httpx.request(
            method,
            f"{url}/api/v1/{path}",
            json=body or None,
            headers={"Authorization": f"Bearer {token}"},
            timeout=60,
            trust_env=False,
        )
        assert answer.is_success, answer.text
        return answer.json()

    return call


def test_the_table_plays_on_after_an_upgrade(released_site):
    with released_site.serving() as server:
        gm, player = caller(server.url, "gwen-token"), caller(server.url, "pat-token")
        assert len(gm("GET", "campaigns/1/events/")["results"]) == 22
        cast = player("GET", "campaigns/1/characters/")["results"]
        assert {each["name"] for each in cast} == {"Marisol Vega", "Drowned Commuter"}
        assert player("GET", "characters/1/")["stress"]["ego"] == 6

        for event in (PLOT_POINTS_GIVEN, TRAIT_PLACED, HUNTER_HARMED, NOTE_DELETED):
            gm("POST", f"events/{event}/undo/")
        assert gm("GET", "notes/1/")["text"] == "It turns at **midnight**."
        assert player("GET", "characters/1/")["stress"]["ego"] is None
        assert player("GET", "sessions/1/")["plot_points"][0]["spendable"] == 1

        player("POST", "resolutions/1/face/", die=3, face=4)
        card = player("POST", "resolutions/1/face/", die=4, face=2)
        assert [die["face"] for die in card["action"]["dice"]] == [5, 7, 4, 2]
        assert player("POST", "resolutions/1/total/")["action"]["total"] == 12
        gm("POST", "resolutions/1/stand-aside/")
        gm("POST", "resolutions/1/close/")
        assert gm("POST", "sessions/1/end/", settle=True)["state"] == "ended"

        archive = gm("GET", "campaigns/1/export/")
        assert archive["table_traits"] == []
        assert archive["plans"][0]["sheet"]["vocations"][-1]["name"] == "Diver"
        assert gm("POST", "campaigns/import/", **archive)["name"] == "Low Tide"
