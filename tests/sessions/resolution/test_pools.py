"""What a pool can be made of, its odds, and the Recovery roll."""

import pytest

from characters.rules.harm import Status, Track
from dice.rules.ladder import D4, D6, D8, D10, D12
from dice.rules.odds import chance
from dice.rules.recovery import recovery_odds
from sessions.models.traits import traits_in_play
from sessions.models.tricks import Favourite
from sessions.queries.resolutions.pools import get_former
from sessions.queries.resolutions.previews import preview_pool
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import Group
from sessions.rules.structure import SceneKind
from sessions.rules.traits import Duration, TraitKind
from sessions.services.resolutions import closing, opening, pools, rolls, tools
from sessions.services.scenes import open_scene
from sessions.services.traits import place_trait
from tests.sessions.resolution.play import entry, fresh, picks


def preview(play, actor, *traits, **options):
    actor = fresh(actor)
    return preview_pool(
        actor.owner, session=play.session, actor=actor, traits=picks(*traits), **options
    )


def test_a_pool_takes_assets_a_lent_die_and_the_targets_harm(play, gm, campaign, fight, ada, ghoul):
    kind, once = TraitKind.ASSET, Duration.USE
    place_trait(gm, campaign=campaign, kind=kind, label="Flare", character=ada, duration=once)
    play.wound(ghoul, D10)
    borrowed = (Pick(Group.ASSET, "Flare"), Pick(Group.LENT, "Reflexes"))
    play.act(ada, *borrowed, Pick(Group.HARM, "Body Stress"), at=[ghoul])
    assert [(die.size, die.label) for die in play.card().action.dice] == [
        (D6, "Tier"),
        (D6, "Flare"),
        (D8, "Lent Reflexes"),
        (D10, "Their Body Stress"),
    ]
    assert not traits_in_play(campaign.pk)


def test_a_shut_down_trait_is_neither_offered_nor_repeated(play, ada):
    play.act(ada, "violence", "Melee")
    tools.set_shut_down(ada.owner, entry=entry(ada, "Melee"), shut_down=True)
    former = get_former(ada.owner, session=play.session, actor=ada)
    assert [chip.name for chip in former.families[-1].chips] == ["Ranged", "Stamina"]
    play.act(ada, usual=True)
    assert play.dice() == "d6 d8"


def test_an_npcs_first_usual_pool_is_its_best_free_one(play, ghoul):
    play.act(ghoul, usual=True)
    assert play.dice() == "d6 d8 d6"


def test_a_favourite(play, ada, points):
    traits = picks("-Never Sleeps", "Melee")
    pools.save_favourite(ada.owner, session=play.session, actor=ada, name="Swing", traits=traits)
    play.act(ada, favourite=Favourite.objects.get())
    assert (play.dice(), points(ada)) == ("d6 d4 d10", (3, 1))
    pools.forget_favourite(ada.owner, favourite=Favourite.objects.get())
    assert not Favourite.objects.exists()


def test_a_second_action_in_one_panel_warns(play, fight, ada):
    play.act(ada)
    assert play.card().warnings == ()
    play.act(ada)
    assert len(play.card().warnings) == 1


def test_the_odds_against_doom(play, ada):
    shown = preview(play, ada, "violence", "smarts")
    assert (shown.dice, shown.price) == ((D6, D8, D6), 1)
    assert shown.prospects[0].chance == chance([D6, D8, D6], [D6, D6])


def test_the_odds_against_a_target_rest_on_its_last_public_pool(play, ada, ghoul):
    play.act(ghoul, "violence", "Filthy Claws", rolls_as=(2, 2, 2), secret=True)
    assert preview(play, ada, targets=(ghoul,)).prospects == ()
    play.act(ghoul, "violence", rolls_as=(2, 2))
    assert preview(play, ada, targets=(ghoul,)).prospects[0].chance == chance([D6], [D6, D8])


def test_the_odds_against_a_locked_total(play, ada, ghoul):
    resolution = play.act(ghoul, rolls_as=[4], at=[ada], lock=True)
    assert preview(play, ada, resolution=fresh(resolution)).prospects[0].chance == 2 / 6


@pytest.fixture
def recover(play, gm, ada, faces):
    open_scene(gm, session=play.session, kind=SceneKind.TRANSITION)

    def attempt(trauma, ours, theirs):
        play.wound(ada, trauma=trauma)
        faces(*ours)
        play.resolution = opening.attempt_recovery(
            ada.owner, session=play.session, actor=ada, track=Track.BODY
        )
        play.do(rolls.lock_total, ada)
        play.react(None, rolls_as=theirs)

    return attempt


@pytest.mark.parametrize(
    ("before", "theirs", "after"),
    [(D4, 4, None), (D6, 4, None), (D8, 4, D6), (D10, 4, D10), (D10, 2, D8), (D8, 6, D10)],
)
def test_a_recovery_roll(play, ada, recover, before, theirs, after):
    recover(before, (5, 5, 2), [theirs] * 4)  # A total of 10, with Stamina's d8 for effect.
    assert play.dice(1) == " ".join([f"{before}={theirs}"] * 4)
    play.do(closing.close_resolution, ada)
    assert fresh(ada).body_trauma == after


def test_failing_at_d12_is_for_the_gm_to_confirm(play, ada, recover, refused):
    recover(D12, (2, 2, 2), [9] * 4)
    with refused("needs_the_gm"):
        play.do(closing.close_resolution, ada)
    play.do(closing.close_resolution)
    assert fresh(ada).status is Status.REMOVED


def test_one_recovery_roll_a_track_in_each_transition(play, gm, ada, recover, refused):
    recover(D8, (2, 2, 2), [6] * 4)
    with refused("forbidden"):
        play.do(closing.cancel_resolution, ada)
    with refused("already_tried"):
        recover(D8, (), ())
    open_scene(gm, session=play.session, kind=SceneKind.ACTION)
    with refused("not_a_transition"):
        recover(D8, (), ())


def test_recovery_shows_its_stakes_first(play, bo):
    play.wound(bo, trauma=D8)
    shown = preview(play, bo, Pick(Group.LENT, "Stamina"), track=Track.BODY)
    assert shown.dice == (D4, D4, D4, D8)  # Tier, Psyche, an unlisted Stamina, and Ada's.
    assert shown.recovery == recovery_odds(shown.dice, D8)


def test_doom_reacts_with_the_actors_troubles(play, gm, campaign, ada, bo, refused):
    play.wound(ada, stress=D8)
    for bearer, label in (ada, "Winded"), (bo, "Pinned"), (None, "Smoke"):
        place_trait(
            gm, campaign=campaign, kind=TraitKind.COMPLICATION, label=label, character=bearer
        )
    play.act(ada, "violence", rolls_as=(3, 3), lock=True)
    offered = play.card().reactions[0].offers.troubles
    assert [chip.name for chip in offered] == ["Their Body Stress", "Winded", "Smoke"]
    with refused("invalid"):
        play.react(None, "violence", rolls_as=())
    play.react(None, Pick(key=offered[0].key), rolls_as=(2, 2, 7))
    assert play.dice(1) == "d6=2 d6=2 d8=7"
