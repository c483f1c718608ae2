import pytest

from characters.rules.harm import Status, Track, Tracks
from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.models.traits import traits_in_play
from sessions.rules.resolution.moves import Move
from sessions.rules.traits import TraitKind
from sessions.services import crises
from sessions.services.cast import remove_from_cast
from sessions.services.resolutions import closing, effects, opening, pools
from sessions.services.traits import place_trait
from tests.sessions.resolution.play import fresh, picks


def land(play, effect, by=None, **options):
    play.do(effects.land_effect, by, effect=effect, **options)


def strike(play, actor, target, die, kind="stress"):
    play.hit(actor, target)
    effect = play.aim(actor, kind, target=target)
    play.do(effects.resize_effect, actor, effect=effect, die=die)
    return effect


@pytest.mark.parametrize(
    ("before", "hit", "after", "status"),
    [
        ((D6, None), D10, (D10, None), "active"),
        ((D8, None), D4, (D10, None), "active"),
        ((D10, None), D12, (D12, None), "active"),
        ((D10, D4), D4, (D12, D4), "incapacitated"),
        ((D12, None), D12, (D12, D4), "incapacitated"),
        ((D12, D6), D12, (D12, D8), "incapacitated"),
        ((D12, D12), D4, (D12, D12), "removed"),
    ],
)
def test_every_harm_row(play, ghoul, ada, before, hit, after, status):
    play.wound(ada, *before)
    land(play, strike(play, ghoul, ada, hit))
    ada = fresh(ada)
    assert ((ada.body_stress, ada.body_trauma), ada.status) == (after, status)


def test_the_preview_is_in_words_and_offers_the_other_track(play, ghoul, ada):
    play.wound(ada, D12)
    strike(play, ghoul, ada, D6)
    [shown] = play.card(ada.owner).effects
    assert shown.outcome == "Stress is at d12 already: Body Trauma d4, incapacitated"
    assert shown.answers.switch == "Ego Stress d6"


def test_stress_changes_type_once_and_trauma_never(play, ghoul, ada, points, refused):
    play.wound(ada, D12)
    effect = strike(play, ghoul, ada, D6)
    play.do(effects.change_stress_type, ada, effect=effect)
    with refused("cannot_change_type"):
        play.do(effects.change_stress_type, ada, effect=effect)
    land(play, effect, ada, close=True)
    assert (fresh(ada).condition.stress, points(ada)) == (Tracks(D12, D6), (2, 0))
    with refused("cannot_change_type"):
        play.do(effects.change_stress_type, ada, effect=strike(play, ghoul, ada, D6, "trauma"))


def test_only_the_gm_confirms_a_removal(play, ghoul, ada, refused):
    play.wound(ada, D12, D12)
    effect = strike(play, ghoul, ada, D4)
    with refused("needs_the_gm"):
        land(play, effect, ada)
    with refused("needs_the_gm"):
        play.do(closing.close_resolution, ada)
    assert play.card().endings.removes
    play.do(closing.close_resolution)
    assert fresh(ada).status is Status.REMOVED


def test_a_minor_falls_to_any_trauma(play, ada, ghoul):
    land(play, strike(play, ada, ghoul, D4, "trauma"))
    assert fresh(ghoul).status is Status.TAKEN_OUT


@pytest.mark.parametrize("kind", ["stress", "complication"])
@pytest.mark.parametrize(("die", "status"), [(D6, "active"), (D8, "taken_out")])
def test_a_minion_falls_to_anything_above_its_tier(play, ada, rat, kind, die, status):
    land(play, strike(play, ada, rat, die, kind))
    assert fresh(rat).status == status


def test_further_effects_cost_one_and_never_share_a_track(play, ada, ghoul, points, refused):
    play.hit(ada, ghoul)
    play.aim(ada, "stress", target=ghoul)
    with refused("effects_do_not_stack"):
        play.aim(ada, "stress", target=ghoul)
    play.aim(ada, "stress", target=ghoul, track=Track.EGO)
    play.do(closing.close_resolution)
    assert (fresh(ghoul).condition.stress, points(ada)) == (Tracks(D8, D6), (2, 0))


def test_each_target_reacts_separately(play, ada, ghoul, rat, bo, refused):
    play.act(ada, extra="2d12 2d8", rolls_as=(2, 5, 5, 2, 2), at=[ghoul, rat, bo], lock=True)
    play.react(rat, rolls_as=[5], seat=2)
    play.react(ghoul, "violence", rolls_as=(5, 5))
    play.react(bo, "finesse", rolls_as=(4, 8), seat=3)
    assert [(r.beaten, r.heroic) for r in play.card().reactions] == [
        (True, 0),
        (True, 1),
        (False, 0),
    ]
    assert [play.aim(ada, "stress", target=each).die for each in (ghoul, rat)] == [D8, D10]
    with refused("not_beaten"):
        play.aim(ada, "stress", target=bo)


def test_a_counter_effect_costs_one(play, ghoul, bo, points, refused):
    play.act(ghoul, "violence", rolls_as=(3, 3), at=[bo], lock=True)
    play.react(bo, "finesse", "Reflexes", rolls_as=(4, 4, 2))
    with refused("out_of_order"):
        play.aim(ghoul, "stress", target=bo)
    land(play, play.aim(bo, "stress", seat=1, target=ghoul))
    assert (fresh(ghoul).body_stress, points(bo)) == (D8, (2, 0))


def test_harm_is_landed_by_whoever_takes_it(play, ada, ghoul, refused):
    effect = strike(play, ada, ghoul, D6)
    with refused("forbidden"):
        land(play, effect, ada)
    with refused("out_of_order"):
        play.do(closing.close_resolution, ada)
    land(play, effect)
    with refused("out_of_order"):
        land(play, effect)


def test_the_loser_cannot_close_before_the_winner_takes_an_effect(play, ghoul, ada, refused):
    play.hit(ghoul, ada)
    with refused("out_of_order"):
        play.do(closing.close_resolution, ada)


def test_an_effect_can_be_withdrawn_or_ignored(play, ghoul, ada):
    play.hit(ghoul, ada)
    play.do(effects.drop_effect, effect=play.aim(ghoul, "trauma", target=ada), how="withdraw")
    play.do(effects.drop_effect, ada, effect=play.aim(ghoul, "stress", target=ada), how="ignore")
    play.do(closing.close_resolution, ada)
    assert fresh(ada).condition == ada.condition


def test_making_an_asset_and_wearing_down_a_mob(play, gm, campaign, ada, ghoul):
    mob = place_trait(gm, campaign=campaign, kind=TraitKind.ASSET, label="Mob", die=D8)
    play.hit(ada, ghoul)
    land(play, play.aim(ada, "overcome", trait=mob), ada)
    land(play, play.aim(ada, "asset", target=ada, label="High ground"), ada)
    assert [(t.label, t.die) for t in traits_in_play(campaign.pk)] == [
        ("Mob", D6),
        ("High ground", D6),
    ]


def test_an_asset_goes_to_its_roller_unless_it_is_left_on_the_scene(play, ada, ghoul):
    play.hit(ada, ghoul)
    assert play.aim(ada, "asset").target == ada
    assert play.aim(ada, "complication", on_scene=True).target is None


def test_a_larger_effect_removes_a_complication_or_stress(play, gm, campaign, ada, bo, ghoul):
    kind = TraitKind.COMPLICATION
    net = place_trait(gm, campaign=campaign, kind=kind, label="Net", die=D6, character=ada)
    play.wound(bo, D4)
    play.hit(ada, ghoul)
    play.aim(ada, "overcome", trait=net)
    play.aim(ada, "relief", target=bo)
    play.do(closing.close_resolution, ada)
    assert (list(traits_in_play(campaign.pk)), fresh(bo).body_stress) == ([], None)
    play.undo()
    assert (len(traits_in_play(campaign.pk)), fresh(bo).body_stress) == (1, D4)


def test_a_complication_past_d12_can_take_its_bearer_out(play, gm, campaign, fight, ada, ghoul):
    kind = TraitKind.COMPLICATION
    place_trait(gm, campaign=campaign, kind=kind, label="Net", die=D12, character=ada)
    play.hit(ghoul, ada)
    effect = play.aim(ghoul, "complication", target=ada, label="Net")
    land(play, effect, ada, close=True)
    assert play.card(ada.owner).effects[0].take_out_of is None
    assert play.card().effects[0].take_out_of == fight.pk
    remove_from_cast(gm, scene=fight, character=ada)
    assert play.card().effects[0].take_out_of is None
    assert not fight.cast.filter(character=ada).exists()
    assert fresh(ada).condition == ada.condition


def test_a_success_wears_down_a_crisis(play, gm, ada, last_line):
    fire = crises.form_crisis(gm, session=play.session, name="Fire", dice=(D6,))
    play.act(ada, "violence", "Melee", rolls_as=(3, 3, 2), crisis=fire, lock=True)
    play.react(None, rolls_as=[4])
    land(play, play.aim(ada, "crisis"), ada, close=True)
    assert "a d6 is removed, and the crisis is resolved" in last_line()


def test_an_effect_from_a_trait_needs_no_roll(play, ada, ghoul):
    play.resolution = opening.act_unopposed(
        ada.owner, session=play.session, actor=ada, traits=picks("Melee")
    )
    land(play, play.aim(ada, "stress", target=ghoul), close=True)
    assert fresh(ghoul).body_stress == D10


def test_the_incapacitated_react_only_by_leave_and_for_a_point(play, ghoul, ada, points, refused):
    play.wound(ada, D12, D4)
    with refused("cannot_act"):
        play.act(ada)
    play.act(ghoul, rolls_as=[3], at=[ada], lock=True)
    assert Move.FORM not in play.card(ada.owner).reactions[0].offers.moves
    with refused("cannot_react"):
        play.do(pools.form_reaction, ada)
    play.do(pools.allow_passive_reaction)
    play.react(ada, rolls_as=[4])
    assert points(ada) == (2, 0)
