"""One-use Assets, and what cancelling does to them."""

import pytest

from dice.rules.ladder import D8
from sessions.models.traits import TableTrait
from sessions.rules.resolution.available import table_key
from sessions.rules.resolution.picks import Pick
from sessions.rules.traits import Duration, TraitKind
from sessions.services.attendance import set_attendance
from sessions.services.resolutions import closing, pools, rolls
from sessions.services.traits import place_trait


@pytest.fixture
def flare(gm, campaign, fight, ada):
    asset = {"kind": TraitKind.ASSET, "label": "Flare", "die": D8, "duration": Duration.USE}
    return Pick(key=table_key(place_trait(gm, campaign=campaign, character=ada, **asset).pk))


def in_play():
    return [(t.label, t.die, t.duration, t.character.name) for t in TableTrait.objects.all()]


FLARE = [("Flare", D8, Duration.USE, "Ada")]


def test_cancelling_before_the_roll_gives_it_back(play, ada, flare, last_line):
    play.act(ada, flare)
    assert (in_play(), last_line().endswith("That uses up “Flare”.")) == ([], True)
    play.do(closing.cancel_resolution, ada)
    assert (in_play(), last_line().endswith("That puts “Flare” back in play.")) == (FLARE, True)
    play.undo()
    assert in_play() == FLARE


def test_it_stays_used_once_a_die_has_a_face(play, ada, flare):
    play.act(ada, flare)
    play.do(rolls.enter_face, ada, die=play.die(0), face=3)
    play.do(closing.cancel_resolution)
    assert in_play() == []


def test_an_unrolled_reaction_gives_it_back_too(play, ada, ghoul, flare):
    play.act(ghoul, "violence", rolls_as=(4, 4), at=[ada], lock=True)
    play.do(pools.form_reaction, ada, traits=(flare,), roll=False)
    play.do(closing.cancel_resolution)
    assert in_play() == FLARE


def test_the_log_hides_a_hidden_holders_asset(play, gm, campaign, ada, ghoul, villain, last_line):
    asset = {"kind": TraitKind.ASSET, "label": "Wax", "duration": Duration.USE}
    wax = place_trait(gm, campaign=campaign, character=villain, **asset)
    set_attendance(gm, session=play.session, character=villain, present=True)
    play.act(ghoul, Pick(key=table_key(wax.pk)), at=[ada])
    assert ("Wax" in last_line(), "Wax" in last_line(ada.owner)) == (True, False)
