"""How special rules behave at the table, whatever they say: when they ask, and what undoes them."""

import pytest

from campaigns.models import Campaign
from campaigns.queries.lines import page_of_lines
from campaigns.services.undo import undo
from characters.rules.entries import EntryKind
from characters.rules.harm import HarmType, Status, Track
from characters.rules.reveals import Reveal
from characters.services.harm import set_harm
from dice.refusals import Forbidden, Refusal
from dice.rules.ladder import D4, D6, D8, D10, D12
from sessions.models.resolutions import Resolution
from sessions.models.rule_uses import RuleUse
from sessions.models.traits import TableTrait
from sessions.queries.special_rules.at_rest import get_rule_offers
from sessions.rules.structure import SceneKind
from sessions.services import doom, panels, plot_points, scenes, sessions
from sessions.services.resolutions import closing, effects, rolls, tricks
from sessions.services.special_rules import answers
from tests.sessions.resolution.play import entry, fresh

SILVER = (
    'when a hit is about to land on me; if the answer to "Is it silver?" is yes;'
    " must step up the hit"
)
HIDE = "when a hit is about to land on me; may step down the hit"
BURST = "when my pool forms; may step up a die of this set"


def turn_off(campaign):
    Campaign.objects.filter(pk=campaign.pk).update(automatic_rules=False)


def struck(table, attacker, target, *traits):
    """The target reacts with these traits, loses narrowly, and a d8 of Body Stress is aimed."""
    table.act(attacker, extra="2d12 d8", rolls_as=(2, 4, 4, 2), at=[target], lock=True)
    table.react(target, *traits, rolls_as=(3,) * (len(traits) + 1))
    return table.aim(attacker, "stress")


def next_round(table, fight, *cast):
    for character in (*cast, cast[0]):
        panels.pass_turn(table.gm, scene=fight, character=character)


def last_use():
    return RuleUse.objects.latest("pk")


class TestAutomaticRules:
    def test_one_shows_in_place_and_in_the_log(self, table, ada, ghoul, player):
        table.give(ada, "Tough")
        assert fresh(struck(table, ghoul, ada, "Stamina")).die is D6
        [note] = table.card(player).effects[0].rules
        assert (note.words, note.name, note.may_take_back) == ("d8 → d6", "Tough", True)
        assert table.log(player)[0] == "Ada’s Tough applies: d8 → d6."

    def test_one_that_applies_off_the_cards_has_its_line_on_the_page(self, table, ada, player):
        table.give(ada, "Bad Karma")
        plot_points.change_plot_points(player, session=table.session, character=ada, change=-3)
        lines, _ = page_of_lines(player, None)
        assert [line.text for line in lines[:2]] == [
            "Ada’s Bad Karma applies: Ego Stress d6.",
            "Ada spends 3 Plot Points.",
        ]

    def test_one_tap_takes_it_back_for_good(self, table, ada, ghoul, player):
        table.give(ada, "Tough")
        effect = struck(table, ghoul, ada, "Stamina")
        answers.take_back_rule(player, use=last_use())
        table.do(effects.land_effect, ada, effect=effect, close=True)
        assert fresh(ada).body_stress is D8
        table.undo()
        assert (fresh(ada).body_stress, RuleUse.objects.count()) == (None, 0)

    def test_it_is_offered_while_the_setting_is_off(self, table, campaign, ada, ghoul):
        turn_off(campaign)
        table.give(ada, "Tough")
        effect = struck(table, ghoul, ada, "Stamina")
        assert fresh(effect).die is D8
        table.take(ada, "Tough", "d8 → d6")
        assert (fresh(effect).die, table.options(ada, "Tough")) == (D6, {})

    def test_one_that_awaits_approval_is_only_offered(self, table, ada, ghoul):
        row = table.give(ada, "Hide", HIDE)
        row.awaits_approval = True
        row.save()
        assert fresh(struck(table, ghoul, ada, "Stamina")).die is D8
        assert list(table.options(ada, "Hide")) == ["d8 → d6"]

    def test_it_comes_between_forming_and_rolling(self, table, ada, player):
        table.give(ada, "Burst", BURST)
        table.act(ada, "Melee", rolls_as=(2, 10))
        assert table.dice() == "d6=2 d10=10"
        answers.take_back_rule(player, use=last_use())
        assert table.dice() == "d6=2 d8=8"

    def test_it_leaves_a_choice_of_dice_to_its_owner(self, table, ada):
        table.give(ada, "Burst", BURST)
        table.act(ada, "Melee", "Reflexes")
        assert list(table.options(ada, "Burst")) == ["Melee d8 → d10", "Reflexes d6 → d8"]

    def test_a_round_starts_it_and_undo_takes_it_with_the_turn(self, table, fight, ada, bo, ghoul):
        table.give(ada, "Regeneration")
        table.wound(ada, stress=D8, trauma=D6)
        next_round(table, fight, ada, bo, ghoul)
        assert (fresh(ada).body_stress, fresh(ada).body_trauma) == (D6, D4)
        undo(table.gm, event=table.last_event())
        assert (fresh(ada).body_stress, fresh(fight).round) == (D8, 1)

    def test_a_round_only_offers_it_while_the_setting_is_off(
        self, table, campaign, fight, ada, bo, ghoul
    ):
        turn_off(campaign)
        table.give(ada, "Regeneration")
        table.wound(ada, stress=D8)
        next_round(table, fight, ada, bo, ghoul)
        assert table.last_event().kind == "scene.turn_passed"
        table.take(ada, "Regeneration")
        assert (fresh(ada).body_stress, table.options(ada, "Regeneration")) == (D6, {})

    def test_a_player_undoes_their_spend_with_what_it_set_off(self, table, session, ada, player):
        table.give(ada, "Bad Karma")
        plot_points.change_plot_points(player, session=session, character=ada, change=-2)
        assert fresh(ada).ego_stress is None
        plot_points.change_plot_points(player, session=session, character=ada, change=-1)
        assert fresh(ada).ego_stress is D6
        undo(player, event=table.last_event())
        assert (fresh(ada).ego_stress, table.points(ada)) == (None, (1, 0))

    def test_it_never_removes_anyone_from_play(self, table, session, ada, player):
        table.give(ada, "Bad Karma")
        for each in HarmType:
            set_harm(table.gm, character=ada, type=each, track=Track.EGO, die=D12)
        plot_points.change_plot_points(player, session=session, character=ada, change=-3)
        assert fresh(ada).status is Status.INCAPACITATED
        with pytest.raises(Refusal, match="GM must confirm"):
            table.take(ada, "Bad Karma")
        table.take(ada, "Bad Karma", viewer=table.gm)
        assert fresh(ada).status is Status.REMOVED


class TestQuestions:
    @pytest.fixture
    def effect(self, table, ada, ghoul):
        table.give(ada, "Hide", HIDE)
        table.give(ada, "Silver", SILVER, EntryKind.LIMIT)
        return struck(table, ghoul, ada, "Stamina")

    def test_one_goes_only_to_its_owner_and_holds_back_the_rest(
        self, table, effect, player, other_player
    ):
        assert fresh(effect).die is D8
        assert table.card(player).rules.offers[0].question == "Is it silver?"
        assert "Silver" not in repr(table.card(other_player))

    def test_yes_applies_it_first(self, table, ada, effect):
        table.take(ada, "Silver")
        assert [rule.words for rule in table.card().effects[0].rules] == ["d8 → d10", "d10 → d8"]

    def test_no_releases_the_rest(self, table, ada, effect):
        table.decline(ada, "Silver")
        assert fresh(effect).die is D6

    @pytest.mark.parametrize("closes", [False, True])
    def test_landing_or_closing_by_hand_answers_no(self, table, ada, effect, closes):
        if closes:
            table.do(closing.close_resolution)
        else:
            table.do(effects.land_effect, ada, effect=effect, close=True)
        assert fresh(ada).body_stress is D6
        table.undo()
        assert fresh(ada).body_stress is None

    def test_a_self_playing_npc_waits_for_one(self, table, ada, ghoul):
        table.give(ghoul, "Silver", SILVER, EntryKind.LIMIT)
        table.act(ada, extra="2d12 d8", rolls_as=(2, 4, 4, 2), at=[ghoul], auto=True, deals="body")
        table.faces(3, 3, 3)
        table.do(rolls.lock_total, ada)
        assert fresh(ghoul).body_stress is None
        table.take(ghoul, "Silver")
        assert fresh(ghoul).body_stress is D10


class TestOffers:
    def test_a_pool_form_offers_only_what_fits_with_its_odds(self, table, ada):
        table.give(ada, "Unleashed")
        table.give(ada, "Area Attack")
        [offer] = table.preview(ada, "Melee", "Never Sleeps").rules.offers
        assert [o.words for o in offer.options] == ["Melee d8 → d10", "Melee d8 → 2d8"]
        assert all(option.chance > offer.chance for option in offer.options)
        ticked = table.preview(ada, "Melee", "Never Sleeps", rules=(offer.options[0].key,))
        assert ticked.dice == (D6, D10, D8)
        assert ticked.prospects[0].chance == offer.options[0].chance

    def test_a_ticked_option_rolls_in_one_tap_and_its_cost_comes_due(self, table, ada, player):
        table.give(ada, "Unleashed")
        key = table.preview(ada, "Melee").rules.offers[0].options[0].key
        table.act(ada, "violence", "Melee", rolls_as=(2, 2, 2), rules=(key,), lock=True)
        assert table.dice() == "d6=2 d8=2 d10=2"
        table.react(None, rolls_as=(6, 6))
        assert [(o.name, o.words) for o in table.card(player).rules.owed] == [
            ("Unleashed", "doom gains a d8")
        ]
        table.do(closing.close_resolution)
        assert table.doom() == "d8 d6 d6"
        table.undo()
        assert table.doom() == "d6 d6"

    def test_an_option_that_no_longer_fits_rolls_nothing(self, table, ada):
        table.give(ada, "Unleashed")
        key = table.preview(ada, "Melee").rules.offers[0].options[0].key
        with pytest.raises(Refusal, match="does not fit this pool"):
            table.act(ada, "Reflexes", rolls_as=(2, 2), rules=(key,))
        assert not Resolution.objects.exists()

    def test_the_released_list_of_ways_holds_only_what_can_apply(self, table, ada, ghoul, player):
        table.give(ada, "Unleashed")
        area = table.give(ada, "Area Attack")
        table.act(ada, "Melee", "Never Sleeps", at=[ghoul])
        kit = table.card(player).action.offers.kit
        assert [{way.name for way in trick.ways} for trick in kit.tricks] == [{"Melee"}, set()]
        with pytest.raises(Refusal, match="more than one target"):
            table.do(tricks.use_trick, ada, entry=area)

    def test_one_is_made_on_someone_elses_roll(self, table, ada, bo, ghoul):
        table.give(bo, "Jinx", "when an opponent's pool forms; may add a d4 to their pool")
        table.act(ghoul, "violence", rolls_as=(3, 3), at=[ada])
        table.faces(1)
        table.take(bo, "Jinx", "+d4 for Ghoul")
        assert table.dice() == "d6=3 d8=3 d4=1"

    def test_a_point_gained_in_a_roll_is_held_until_it_closes(self, table, ada):
        table.give(ada, "Reckless", "when my pool forms; cost step down my Tier; may give me 1 PP")
        table.act(ada, "Melee")
        table.take(ada, "Reckless")
        assert table.points(ada) == (3, 1)

    def test_cancelling_gives_doom_its_die_back(self, table, ada):
        table.give(ada, "Borrow", "when my pool forms; may move a d6 from doom into my pool")
        table.act(ada, "Melee")
        table.take(ada, "Borrow")
        assert table.doom() == "d6"
        table.do(closing.cancel_resolution, ada)
        assert table.doom() == "d6 d6"

    def test_two_rules_that_answer_each_other_stop(self, table, ada, ghoul):
        thorns = "when a hit is about to land on me; must deal them a d6 as Body Stress"
        table.give(ada, "Thorns", thorns)
        table.give(ghoul, "Thorns", thorns)
        struck(table, ghoul, ada, "Stamina")
        assert [each.target_name for each in table.card().effects] == ["Ada", "Ghoul"]


class TestWhatLasts:
    def test_it_says_what_ends_it_and_then_ends(self, table, session, ada, player):
        table.give(ada, "Boost")
        table.act(ada, "Melee")
        table.take(ada, "Boost", next(iter(table.options(ada, "Boost"))))
        table.faces(2, 2)
        table.do(closing.close_resolution)
        [effect] = get_rule_offers(player, character=ada).lasting
        assert (effect.words, effect.until) == (
            "Boost shut down",
            "an opportunity or a Transition Scene",
        )
        scenes.open_scene(table.gm, session=session, kind=SceneKind.TRANSITION)
        assert not entry(ada, "Boost").shut_down
        undo(table.gm, event=table.last_event())
        assert entry(ada, "Boost").shut_down

    def test_a_standing_rule_follows_its_condition(self, table, ada):
        table.give(ada, "Activated")
        set_harm(table.gm, character=ada, type=HarmType.TRAUMA, track=Track.EGO, die=D4)
        assert entry(ada, "Wolf").shut_down
        set_harm(table.gm, character=ada, type=HarmType.TRAUMA, track=Track.EGO, die=None)
        assert not entry(ada, "Wolf").shut_down

    @pytest.mark.parametrize("holder", ["me", "the Scene"])
    def test_a_standing_asset_is_made_once_and_goes_with_its_cause(self, table, ada, holder):
        gives = f'must give {holder} a d6 as the Asset "Fog"'
        table.give(ada, "Mist", f'when this holds; if "It is night" is on; {gives}')
        answers.set_switch(ada.owner, character=ada, label="It is night", on=True)
        table.wound(ada, stress=D4)
        assert list(TableTrait.objects.values_list("label", "die")) == [("Fog", D6)]
        answers.set_switch(ada.owner, character=ada, label="It is night", on=False)
        assert not TableTrait.objects.exists()

    def test_a_standing_rule_that_is_taken_back_stays_off_for_that_cause(self, table, ada, player):
        table.give(ada, "Activated")
        set_harm(table.gm, character=ada, type=HarmType.TRAUMA, track=Track.EGO, die=D4)
        answers.take_back_rule(player, use=last_use())
        for die, is_shut in ((D6, False), (None, False), (D4, True)):
            set_harm(table.gm, character=ada, type=HarmType.TRAUMA, track=Track.EGO, die=die)
            assert entry(ada, "Wolf").shut_down is is_shut

    def test_a_rerated_trait_rolls_at_its_new_size(self, table, ada):
        table.give(ada, "Slip", 'when it comes up; may lower the rating of my "Violence"')
        table.take(ada, "Slip")
        table.act(ada, "violence")
        assert table.dice() == "d6 d6"

    def test_the_gm_runs_a_hunter_until_the_scene_ends(self, table, session, fight, ada, player):
        table.give(ada, "Alter Ego")
        assert table.options(ada, "Alter Ego", table.gm) == {}
        doom.add_doom(table.gm, session=session, die=D12)
        assert table.options(ada, "Alter Ego", player) == {}
        table.take(ada, "Alter Ego", viewer=table.gm)
        with pytest.raises(Forbidden, match="GM is running Ada"):
            table.act(ada, "Melee")
        scenes.park_scene(table.gm, scene=fight)
        assert fresh(ada).run_by_gm
        scenes.end_scene(table.gm, scene=fight)
        assert not fresh(ada).run_by_gm

    def test_ending_the_session_ends_what_lasts_for_its_scene(self, table, session, ada):
        table.give(ada, "Spent", "when it comes up; may shut down this set; until the Scene ends")
        table.take(ada, "Spent")
        sessions.end_session(table.gm, session=session)
        assert not entry(ada, "Wolf").shut_down


class TestSecrets:
    @pytest.fixture
    def masked(self, ghoul):
        type(ghoul).objects.filter(pk=ghoul.pk).update(reveal=Reveal.NAME)
        return fresh(ghoul)

    def test_a_secret_rule_shows_its_result_alone(self, table, ada, masked, player):
        table.give(masked, "Barnacled", HIDE)
        table.hit(ada, masked)
        table.aim(ada, "stress")
        [note] = table.card(player).effects[0].rules
        assert (note.words, note.name) == ("d8 → d6", "")
        assert table.log(player)[0] == "Something about Ghoul applies: d8 → d6."
        assert "Barnacled" not in repr((table.card(player), table.log(player)))
        assert "Barnacled" in table.log()[0]

    def test_it_is_left_out_of_a_players_preview(self, table, ada, masked):
        dread = "when an opponent's pool forms; may step down their largest die"
        table.give(masked, "Dread", dread)
        assert table.preview(ada, "Melee", targets=(masked,)).dice == (D6, D8)
        table.act(ada, "Melee", at=[masked])
        assert table.dice() == "d6 d6"


def test_a_question_outside_any_card_can_be_answered_no(table, fight, ada, player, client_of):
    def prompts():
        page = client_of(player).get(f"/campaigns/{ada.campaign_id}/table/").text
        return page.partition('id="rule-prompts"')[2].partition("</div>")[0]

    rule = 'when my Panel starts; if the answer to "Is it day?" is yes; must feed doom a d6'
    table.give(ada, "Sunburn", rule, EntryKind.LIMIT)
    panels.pass_turn(table.gm, scene=fight, character=ada)
    assert "Is it day?" in prompts()
    assert "decline_rule" in prompts()
    table.decline(ada, "Sunburn")
    assert "Is it day?" not in prompts()


def test_an_offer_names_the_die_that_failure_would_cost(table, ada):
    table.give(ada, "Unleashed")
    table.act(ada, "Melee")
    stepped_up = table.options(ada, "Unleashed")["Melee d8 → d10"]
    assert stepped_up.afterwards == "on failure, feed doom a d8"
