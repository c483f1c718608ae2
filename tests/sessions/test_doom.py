import pytest

from campaigns.models import Event
from campaigns.services.undo import undo
from characters.rules.harm import Status
from characters.rules.reveals import Reveal
from characters.services.harm import set_status
from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.models.doom import DoomEntry
from sessions.rules.doom import Use
from sessions.rules.structure import CrisisState, SceneState
from sessions.services.cast import add_to_cast
from sessions.services.crises import end_crisis, feed_crisis, form_crisis, plan_crisis, wear_crisis
from sessions.services.doom import add_doom, change_doom, roll_doom
from sessions.services.doom_spends import spend_doom
from sessions.services.panels import pass_turn
from tests.sessions.conftest import fresh
from tests.sessions.test_sessions import unspent


@pytest.fixture
def grow(gm, session):
    return lambda *dice: [add_doom(gm, session=session, die=die) for die in dice]


def test_doom_grows_and_steps(gm, session, grow, shown):
    grow(D4, D10)
    change_doom(gm, session=session, die=D6, change="step_up")
    change_doom(gm, session=session, die=D4, change="step_down")
    assert shown().doom == (D6, D8, D10)
    assert sum(line.change for line in DoomEntry.objects.all()) == 24


def test_undoing_one_die_leaves_the_rest(gm, session, grow, shown):
    grow(D8)
    added = Event.objects.latest("seq")
    grow(D10)
    spend_doom(gm, session=session, die=D6, use=Use.OTHER)
    undo(gm, event=added)
    assert shown().doom == (D6, D10)


def test_rolling_doom_spends_nothing(gm, session, shown):
    roll_doom(gm, session=session)
    roll = Event.objects.latest("seq").payload
    assert roll["total"] == sum(die["face"] for die in roll["dice"] if die["face"] > 1)
    assert shown().doom == (D6, D6)


@pytest.mark.parametrize(
    ("die", "use", "code"),
    [
        (D8, Use.OTHER, "no_such_die"),
        (D12, Use.END_SCENE, "no_such_die"),
        (D6, Use.SPLIT_GROUP, "doom_die_too_small"),
        (D6, Use.ASSET, "invalid"),
        (D6, Use.INTERRUPT, "invalid"),
    ],
)
def test_a_refused_spend_loses_no_die(gm, session, fight, grow, shown, refused, die, use, code):
    grow(D12)
    with refused(code):
        spend_doom(gm, session=session, die=die, use=use)
    assert shown().doom == (D6, D6, D12)


@pytest.mark.parametrize(
    ("use", "kind"),
    [
        (Use.ASSET, "asset"),
        (Use.EXTRA, "asset"),
        (Use.COMPLICATION, "complication"),
    ],
)
def test_a_die_makes_a_trait_of_its_size(gm, session, fight, grow, shown, use, kind):
    grow(D10)
    spend_doom(gm, session=session, die=D10, use=use, label="Fog")
    assert [(trait.kind, trait.die) for trait in shown().traits] == [(kind, D10)]
    assert shown().doom == (D6, D6)


def test_a_scene_distinction_is_a_d8_whatever_bought_it(gm, session, fight, grow, shown):
    for _ in range(2):
        grow(D12)
        spend_doom(gm, session=session, die=D12, use=Use.SCENE_DISTINCTION, label="Fog")
    assert [(trait.kind, trait.die) for trait in shown().traits] == [("distinction", D8)]


def test_a_die_interrupts_the_order(gm, session, fight, ada, ghoul, last_line):
    pass_turn(gm, scene=fight, character=ada)
    spend_doom(gm, session=session, die=D6, use=Use.INTERRUPT, character=ghoul)
    assert (fresh(fight).turn, fresh(fight).interrupted) == (ghoul, ada)
    assert last_line() == "The GM spends a d6 of doom to interrupt the Action Order: Ghoul."
    assert pass_turn(gm, scene=fight, character=ada).round == 1


def test_a_die_brings_in_a_hidden_npc_under_an_alias(
    gm, player, session, fight, villain, points, last_line
):
    spend_doom(gm, session=session, die=D6, use=Use.BRING_IN, character=villain)
    assert (fresh(villain).reveal, points(villain)) == (Reveal.ALIAS, (1, 0))
    assert last_line(player) == "The GM spends a d6 of doom to bring in an NPC: A stranger."


def test_two_d12s_end_the_scene_and_reward_its_hunters(gm, session, fight, ada, bo, grow, shown):
    grow(D12, D12)
    before = unspent(ada, bo)
    spend_doom(gm, session=session, use=Use.END_SCENE)
    assert (fresh(fight).state, shown().doom) == (SceneState.ENDED, (D6, D6))
    assert unspent(ada, bo) == [before[0] + 1, before[1] + 1]


@pytest.mark.parametrize("shared", [False, True])
def test_a_harsh_limit_rewards_its_owner(gm, session, fight, ada, bo, grow, shared):
    grow(D12)
    before = unspent(ada, bo)
    spend_doom(gm, session=session, use=Use.HARSH_LIMIT, character=ada, shared=shared)
    assert unspent(ada, bo) == [before[0] + 1, before[1] + shared]


def test_a_crisis_takes_dice_from_doom_and_is_worn_down(gm, session, grow, shown, last_line):
    grow(D10)
    fire = form_crisis(gm, session=session, name="Fire", dice=(D6, D10))
    assert (shown().doom, shown().crises[0].dice) == ((D6,), (D10, D6))
    wear_crisis(gm, crisis=fire, effect=D8)
    wear_crisis(gm, crisis=fire, effect=D8)
    assert shown().crises[0].dice == (D8,)
    wear_crisis(gm, crisis=fire, effect=D10)
    assert (shown().crises, fresh(fire).state) == ((), CrisisState.RESOLVED)
    assert last_line() == "A d8 in the crisis “Fire” is removed. The crisis is resolved."


def test_a_crisis_cannot_take_dice_that_are_not_there(gm, session, shown, refused):
    with refused("no_such_die"):
        form_crisis(gm, session=session, name="Fire", dice=(D6, D6, D6))
    assert (shown().doom, shown().crises) == ((D6, D6), ())


def test_a_planned_crisis_shows_once_it_has_dice(gm, player, fight, shown):
    flood = plan_crisis(gm, scene=fight, name="Flood")
    assert shown(player).crises == ()
    feed_crisis(gm, crisis=flood, dice=(D6,))
    assert [crisis.name for crisis in shown(player).crises] == ["Flood"]
    end_crisis(gm, crisis=flood, return_dice=True)
    assert (shown().doom, shown().crises) == ((D6, D6), ())


def test_only_an_npc_who_is_unseen_can_be_brought_in(
    gm, session, fight, ghoul, villain, shown, refused
):
    with refused("already_in_scene"):
        spend_doom(gm, session=session, die=D6, use=Use.BRING_IN, character=ghoul)
    assert shown().doom == (D6, D6)
    add_to_cast(gm, scene=fight, character=villain)
    spend_doom(gm, session=session, die=D6, use=Use.BRING_IN, character=villain)
    assert fresh(villain).reveal is Reveal.ALIAS


@pytest.mark.parametrize("use", [Use.END_SCENE, Use.HARSH_LIMIT])
def test_a_removed_hunter_earns_nothing_from_doom(gm, session, fight, ada, bo, grow, refused, use):
    grow(D12, D12)
    set_status(gm, character=bo, status=Status.REMOVED)
    before = unspent(ada, bo)
    with refused("removed"):
        spend_doom(gm, session=session, use=Use.HARSH_LIMIT, character=bo)
    spend_doom(gm, session=session, use=use, character=ada, shared=True)
    assert unspent(ada, bo) == [before[0] + 1, before[1]]
