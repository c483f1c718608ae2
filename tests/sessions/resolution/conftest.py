"""The table's cast, with sheets rich enough for every spend, and dice that fall as told."""

import pytest

from characters.inputs import SheetDraft
from characters.rules.tiers import Kind
from characters.services.characters import create_character
from dice.rules.ladder import D6
from dice.rules.rolling import SYSTEM
from tests.campaigns.factories import CampaignFactory
from tests.sessions.resolution.notation import Faces
from tests.sessions.resolution.play import Play

SFX = ["Boost", "Area Attack", "Second Chance", "Tough"]
ADA = {  # 40 Advances: Competent, d6.
    "distinctions": ["Owes the Wrong People", "Never Sleeps", "Raised by the Parish"],
    "starting_plot_points": 3,
    "aptitudes": {"violence": 8, "finesse": 6, "smarts": 6, "psyche": 6},
    "vocations": [{"name": "Occultist", "die": 8}],
    "ability_sets": [
        {
            "name": "Night Shift",
            "abilities": [
                {"name": "Melee", "die": 10},
                {"name": "Ranged", "die": 6},
                {"name": "Stamina", "die": 8},
            ],
            "sfx": [{"name": name} for name in SFX],
            "limits": [{"name": "Gear"}],
        }
    ],
}
BO = {  # 18 Advances: Novice, d4.
    "distinctions": ["Too Old for This"],
    "starting_plot_points": 3,
    "aptitudes": {"finesse": 8},
    "vocations": [{"name": "Driver", "die": 6}],
    "ability_sets": [
        {
            "name": "Wolf",
            "abilities": [{"name": "Reflexes", "die": 8}, {"name": "Durability", "die": 6}],
        }
    ],
}
GHOUL = {
    "aptitudes": {"violence": 8},
    "ability_sets": [{"name": "Grave", "abilities": [{"name": "Filthy Claws", "die": 6}]}],
}


@pytest.fixture
def campaign(db):
    return CampaignFactory(starting_advances=50)


def make(member, name, sheet, **options):
    draft = SheetDraft.model_validate(sheet)
    return create_character(member, campaign=member.campaign, name=name, sheet=draft, **options)


@pytest.fixture
def ada(player):
    return make(player, "Ada", ADA)


@pytest.fixture
def bo(other_player):
    return make(other_player, "Bo", BO)


@pytest.fixture
def ghoul(gm):
    return make(gm, "Ghoul", GHOUL, kind=Kind.MINOR, tier=D6)


@pytest.fixture
def rat(gm):
    return make(gm, "Rat", {}, kind=Kind.MINION, tier=D6)


@pytest.fixture
def faces(monkeypatch):
    """`faces(6, 1)` says how the next virtual dice fall."""
    script = Faces()
    monkeypatch.setattr(SYSTEM, "randint", script.randint)
    return lambda *next_faces: script.faces.extend(next_faces)


@pytest.fixture
def play(gm, session, faces):
    return Play(gm, session, faces)
