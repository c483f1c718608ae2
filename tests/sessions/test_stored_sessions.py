"""Sessions that were stored without their place in the log find it again."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from campaigns.models import Event
from campaigns.services.undo import undo
from characters.models import Character
from characters.rules.harm import HarmType, Track
from characters.services.harm import set_harm
from dice.rules.ladder import D12
from htbm.archive.reading import import_campaign
from htbm.archive.writing import archive_of
from sessions.models.sessions import Session, sessions_held
from sessions.queries.recap import get_recap
from sessions.services.sessions import end_session, start_session
from tests.campaigns.factories import UserFactory

MIGRATION = import_module("sessions.migrations.0003_place_sessions_in_the_log")
VERSION_1 = Path(__file__).parents[1] / "fixtures" / "campaign-v1.json"


def stored(campaign):
    rested = Character.objects.filter(campaign=campaign, just_rested=True)
    bounds = sessions_held(campaign.pk).values_list("first_seq", "last_seq")
    return list(bounds), [character.name for character in rested]


@pytest.fixture
def history(gm, campaign, ada, bo):
    """An undone start, a whole session, and one that has just begun after time passed."""
    start_session(gm, campaign=campaign)
    undo(gm, event=Event.objects.latest("seq"))
    end_session(gm, session=start_session(gm, campaign=campaign))
    set_harm(gm, character=bo, type=HarmType.STRESS, track=Track.EGO, die=D12)
    start_session(gm, campaign=campaign, time_passed=True)
    assert stored(campaign) == ([(8, None), (5, 6)], ["Bo"])
    return stored(campaign)


def test_the_migration_finds_them(campaign, history):
    Session.objects.update(first_seq=0, last_seq=None)
    Character.objects.update(just_rested=False)
    MIGRATION.place_sessions(apps, None)
    assert stored(campaign) == history


def test_an_import_finds_them(campaign, history):
    archive = json.loads(archive_of(campaign))
    for session in archive["sessions"]:
        del session["first_seq"], session["last_seq"]
    for character in archive["characters"]:
        del character["just_rested"]
    gm = import_campaign(UserFactory(), json.dumps(archive).encode())
    assert stored(gm.campaign) == history


def test_a_released_archives_recap_has_its_own_advances(db):
    gm = import_campaign(UserFactory(), VERSION_1.read_bytes())
    newest, *_, first = sessions_held(gm.campaign_id)
    assert 0 < first.first_seq < first.last_seq < newest.first_seq
    assert get_recap(gm, session=first).advances != get_recap(gm, session=newest).advances
