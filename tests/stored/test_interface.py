"""A program written against a release keeps working."""

from pathlib import Path

import pytest

from tests.stored.interface import listing, losses

RELEASED = Path(__file__).parents[1] / "fixtures" / "interface-0.1.0.txt"


def test_nothing_that_was_released_is_gone():
    lost = list(losses(RELEASED.read_text("utf-8")))
    assert not lost, "\n".join([*lost, "Released names are only added to. Put these back."])


def test_a_listing_of_today_has_lost_nothing():
    assert list(losses(listing())) == []


@pytest.mark.parametrize(
    ("line", "loss"),
    [
        ("operation GET /api/v1/pets/ list_pets:", "is gone"),
        ("schema ArchivedMember: id name colour", "has lost colour"),
        ("request WriteNoteRequest: title= text=", "requires title"),
        ("model campaigns.models.Member: name colour", "has lost colour"),
        ("class dice.rules.ladder.Coin:", "is gone"),
        ("arguments sessions.services.pets.feed: * pet", "is gone"),
        ("arguments sessions.services.notes.write_note: * campaign", "requires title"),
        ("arguments dice.rules.outcome.heroic_steps: against total", "has changed order"),
    ],
)
def test_a_loss_is_named(line, loss):
    assert list(losses(line)) == [f"{line.partition(':')[0]} {loss}"]
