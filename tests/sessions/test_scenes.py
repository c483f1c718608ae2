import pytest
from django.urls import reverse

from characters.models.entries import Entry
from characters.rules.harm import HarmType, Status, Track
from characters.rules.tiers import Kind
from characters.services.characters import create_character
from characters.services.harm import set_harm, set_status
from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.queries.recovery import preview_recovery
from sessions.queries.scenes import get_scene, list_panels
from sessions.rules.structure import SceneKind, SceneState
from sessions.rules.traits import Duration, TraitKind
from sessions.services.cast import add_to_cast, add_zone, move_to_zone, remove_zone
from sessions.services.crises import plan_crisis
from sessions.services.drafts import delete_draft, draft_scene, edit_scene
from sessions.services.panels import describe_panel, open_panel, pass_turn
from sessions.services.recovery import Withheld
from sessions.services.scenes import end_scene, launch_scene, open_scene
from sessions.services.sessions import end_session, start_session
from sessions.services.traits import buy_asset, overcome_trait, place_trait, remove_trait
from tests.sessions.conftest import fresh
from tests.sessions.factories import DraftFactory

ACTION, TRANSITION = SceneKind
STRESS, TRAUMA = HarmType
ASSET, COMPLICATION, _ = TraitKind


@pytest.fixture
def hurt(gm):
    return lambda who, die, harm=STRESS, track=Track.BODY: set_harm(
        gm, character=who, type=harm, track=track, die=die
    )


def test_a_transition_heals_everyone_in_the_session(
    gm, session, fight, ada, ghoul, hurt, last_line
):
    hurt(ada, D8), hurt(ada, D10, TRAUMA, Track.EGO), hurt(ghoul, D8)
    Entry.objects.filter(name="Boost").update(shut_down=True)
    open_scene(gm, session=session, kind=TRANSITION, title="Dawn")
    assert (fresh(ada).body_stress, fresh(ada).ego_trauma, fresh(ghoul).body_stress) == (
        None,
        D8,
        D6,
    )
    assert last_line().startswith(
        "“The Cellar” ends. The Transition Scene “Dawn” opens, with Ada and Bo. Ada recovers: "
        "Body Stress d8 clears (within Stamina d8); Ego Trauma d10 → d8 (one step); "
        "Boost works again."
    )


def test_the_preview_is_what_happens(gm, campaign, session, ada, hurt):
    hurt(ada, D12), hurt(ada, D8, TRAUMA)
    (prospect,) = preview_recovery(gm, campaign=campaign).results
    open_scene(gm, session=session, kind=TRANSITION)
    assert [r.after for r in prospect.recoveries] == [D10, D4]
    assert (fresh(ada).body_stress, fresh(ada).body_trauma) == (D10, D4)


def test_an_npc_hurt_tonight_recovers_though_never_cast(gm, campaign, session, ghoul, hurt):
    hurt(ghoul, D8)
    assert [each.name for each in preview_recovery(gm, campaign=campaign).results] == ["Ghoul"]
    open_scene(gm, session=session, kind=TRANSITION)
    assert fresh(ghoul).body_stress == D6


def test_an_npc_from_another_night_recovers_on_entering(gm, campaign, ghoul, hurt, client_of):
    hurt(ghoul, D12)
    session = start_session(gm, campaign=campaign)
    tray = client_of(gm).get(reverse("tray-next_scene", args=[session.pk])).text
    assert "Body Stress d12 → d10" in tray.partition("only if you cast them")[2]
    open_scene(gm, session=session, kind=TRANSITION)
    assert fresh(ghoul).body_stress == D12
    open_scene(gm, session=session, kind=TRANSITION, characters=(ghoul,))
    assert fresh(ghoul).body_stress == D10


def test_recovery_is_withheld_by_scene_character_or_track(gm, session, ada, bo, hurt):
    hurt(ada, D12), hurt(ada, D12, track=Track.EGO), hurt(bo, D12)
    open_scene(gm, session=session, kind=TRANSITION, recover=False)
    withhold = (Withheld(character=bo.pk), Withheld(character=ada.pk, type=STRESS, track=Track.EGO))
    open_scene(gm, session=session, kind=TRANSITION, withhold=withhold)
    assert (fresh(ada).body_stress, fresh(ada).ego_stress, fresh(bo).body_stress) == (D10, D12, D12)


def test_nobody_in_a_parked_fight_recovers(gm, campaign, session, ada, bo, hurt):
    hurt(ada, D12), hurt(bo, D12)
    open_scene(gm, session=session, kind=ACTION, characters=(ada,))
    aside = open_scene(gm, session=session, kind=TRANSITION, park_current=True)
    assert (fresh(ada).body_stress, fresh(bo).body_stress) == (D12, D10)
    assert [member.character for member in aside.cast.all()] == [bo]
    barred = [prospect.barred for prospect in preview_recovery(gm, campaign=campaign).results]
    assert barred == ["In a parked Action Scene.", ""]


def test_launching_twice_or_resuming_heals_once(gm, campaign, session, bo, hurt, refused):
    hurt(bo, D12)
    dawn = launch_scene(gm, scene=DraftFactory(campaign=campaign, kind=TRANSITION))
    with refused("scene_running"):
        launch_scene(gm, scene=dawn)
    open_scene(gm, session=session, kind=ACTION, park_current=True)
    launch_scene(gm, scene=dawn)
    assert fresh(bo).body_stress == D10


def test_undoing_a_scene_brings_back_the_one_before(
    gm, campaign, session, fight, bo, hurt, shown, undo_last
):
    hurt(bo, D12)
    place_trait(gm, campaign=campaign, kind=COMPLICATION, label="Smoke")
    before = shown()
    open_scene(gm, session=session, kind=TRANSITION)
    undo_last()
    assert (shown(), fresh(bo).body_stress) == (before, D12)


def test_a_draft_is_secret_until_it_is_launched(
    gm, player, campaign, session, ada, bo, ghoul, villain, shown, last_line, api
):
    before = last_line(player)
    draft = draft_scene(
        gm, campaign=campaign, kind=ACTION, title="Ambush", characters=(ghoul, villain)
    )
    place_trait(gm, campaign=campaign, scene=draft, kind=ASSET, label="Rats")
    plan_crisis(gm, scene=draft, name="Fire")
    edit_scene(gm, scene=draft, closing_frame="The roof falls.")
    assert api(player).get(f"scenes/{draft.pk}/").status_code == 404
    assert (shown().traits, last_line(player)) == ((), before)
    launch_scene(gm, scene=draft)
    seen = get_scene(player, scene=fresh(draft))
    assert [part.character for part in seen.characters] == [ghoul.pk, ada.pk, bo.pk]
    assert ([trait.label for trait in seen.traits], seen.crises, seen.closing_frame) == (
        ["Rats"],
        (),
        "",
    )
    assert [crisis.name for crisis in shown().crises] == ["Fire"]


def test_only_a_draft_can_be_deleted(gm, campaign, fight, refused):
    draft = DraftFactory(campaign=campaign)
    delete_draft(gm, scene=draft)
    assert not type(draft).objects.filter(pk=draft.pk).exists()
    with refused("scene_opened"):
        delete_draft(gm, scene=fight)


def test_a_stale_edit_is_refused(gm, fight, refused):
    edit_scene(gm, scene=fight, stakes="The child", version=1)
    with refused("stale"):
        edit_scene(gm, scene=fight, stakes="The relic", version=1)


def test_players_hand_the_turn_round(
    gm, player, other_player, session, fight, ada, bo, ghoul, refused
):
    with refused("forbidden"):
        pass_turn(player, scene=fight, character=ada)
    pass_turn(gm, scene=fight, character=ada)
    pass_turn(player, scene=fight, character=bo)
    with refused("already_acted"):
        pass_turn(other_player, scene=fight, character=ada)
    pass_turn(other_player, scene=fight, character=ghoul)
    assert pass_turn(gm, scene=fight, character=ghoul).round == 2
    panels = list_panels(player, session=session).results
    assert [(p.name, p.round) for p in panels] == [
        ("Ada", 1),
        ("Bo", 1),
        ("Ghoul", 1),
        ("Ghoul", 2),
    ]


def test_no_round_waits_for_the_hidden_or_the_fallen(gm, player, fight, ada, bo, ghoul, villain):
    add_to_cast(gm, scene=fight, character=villain)
    set_status(gm, character=ghoul, status=Status.TAKEN_OUT)
    for character in (bo, ada):
        pass_turn(gm, scene=fight, character=character)
    assert pass_turn(player, scene=fight, character=bo).round == 2
    assert get_scene(player, scene=pass_turn(gm, scene=fight, character=villain)).turn is None


def test_a_panel_is_described_by_its_player(player, other_player, session, ada, refused, last_line):
    panel = open_panel(player, session=session, focus=ada, intent="Kick the door")
    describe_panel(player, panel=panel, outcome="It holds")
    assert last_line() == "Ada’s Panel: Kick the door → It holds"
    with refused("forbidden"):
        describe_panel(other_player, panel=panel, outcome="It bursts")


def test_zones_hold_characters_until_they_are_removed(gm, player, fight, ada, refused):
    stairs = add_zone(gm, scene=fight, name="Stairs").zones.get()
    with refused("invalid"):
        add_zone(gm, scene=fight, name="stairs")
    move_to_zone(player, scene=fight, character=ada, zone=stairs)
    assert get_scene(player, scene=fight).characters[0].zone == stairs.pk
    remove_zone(gm, zone=stairs)
    assert get_scene(player, scene=fight).characters[0].zone is None


def test_each_duration_ends_in_its_turn(gm, campaign, session, fight, ada, shown):
    for duration in Duration:
        place_trait(
            gm, campaign=campaign, kind=ASSET, label=duration, duration=duration, character=ada
        )
    end_scene(gm, scene=fight)
    assert [trait.label for trait in shown().traits] == ["use", "session", "lasting"]
    end_session(gm, session=session)
    assert [trait.label for trait in ada.table_traits.all()] == ["lasting"]


def test_a_parked_scene_keeps_its_complications(gm, campaign, session, fight, shown):
    place_trait(gm, campaign=campaign, kind=COMPLICATION, label="Smoke")
    aside = open_scene(gm, session=session, kind=ACTION, park_current=True)
    assert shown().traits == ()
    launch_scene(gm, scene=fight)
    assert ([t.label for t in shown().traits], fresh(aside).state) == (["Smoke"], SceneState.ENDED)


def test_a_complication_stacks_and_is_overcome(gm, campaign, player, fight, ada, shown, refused):
    for label in ("Pinned", "PINNED"):
        pinned = place_trait(gm, campaign=campaign, kind=COMPLICATION, label=label, character=ada)
    with refused("forbidden"):
        remove_trait(player, trait=pinned)
    overcome_trait(gm, trait=pinned, effect=D8)
    assert [(trait.label, trait.die) for trait in shown().traits] == [("Pinned", D6)]
    overcome_trait(gm, trait=pinned, effect=D8)
    assert shown().traits == ()


@pytest.mark.parametrize(("die", "status"), [(D6, Status.ACTIVE), (D8, Status.TAKEN_OUT)])
def test_a_complication_above_its_tier_fells_a_minion(gm, campaign, fight, die, status):
    rat = create_character(gm, campaign=campaign, name="Rat", kind=Kind.MINION, tier=D6)
    place_trait(gm, campaign=campaign, kind=COMPLICATION, label="Netted", die=die, character=rat)
    assert fresh(rat).status is status


def test_a_plot_point_buys_a_d6_asset(player, session, fight, ada, points, last_line):
    buy_asset(player, session=session, character=ada, label="Crowbar")
    assert points(ada) == (1, 0)
    assert last_line() == "Ada spends 1 Plot Point on the Asset Crowbar d6, for the Scene."


def test_a_hidden_npc_who_has_yet_to_act_ends_the_round(gm, fight, ada, bo, ghoul, villain):
    add_to_cast(gm, scene=fight, character=villain)
    turns = (ada, bo, ghoul, villain, villain, ada)
    assert [pass_turn(gm, scene=fight, character=each).round for each in turns] == [1] * 4 + [2] * 2
