import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaigns.commands.command import acting
from campaigns.models import Campaign, Event
from campaigns.rules import Phase, Role, SpendingWindow
from campaigns.services.undo import undo
from characters.events.characters import CharacterCreated
from characters.inputs import SheetDraft
from characters.models import AdvanceLine, Entry
from characters.models.entries import sheet_of
from characters.queries.building import get_plan
from characters.queries.characters import get_character
from characters.queries.timeline import list_ledger
from characters.rules.entries import EntryKind, walk
from characters.rules.growth import SPENDING, Advances
from characters.rules.pricing import price
from characters.rules.sheet import Aptitude
from characters.rules.tiers import Tier
from characters.services.advances import award_advances, set_budgeted
from characters.services.characters import create_character
from characters.services.edits import add_distinction, set_aptitude
from characters.services.entries import add_entry, edit_entry, remove_entry
from characters.services.plans import buy_plan
from characters.services.sheets import mark_played, save_sheet
from dice.refusals import Refusal
from dice.rules.ladder import D4, D6, D8, D10, LADDER
from tests.characters.factories import CharacterFactory, NpcFactory

VIOLENCE, FINESSE, SMARTS = list(Aptitude)[:3]


def balances(viewer, character):
    character.refresh_from_db()
    return get_character(viewer, character=character).advances


def last_event():
    return Event.objects.latest("seq")


def entry_id(name):
    return Entry.objects.get(name=name).pk


def test_the_two_equalities_hold_through_awards_purchases_refunds_and_undos(campaign, gm):
    dice, index = st.sampled_from(LADDER), st.integers(0, 20)
    kinds = st.sampled_from(["ability", "sfx", "limit", "ability_set", "vocation"])
    refusals = set()

    class Ledger(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.savepoint = transaction.savepoint()
            self.character = create_character(gm, campaign=campaign, name="Mara", budget=6)
            self.history = []

        def teardown(self):
            transaction.savepoint_rollback(self.savepoint)

        def attempt(self, command, **arguments):
            try:
                command(gm, character=self.character, **arguments)
            except Refusal as refusal:
                refusals.add(refusal.code)
            else:
                self.history.append(last_event())

        def entry(self, index):
            held = list(walk(sheet_of(self.character)))
            return held[index % len(held)].id if held else 0

        @rule(advances=st.integers(1, 12))
        def award(self, advances):
            self.attempt(award_advances, advances=advances)

        @rule(die=dice, override=st.booleans(), plan=st.booleans())
        def step_aptitude(self, die, override, plan):
            command = set_aptitude.overriding if override else set_aptitude
            self.attempt(command, aptitude=VIOLENCE, die=die, plan=plan)

        @rule(kind=kinds, index=index, plan=st.booleans())
        def add(self, kind, index, plan):
            self.attempt(add_entry, kind=EntryKind(kind), name=f"No. {index}", plan=plan)

        @rule(index=index, die=dice)
        def step_entry(self, index, die):
            self.attempt(edit_entry, entry=self.entry(index), die=die)

        @rule(index=index)
        def remove(self, index):
            self.attempt(remove_entry, entry=self.entry(index))

        @rule()
        def buy(self):
            self.attempt(buy_plan)

        @precondition(lambda self: self.history)
        @rule(back=st.integers(0, 3))
        def undo_one(self, back):
            event = self.history.pop(-1 - back % len(self.history))
            self.attempt(lambda gm, character: undo(gm, event=event))

        @invariant()
        def the_books_balance(self):
            advances, sheet = balances(gm, self.character), sheet_of(self.character)
            lines = AdvanceLine.objects.filter(character=self.character)
            awards = sum(line.change for line in lines if line.source not in SPENDING)
            assert advances.applied == price(sheet)
            assert advances.applied + advances.unspent == awards
            assert advances.unspent >= 0
            assert self.character.tier is Tier.at(advances.applied).die

    run_state_machine_as_test(Ledger, settings=settings(max_examples=10, stateful_step_count=25))
    assert {"undo_blocked", "not_enough_advances"} <= refusals


def test_thirty_five_earned_and_thirty_applied_leaves_five(gm, player, hunter):
    award_advances(gm, character=hunter, advances=10)
    set_aptitude(player, character=hunter, aptitude=SMARTS, die=D8)
    add_entry(player, character=hunter, kind=EntryKind.VOCATION, name="Driver")
    assert balances(gm, hunter) == Advances(applied=30, unspent=5)


def test_an_award_that_was_spent_cannot_be_undone(gm, player, hunter, refused):
    award_advances(gm, character=hunter, advances=2)
    award = last_event()
    set_aptitude(player, character=hunter, aptitude=SMARTS, die=D6)
    with refused("undo_blocked"):
        undo(gm, event=award)
    undo(player, event=last_event())
    undo(gm, event=award)
    assert balances(gm, hunter) == Advances(25, 0)


def test_a_free_limit_cannot_be_undone_once_a_purchase_has_used_it(gm, player, refused):
    mara = CharacterFactory(owner=player, sheet=None)
    add_entry(player, character=mara, kind=EntryKind.ABILITY_SET, name="Kit")
    add_entry(player, character=mara, kind=EntryKind.LIMIT, name="Gear")
    limit = last_event()
    add_entry(player, character=mara, kind=EntryKind.ABILITY, name="Melee", die=D4)
    assert balances(gm, mara) == Advances(0, 25)
    with refused("undo_blocked"):
        undo(gm, event=limit)


def test_undoing_a_removal_brings_back_the_set_with_its_ids(player, hunter):
    before = sheet_of(hunter)
    remove_entry(player, character=hunter, entry=entry_id("Night Shift"))
    assert balances(player, hunter) == Advances(17, 8)
    undo(player, event=last_event())
    assert (sheet_of(hunter), balances(player, hunter)) == (before, Advances(25, 0))


def test_undoing_a_creation_takes_the_character_away(api, campaign, player):
    mara = create_character(player, campaign=campaign, name="Mara")
    undo(player, event=last_event())
    assert api(player).get(f"characters/{mara.pk}/").status_code == 404


def test_the_timeline_says_who_why_and_where_the_tier_changed(campaign, gm, player):
    sheet = SheetDraft(starting_plot_points=9)
    mara = create_character(player, campaign=campaign, name="Mara", sheet=sheet)
    award_advances(gm, character=mara, advances=1, reason="Braved the crypt", source="milestone")
    set_aptitude(player, character=mara, aptitude=SMARTS, die=D6)
    undo(gm, event=last_event())
    told = [
        (m.by, [(line.source, line.reason, line.change) for line in m.lines], m.tier_was, m.tier)
        for m in reversed(list_ledger(player, character=mara).results)
    ]
    assert told == [
        ("Pat", [("starting", "", 25), ("purchase", "Starting Plot Points 1 → 9", -24)], None, D4),
        ("Gwen", [("milestone", "Braved the crypt", 1)], None, D4),
        ("Pat", [("purchase", "Smarts d4 → d6", -2)], D4, D6),
        ("Gwen", [("purchase", "Smarts d4 → d6", 2)], D6, D4),
    ]


def test_a_waived_budget_covers_any_sheet_until_it_is_restored(campaign, gm, refused):
    boss = NpcFactory(campaign=campaign)
    set_aptitude(gm, character=boss, aptitude=SMARTS, die=D10)
    assert balances(gm, boss) == Advances(31, 0)
    assert get_plan(gm, character=boss).affordable
    set_budgeted(gm, character=boss, budgeted=True)
    with refused("not_enough_advances"):
        set_aptitude(gm, character=boss, aptitude=FINESSE, die=D10)


class TestAfterFirstPlay:
    @pytest.fixture
    def veteran(self, gm, player):
        return CharacterFactory(owner=player, budget=35, has_played=True)

    @pytest.mark.parametrize(
        "change",
        [
            {"aptitudes": {"violence": 6}},
            {"aptitudes": {"violence": 6, "finesse": 8}},
            {"starting_plot_points": 1},
            {"vocations": [{"name": "Driver", "die": 8}]},
            {"ability_sets": [{"name": "Night Shift"}]},
            {
                "ability_sets": [
                    {"name": "Night Shift"},
                    {"name": "Second Sight", "limits": [{"name": "Aura"}]},
                ]
            },
        ],
    )
    def test_a_refund_a_swap_or_a_new_limit_needs_the_gm(
        self, gm, player, veteran, change, refused
    ):
        with refused("needs_gm"):
            save_sheet(player, character=veteran, sheet=SheetDraft(**change))
        save_sheet(gm, character=veteran, sheet=SheetDraft(**change))
        assert last_event().kind == "character.sheet_changed"

    @pytest.mark.parametrize("name", ["Melee", "Boost", "Gear"])
    def test_renaming_what_was_priced_is_a_swap(self, player, veteran, refused, name):
        with refused("needs_gm"):
            edit_entry(player, character=veteran, entry=entry_id(name), name="Flight")

    def test_undo_is_no_way_to_a_refund(self, campaign, gm, player, refused):
        mara = create_character(player, campaign=campaign, name="Mara")
        set_aptitude(player, character=mara, aptitude=SMARTS, die=D6)
        purchase = last_event()
        with acting(gm.user, mara, Role.GM) as act:
            mark_played(act, mara)
            act.record(CharacterCreated(character=mara.pk))
        with refused("undo_blocked"):
            undo(player, event=purchase)

    def test_a_player_may_buy_off_a_limit(self, player, veteran):
        remove_entry(player, character=veteran, entry=entry_id("Gear"))
        assert balances(player, veteran) == Advances(26, 9)

    def test_the_window_stops_purchases_but_not_words_or_newcomers(
        self, gm, player, veteran, refused
    ):
        Campaign.objects.update(spending_window=SpendingWindow.TRANSITIONS, phase=Phase.IN_SESSION)
        for member in (player, gm):
            with refused("spending_closed"):
                set_aptitude(member, character=veteran, aptitude=SMARTS, die=D6)
        add_distinction(player, character=veteran, text="Scarred")
        newcomer = CharacterFactory(owner=player, sheet=None)
        set_aptitude(player, character=newcomer, aptitude=SMARTS, die=D6)
        Campaign.objects.update(phase=Phase.TRANSITION)
        set_aptitude(player, character=veteran, aptitude=SMARTS, die=D6)
        assert balances(player, veteran) == Advances(27, 8)
