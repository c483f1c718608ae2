"""An offer outside any card goes when its moment is undone."""

import pytest

from campaigns.services.undo import undo
from dice.refusals import Refusal
from sessions.rules.structure import SceneKind
from sessions.services import panels, plot_points, scenes
from tests.sessions.special_rules.test_at_the_table import (
    next_round,
)


class TestAnOfferWhoseMomentIsUndone:
    @pytest.mark.parametrize("earlier_turns", [0, 1])
    def test_a_panel(self, table, fight, ada, bo, earlier_turns):
        table.give(ada, "Dread", "when my Panel starts; may feed doom a d6")
        for character in (*[bo] * earlier_turns, ada):
            panels.pass_turn(table.gm, scene=fight, character=character)
        assert table.options(ada, "Dread")
        undo(table.gm, event=table.last_event())
        assert not table.options(ada, "Dread")
        panels.pass_turn(table.gm, scene=fight, character=ada)
        assert table.options(ada, "Dread")

    def test_a_round(self, table, fight, ada, bo, ghoul):
        table.give(ada, "Dread", "when a new round starts; may feed doom a d6")
        next_round(table, fight, ada, bo, ghoul)
        assert table.options(ada, "Dread")
        undo(table.gm, event=table.last_event())
        assert not table.options(ada, "Dread")

    @pytest.mark.parametrize("moment", ["starts", "ends"])
    def test_a_scene(self, table, session, fight, ada, moment):
        table.give(ada, "Dread", f"when a Scene {moment}; may feed doom a d6")
        scenes.open_scene(table.gm, session=session, kind=SceneKind.ACTION, characters=(ada,))
        assert table.options(ada, "Dread")
        undo(table.gm, event=table.last_event())
        assert not table.options(ada, "Dread")

    @pytest.fixture
    def spend(self, table, session, ada, player):
        table.give(ada, "Dread", "when I spend a Plot Point; may feed doom a d6")
        plot_points.change_plot_points(player, session=session, character=ada, change=-1)
        assert table.options(ada, "Dread")
        return table.last_event()

    def test_a_spend(self, table, ada, player, spend):
        undo(player, event=spend)
        assert not table.options(ada, "Dread")

    def test_a_spend_whose_offer_was_taken(self, table, ada, spend):
        table.take(ada, "Dread")
        with pytest.raises(Refusal, match=r"Undo this first: .*Dread"):
            undo(table.gm, event=spend)
        undo(table.gm, event=table.last_event())
        undo(table.gm, event=spend)
        assert not table.options(ada, "Dread")
