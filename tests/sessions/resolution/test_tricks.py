"""SFX, Limits, Stunts, invokes and the manual tools."""

import runpy
from enum import StrEnum

import pytest

from campaigns.models import Event
from characters.rules.harm import Track
from characters.rules.operations import Verb
from dice.rules.ladder import D6, D8, D10
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import Group
from sessions.rules.resolution.tricks import Advantage
from sessions.services.panels import open_panel
from sessions.services.resolutions import (
    closing,
    opportunities,
    pools,
    rolls,
    stunts,
    tools,
    tricks,
)
from sessions.services.resolutions.trauma import ease_trauma
from tests.sessions.resolution.play import entry, fresh


def trick(play, character, name):
    kit = play.card(character.owner).action.offers.kit
    return next(each for each in kit.tricks if each.name == name)


def test_boost_doubles_a_trait_and_stays_down_until_an_opportunity(play, ada, faces, refused):
    boost = entry(ada, "Boost")
    play.act(ada, "Melee")
    play.do(tricks.use_trick, ada, entry=boost, variant=1, die=play.die(1))
    assert (play.dice(), trick(play, ada, "Boost").ways) == ("d6 d10 d10", ())
    with refused("shut_down"):
        play.do(tricks.use_trick, ada, entry=boost, die=play.die(1))
    faces(2, 2, 2)
    play.do(rolls.roll_dice, ada)
    play.do(rolls.lock_total, ada)
    play.react(None, rolls_as=(1, 3))
    play.do(opportunities.restore_by_opportunity, ada, hitch=play.die(0, seat=1), entry=boost)
    assert not fresh(boost).shut_down


def test_area_attack_covers_every_further_target_for_one_point(play, ada, ghoul, rat, bo, points):
    play.act(ada, at=[ghoul, rat, bo])
    [way] = trick(play, ada, "Area Attack").ways
    play.do(tricks.use_trick, ada, entry=entry(ada, "Area Attack"), times=way.times)
    assert (play.dice(), points(ada)) == ("d6 d6 d6", (2, 0))
    assert fresh(play.resolution).state.action.effects_allowed == 3


def test_second_chance_is_offered_only_after_the_roll(play, ada, faces, points):
    play.act(ada, "Melee")
    assert trick(play, ada, "Second Chance").ways == ()
    faces(1, 2, 6, 9)
    play.do(rolls.roll_dice, ada)
    play.do(tricks.use_trick, ada, entry=entry(ada, "Second Chance"))
    assert (play.dice(), points(ada)) == ("d6=6 d10=9", (2, 0))


def test_an_entry_with_no_operations_stays_in_view_as_text(play, ada):
    play.act(ada)
    assert trick(play, ada, "Tough").text
    assert trick(play, ada, "Tough").ways == ()


def test_a_limit_pays_once_on_anyones_turn_and_shuts_its_set(play, ada, ghoul, points, refused):
    play.act(ghoul, at=[ada])
    play.do(tricks.use_trick, ada, entry=entry(ada, "Gear"))
    assert points(ada) == (3, 1)
    with refused("shut_down"):
        tricks.use_trick(ada.owner, entry=entry(ada, "Gear"))
    play.do(closing.cancel_resolution)
    assert points(ada) == (4, 0)
    with refused("shut_down"):
        play.act(ada, "Melee")
    tools.set_shut_down(ada.owner, entry=entry(ada, "Night Shift"), shut_down=False)
    play.act(ada, "Melee")


def test_a_stunt_needs_the_gm_costs_two_and_ends_with_the_panel(play, gm, bo, points, refused):
    play.act(bo, "Reflexes")
    play.do(stunts.ask_for_stunt, bo, name="Versatile")
    stunt = play.resolution.stunts.get()
    with refused("needs_the_gm"):
        play.do(stunts.use_stunt, bo, stunt=stunt, die=play.die(1))
    with refused("forbidden"):
        play.do(stunts.answer_stunt, bo, stunt=stunt, grant=True)
    play.do(stunts.answer_stunt, stunt=stunt, grant=True)
    play.do(stunts.use_stunt, bo, stunt=stunt, die=play.die(1))
    assert (play.dice(), points(bo)) == ("d4 d6 d6", (1, 0))
    open_panel(gm, session=play.session, focus=bo)
    play.act(bo, "Reflexes")
    with refused("not_found"):
        play.do(stunts.use_stunt, bo, stunt=stunt, die=play.die(1))


def test_invokes_count_down(play, ada, refused):
    occultist = entry(ada, "Occultist")
    play.act(ada, "violence")
    with refused("not_in_pool"):
        play.do(tricks.invoke_vocation, ada, entry=occultist, advantage=Advantage.KEEP_MORE)
    play.act(ada, "violence", "Occultist", rolls_as=(2, 3, 4))
    play.do(tricks.invoke_vocation, ada, entry=occultist, advantage=Advantage.KEEP_MORE)
    play.do(rolls.lock_total, ada)
    assert play.card().action.total == 9
    tricks.invoke_vocation(ada.owner, entry=occultist, note="I know this sigil")
    with refused("no_invokes"):
        tricks.invoke_vocation(ada.owner, entry=occultist)


def test_an_ally_lends_a_vocation_and_invokes_it(play, ada, bo, last_line):
    play.act(ada, Pick(Group.LENT, "Driver"))
    [invoke] = play.card(bo.owner).action.invokes
    advantage = Advantage.STEP_EFFECT_UP
    play.do(tricks.invoke_vocation, bo, entry=entry(bo, invoke.name), ally=ada, advantage=advantage)
    assert play.card().action.effect_steps == 1
    assert last_line() == "Bo invokes Driver for Ada: step the effect up (0 left)."


def test_manual_tools_are_free_but_tier_stays(play, ada, bo, shown, points, refused):
    play.act(ada, "violence")
    play.do(tools.use_tool, ada, verb=Verb.ADD, size=D6, label="Torch")
    play.do(tools.use_tool, ada, verb=Verb.FEED_DOOM, die=play.die(1))
    play.do(tools.use_tool, ada, verb=Verb.STEP_UP, die=play.die(1))
    with refused("tier_stays"):
        play.do(tools.use_tool, ada, verb=Verb.DROP, die=play.die(0))
    with refused("forbidden"):
        play.do(tools.use_tool, ada, verb=Verb.GAIN_PLOT_POINT)
    with refused("forbidden"):
        play.do(tools.use_tool, bo, verb=Verb.DOUBLE, die=play.die(1))
    labelled = [(die.size, die.label) for die in play.card().action.dice]
    assert labelled == [(D6, "Tier"), (D10, "Violence"), (D6, "Torch")]
    assert (sorted(shown().doom), points(ada)) == ([D6, D6, D8], (3, 0))


def test_an_effect_that_has_yet_to_land_can_still_be_stepped_up(play, ada, ghoul):
    play.hit(ada, ghoul)
    effect = play.aim(ada, "stress")
    play.do(tools.use_tool, ada, verb=Verb.STEP_EFFECT_UP)
    assert (fresh(effect).die, effect.target) == (D10, ghoul)


def test_the_gm_strikes_a_die_from_a_locked_total(play, ada):
    play.act(ada, "violence", "Melee", rolls_as=(2, 3, 9), lock=True)
    play.do(tools.use_tool, verb=Verb.DROP, die=play.die(2))
    play.do(rolls.lock_total, ada)
    assert play.card().action.total == 5


def test_one_resolution_mixes_called_real_and_virtual_dice(play, ada, bo, faces):
    play.act(ada, "violence", "Melee", at=[bo])
    play.do(rolls.call_out, ada, total=9, effect=D8, hitches=0)
    play.do(pools.form_reaction, bo, extra="d8", roll=False)
    play.do(rolls.enter_face, bo, die=play.die(1, seat=1), face=6)
    faces(2)
    play.do(rolls.roll_dice, bo, seat=1)
    play.do(rolls.lock_total, bo, seat=1)
    assert (play.dice(1), play.aim(ada, "stress", target=bo).die) == ("d4=2 d8=6", D8)


def test_trauma_steps_down_and_moves(play, gm, ada, bo, shown, refused):
    play.wound(ada, trauma=D10)
    ease_trauma(ada.owner, character=ada, track=Track.BODY, how="step_down")
    with refused("forbidden"):
        ease_trauma(ada.owner, character=ada, track=Track.BODY, how="to_character", recipient=bo)
    ease_trauma(gm, character=ada, track=Track.BODY, how="to_character", recipient=bo)
    assert (fresh(ada).body_trauma, fresh(bo).body_trauma) == (None, D8)
    ease_trauma(gm, character=bo, track=Track.BODY, how="to_doom")
    assert (fresh(bo).body_trauma, sorted(shown().doom)) == (None, [D6, D6, D8])
    with refused("no_trauma"):
        ease_trauma(gm, character=bo, track=Track.BODY, how="discard")


@pytest.mark.parametrize("verb", Verb)
def test_every_verb_changes_something(play, ada, verb):
    """A new Verb needs a phrase in PHRASES, and a case in `tools.apply` or `OperationRunner`."""
    play.act(ada, "Melee", extra="d10", rolls_as=(2, 3, 4) if verb is Verb.REROLL else ())
    if verb is Verb.RESTORE:
        tools.set_shut_down(play.gm, entry=entry(ada, "Melee"), shut_down=True)
    state = fresh(play.resolution).state
    play.faces(5)
    play.do(tools.use_tool, verb=verb, die=play.die(1), size=D6)
    assert fresh(play.resolution).state != state or Event.objects.latest("seq").journal


def test_a_verb_that_nothing_carries_out_stops_the_start(monkeypatch):
    verbs = StrEnum("Verb", {**Verb.__members__, "NUDGE": "nudge"})
    monkeypatch.setattr("characters.rules.operations.Verb", verbs)
    with pytest.raises(NotImplementedError, match=r"carries out nudge\. Add it to DiceVerb"):
        runpy.run_path(tools.tools.__file__)


def test_a_verb_is_the_gms_alone_until_it_is_listed_as_free(play, ada, refused, monkeypatch):
    monkeypatch.setattr(tools.tools, "FREE_TO_PLAYERS", ())
    play.act(ada, "violence")
    with refused("forbidden"):
        play.do(tools.use_tool, ada, verb=Verb.KEEP_MORE)
