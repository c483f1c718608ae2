import pytest

from characters.rules.harm import HarmType, Status, Track
from characters.services.characters import set_tier
from characters.services.harm import deal_harm, set_harm, set_status
from dice.rules.ladder import D4, D6, D8, D10, D12
from tests.characters.factories import CharacterFactory, MinionFactory, MinorFactory

BODY_STRESS = {"type": HarmType.STRESS, "track": Track.BODY}


def test_setting_a_track_does_not_stack(gm, player):
    mara = CharacterFactory(owner=player, body_stress=D10)
    assert set_harm(gm, character=mara, die=D6, **BODY_STRESS).body_stress is D6
    assert set_harm(gm, character=mara, die=None, **BODY_STRESS).body_stress is None


def test_only_tracks_that_exist_can_be_set(campaign, gm, refused):
    with refused("no_such_track"):
        set_harm(gm, character=MinionFactory(campaign=campaign), die=D4, **BODY_STRESS)


def test_a_minion_falls_by_its_tier_and_can_be_brought_back(campaign, gm):
    ghoul = set_tier(gm, character=MinionFactory(campaign=campaign), tier=D8)
    assert deal_harm(gm, character=ghoul, die=D8, **BODY_STRESS).status == "active"
    assert deal_harm(gm, character=ghoul, die=D10, **BODY_STRESS).status == "taken_out"
    assert set_status(gm, character=ghoul, status=Status.ACTIVE).status == "active"


@pytest.mark.parametrize(
    ("before", "status", "after"),
    [
        ({}, Status.INCAPACITATED, (D12, D4)),
        ({"body_stress": D12, "body_trauma": D6}, Status.ACTIVE, (D10, D6)),
        ({"body_stress": D12, "body_trauma": D12, "out": True}, Status.INCAPACITATED, (D12, D12)),
        ({"body_stress": D6}, Status.REMOVED, (D6, None)),
    ],
)
def test_setting_a_status_changes_no_more_harm_than_it_must(gm, player, before, status, after):
    mara = set_status(gm, character=CharacterFactory(owner=player, **before), status=status)
    assert (mara.status, (mara.body_stress, mara.body_trauma)) == (status, after)


def test_a_status_must_suit_the_kind(campaign, gm, hunter, refused):
    with refused("invalid"):
        set_status(gm, character=hunter, status=Status.TAKEN_OUT)
    with refused("invalid"):
        set_status(gm, character=MinorFactory(campaign=campaign), status=Status.INCAPACITATED)
