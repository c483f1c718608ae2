"""Stacking and taking out a minion work alike on every path that changes a Complication."""

import pytest

from characters.rules.harm import Status
from characters.rules.tiers import Kind
from characters.services.characters import create_character
from characters.services.harm import set_status
from dice.rules.ladder import D6, D8, D10, D12
from sessions.rules.doom import Use
from sessions.rules.structure import SceneKind
from sessions.rules.traits import Duration, TraitKind
from sessions.services.cast import add_to_cast, add_zone, remove_zone
from sessions.services.doom_spends import spend_doom
from sessions.services.drafts import draft_scene
from sessions.services.scenes import end_scene, launch_scene
from sessions.services.traits import edit_trait, overcome_trait, place_trait
from tests.sessions.conftest import fresh

SCENE, LASTING = Duration.SCENE, Duration.LASTING


@pytest.fixture
def rat(gm, campaign):
    return create_character(gm, campaign=campaign, name="Rat", kind=Kind.MINION, tier=D6)


@pytest.fixture
def place(gm, campaign, fight):
    return lambda label, die=D6, **more: place_trait(
        gm, campaign=campaign, kind=TraitKind.COMPLICATION, label=label, die=die, **more
    )


@pytest.fixture
def in_play(shown):
    return lambda: [(trait.label, trait.die, trait.duration) for trait in shown().traits]


def test_raising_it_above_a_minions_tier_takes_it_out(gm, rat, place, last_line, undo_last):
    edit_trait(gm, trait=place("Netted", character=rat), die=D10)
    assert fresh(rat).status is Status.TAKEN_OUT
    assert last_line().endswith(
        "Rat is taken out, since the Complication Netted d10 is above their Tier."
    )
    undo_last()
    assert fresh(rat).status is Status.ACTIVE


def test_a_minion_brought_back_stays_up_until_it_is_hit_again(gm, rat, place):
    netted = place("Netted", D12, character=rat)
    set_status(gm, character=rat, status=Status.ACTIVE)
    overcome_trait(gm, trait=netted, effect=D6)
    edit_trait(gm, trait=netted, label="Tangled", duration=LASTING)
    assert fresh(rat).status is Status.ACTIVE


@pytest.mark.parametrize("durations", [(SCENE, LASTING), (LASTING, SCENE)])
def test_stacking_keeps_the_longer_duration(gm, fight, ada, place, in_play, durations):
    for die, duration in zip((D6, D8), durations, strict=True):
        place("Cursed", die, character=ada, duration=duration)
    end_scene(gm, scene=fight)
    assert in_play() == [("Cursed", D8, LASTING)]


def test_renaming_it_onto_another_stacks_them(gm, fight, rat, place, in_play, undo_last):
    add_to_cast(gm, scene=fight, character=rat)
    place("Netted", character=rat, duration=LASTING)
    slowed = place("Slowed", character=rat)
    before = in_play()
    edit_trait(gm, trait=slowed, label="netted")
    assert (in_play(), fresh(rat).status) == ([("netted", D8, LASTING)], Status.TAKEN_OUT)
    undo_last()
    assert (in_play(), fresh(rat).status) == (before, Status.ACTIVE)


def test_a_drafts_complications_take_hold_at_its_launch(gm, campaign, ada, rat, place, in_play):
    place("Cursed", character=ada, duration=LASTING)
    draft = draft_scene(gm, campaign=campaign, kind=SceneKind.ACTION, characters=(rat,))
    place("Cursed", character=ada, scene=draft)
    place("Netted", D8, character=rat, scene=draft)
    assert fresh(rat).status is Status.ACTIVE
    launch_scene(gm, scene=draft)
    assert in_play() == [("Cursed", D8, LASTING), ("Netted", D8, SCENE)]
    assert fresh(rat).status is Status.TAKEN_OUT


def test_those_that_lose_their_zones_stack(gm, fight, place, in_play, last_line):
    for name in ("Stairs", "Loft", "Yard"):
        add_zone(gm, scene=fight, name=name)
    for zone in (None, *fight.zones.all()):
        place("Fire", zone=zone, duration=LASTING)
    remove_zone(gm, zone=fight.zones.first())
    assert last_line().endswith(
        "The Scene has the Complication Fire twice over, which stacks to d8."
    )
    end_scene(gm, scene=fight)
    assert [label for label, *_ in in_play()] == ["Fire"]


def test_players_read_nothing_of_a_hidden_minions_fall(gm, player, campaign, place, last_line):
    lurker = create_character(
        gm, campaign=campaign, name="Lurker", kind=Kind.MINION, tier=D6, hidden=True
    )
    draft = draft_scene(gm, campaign=campaign, kind=SceneKind.ACTION, characters=(lurker,))
    place("Netted", D8, character=lurker, scene=draft)
    launch_scene(gm, scene=draft)
    assert ("Netted" in last_line(), "Netted" in last_line(player)) == (True, False)


def test_the_log_says_that_dooms_complication_took_a_minion_out(gm, session, rat, place, last_line):
    place("Netted", character=rat)
    spend_doom(gm, session=session, use=Use.COMPLICATION, die=D6, label="Netted", character=rat)
    assert "Rat is taken out" in last_line()
