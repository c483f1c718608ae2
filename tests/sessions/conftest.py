"""A night in progress: Pat plays Ada, Quinn plays Bo, and the GM has a ghoul."""

import pytest

from campaigns.models import Event
from campaigns.queries.log import list_events
from campaigns.services.undo import undo
from characters.inputs import SheetDraft
from characters.rules.tiers import Kind
from characters.services.characters import create_character
from sessions.queries.sessions import get_session
from sessions.rules.structure import SceneKind
from sessions.services.scenes import open_scene
from sessions.services.sessions import start_session

ADA = {
    "distinctions": ["Owes the Wrong People", "Never Sleeps", "Raised by the Parish"],
    "starting_plot_points": 2,
    "aptitudes": {"violence": 8, "finesse": 6},
    "vocations": [{"name": "Occultist", "die": 8}],
    "ability_sets": [
        {
            "name": "Night Shift",
            "abilities": [{"name": "Stamina", "die": 8}],
            "sfx": [{"name": "Boost"}],
        }
    ],
}


@pytest.fixture
def ada(campaign, player):
    sheet = SheetDraft.model_validate(ADA)
    return create_character(player, campaign=campaign, name="Ada", sheet=sheet)


@pytest.fixture
def bo(campaign, other_player):
    return create_character(other_player, campaign=campaign, name="Bo")


@pytest.fixture
def ghoul(campaign, gm):
    return create_character(gm, campaign=campaign, name="Ghoul", kind=Kind.MINOR)


@pytest.fixture
def villain(campaign, gm):
    """A hidden major NPC."""
    return create_character(gm, campaign=campaign, name="Mother Tallow", npc=True, hidden=True)


@pytest.fixture
def session(campaign, gm, ada, bo):
    return start_session(gm, campaign=campaign)


@pytest.fixture
def fight(gm, session, ada, bo, ghoul):
    return open_scene(
        gm, session=session, kind=SceneKind.ACTION, title="The Cellar", characters=(ada, bo, ghoul)
    )


@pytest.fixture
def shown(gm, session):
    """`shown().doom`: the session as the GM, or another viewer, sees it now."""
    return lambda viewer=gm: get_session(viewer, session=fresh(session))


@pytest.fixture
def points(shown):
    """`points(ada)` is her spendable and pending Plot Points."""
    return lambda character: next(
        (held.spendable, held.pending)
        for held in shown().plot_points
        if held.character == character.pk
    )


@pytest.fixture
def last_line(campaign, gm):
    return lambda viewer=gm: list_events(viewer, campaign=campaign).results[0].text


@pytest.fixture
def undo_last(campaign, gm):
    return lambda by=gm: undo(by, event=Event.objects.filter(campaign=campaign).latest("seq"))


def fresh(row):
    return type(row).objects.get(pk=row.pk)
