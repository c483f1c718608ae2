from io import BytesIO

import pytest
from PIL import Image

from characters.services.recruits import summon_monster, take_hunter


@pytest.fixture
def hunter(player, campaign):
    return take_hunter(player, campaign=campaign, key="marisol-vega")


@pytest.fixture
def landlord(gm, campaign):
    """A hidden major."""
    return summon_monster(gm, campaign=campaign, key="the-landlord")[0]


@pytest.fixture
def picture():
    """`picture("JPEG", (w, h), **options)`: red on the left half, blue on the right."""

    def draw(kind="PNG", size=(60, 60), **options):
        image = Image.new("RGB", size, "blue")
        image.paste("red", (0, 0, size[0] // 2, size[1]))
        image.save(file := BytesIO(), kind, **options)
        return file.getvalue()

    return draw


@pytest.fixture
def log(api, campaign):
    """The log as a member reads it, newest first."""
    return lambda member: api(member).get(f"campaigns/{campaign.pk}/events/").json()["results"]


@pytest.fixture
def undo_last(api, gm, log):
    def undo():
        response = api(gm).post(f"events/{log(gm)[0]['id']}/undo/")
        assert response.status_code == 200, response.json()

    return undo
