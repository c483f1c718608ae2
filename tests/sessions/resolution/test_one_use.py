"""One-use Assets, and what cancelling does to them."""

import pytest

from dice.rules.ladder import D8
from htbm.archive.reading import import_campaign
from sessions.models.resolutions import Resolution
from sessions.models.scenes import Zone
from sessions.models.traits import TableTrait
from sessions.models.used_traits import UsedTrait
from sessions.rules.resolution.available import table_key
from sessions.rules.resolution.picks import Pick
from sessions.rules.traits import Duration, TraitKind
from sessions.services.attendance import set_attendance
from sessions.services.cast import add_zone
from sessions.services.resolutions import closing, opening, pools, rolls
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


def test_a_roll_that_was_open_in_an_archive_gives_it_back(api, play, gm, campaign, fight, ada):
    add_zone(gm, scene=fight, name="The stairs")
    asset = {"kind": TraitKind.ASSET, "label": "Rope", "die": D8, "duration": Duration.USE}
    rope = place_trait(gm, campaign=campaign, zone=Zone.objects.get(name="The stairs"), **asset)
    play.act(ada, Pick(key=table_key(rope.pk)))
    importer = import_campaign(gm.user, b"".join(api(gm).get(f"campaigns/{campaign.pk}/export/")))
    copy = Resolution.objects.get(campaign=importer.campaign)
    closing.cancel_resolution(importer, resolution=copy)
    back = TableTrait.objects.get()
    assert (back.label, back.die, back.zone.name) == ("Rope", D8, "The stairs")
    assert back.campaign == back.zone.campaign == importer.campaign


def test_an_effect_with_no_roll_uses_it_up(play, ada, flare, last_line):
    unopposed = {"session": play.session, "actor": ada, "traits": (flare,)}
    play.resolution = opening.act_unopposed(ada.owner, **unopposed)
    assert (in_play(), last_line().endswith("That uses up “Flare”.")) == ([], True)
    play.do(closing.cancel_resolution, ada)
    assert in_play() == FLARE


def test_undoing_the_roll_gives_it_back_once(play, ada, flare):
    play.act(ada, flare)
    play.undo()
    assert (in_play(), UsedTrait.objects.count()) == (FLARE, 0)


def test_the_log_hides_a_hidden_holders_asset(play, gm, campaign, ada, ghoul, villain, last_line):
    asset = {"kind": TraitKind.ASSET, "label": "Wax", "duration": Duration.USE}
    wax = place_trait(gm, campaign=campaign, character=villain, **asset)
    set_attendance(gm, session=play.session, character=villain, present=True)
    play.act(ghoul, Pick(key=table_key(wax.pk)), at=[ada])
    assert ("Wax" in last_line(), "Wax" in last_line(ada.owner)) == (True, False)
