import pytest

from tests.characters.factories import CharacterFactory


@pytest.fixture
def hunter(gm, player):
    """The player's PC, with all 25 Advances applied."""
    return CharacterFactory(owner=player, name="Mara")
