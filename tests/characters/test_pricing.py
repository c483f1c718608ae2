from dataclasses import replace
from itertools import product

import pytest

from characters.rules.pricing import Line, bill, price, set_price
from characters.rules.sheet import (
    Ability,
    AbilitySet,
    Aptitudes,
    Asset,
    Exploit,
    Limit,
    Sfx,
    Sheet,
    Vocation,
)
from characters.rules.tiers import Tier
from dice.rules.ladder import D4, D6, D8, D10, D12, LADDER
from tests.characters.sheets import EXAMPLE


def one_set(*dice, sfx=0, limits=0):
    abilities = tuple(Ability("Melee", die) for die in dice)
    return AbilitySet("Kit", abilities, (Sfx("Boost"),) * sfx, (Limit("Gear"),) * limits)


def sets(*ability_sets):
    return Sheet(ability_sets=ability_sets)


def test_distinctions_assets_and_the_first_set_are_free():
    sheet = Sheet(("One", "Two", "Three"), ability_sets=(one_set(),), assets=(Asset("Van", D12),))
    assert price(sheet) == 0


@pytest.mark.parametrize(("rating", "advances"), [(1, 0), (2, 3), (4, 9)])
def test_starting_plot_points(rating, advances):
    assert price(Sheet(starting_plot_points=rating)) == advances


def test_an_aptitude_costs_its_step_and_not_the_sum_of_the_steps():
    assert [price(Sheet(aptitudes=Aptitudes(violence=die))) for die in LADDER] == [0, 2, 4, 6, 8]


def test_vocation_ranks():
    ranks = [Vocation("Driver", die) for die in (D4, D6, D8, D10)]
    assert [(v.rank, v.invokes, price(Sheet(vocations=(v,)))) for v in ranks] == [
        ("Novice", 0, 1), ("Expert", 1, 2), ("Master", 2, 4), ("Grand Master", 3, 6),
    ]  # fmt: skip


def test_an_exploit_costs_one_unless_the_gm_prices_it():
    exploits = (Exploit("Drift"), Exploit("Ram", price=3))
    assert price(Sheet(vocations=(Vocation("Driver", D4, exploits),))) == 1 + 1 + 3


def test_an_ability_costs_four_at_d8_and_two_more_at_d10():
    assert [price(sets(one_set(die))) for die in LADDER] == [1, 2, 4, 6, 8]


def test_an_sfx_costs_two_and_a_limit_gives_one_back():
    assert price(sets(one_set(D8, sfx=2, limits=1))) == 4 + 4 - 1


def test_a_set_costs_the_sum_of_its_lines():
    for die, sfx, limits in product(LADDER, range(3), range(6)):
        kit = one_set(die, sfx=sfx, limits=limits)
        assert set_price(kit) == price(sets(kit))


def test_each_further_set_costs_one_more_than_the_last():
    assert [price(sets(*[one_set()] * count)) for count in range(6)] == [0, 0, 1, 3, 6, 10]


def test_limits_neither_go_below_nothing_nor_pay_for_another_set_or_the_opening():
    assert price(sets(one_set(D4, limits=3))) == 0
    assert price(sets(one_set(D8), one_set(D4, limits=3))) == 4 + 1


@pytest.mark.parametrize(
    ("lowest", "highest", "name", "die"),
    [
        (0, 24, "Novice", D4),
        (25, 49, "Competent", D6),
        (50, 74, "Veteran", D8),
        (75, 99, "Champion", D10),
        (100, 400, "Legendary", D12),
    ],
)
def test_tiers(lowest, highest, name, die):
    tier = Tier.at(lowest)
    assert (str(tier), tier.die, tier.threshold, Tier.at(highest)) == (name, die, lowest, tier)


def test_the_worked_example_is_itemised():
    assert bill(EXAMPLE).lines == (
        Line("Plot Points", "Starting Plot Points 2", 3),
        Line("Aptitudes", "Violence d8", 4),
        Line("Aptitudes", "Finesse d6", 2),
        Line("Aptitudes", "Awareness d6", 2),
        Line("Vocations", "Monster Hunter d8", 4),
        Line("Night Shift", "Melee d8", 4),
        Line("Night Shift", "Stamina d6", 2),
        Line("Night Shift", "SFX: Boost", 2),
        Line("Night Shift", "Limit: Gear", -1),
        Line("Second Sight", "Opening Ability Set 2", 1),
        Line("Second Sight", "Senses d6", 2),
    )
    assert (bill(EXAMPLE).applied, bill(EXAMPLE).tier) == (25, Tier.COMPETENT)


def test_one_more_limit_makes_the_example_a_novice():
    first, second = EXAMPLE.ability_sets
    limited = bill(replace(EXAMPLE, ability_sets=(first, replace(second, limits=(Limit("Aura"),)))))
    assert (limited.applied, limited.tier) == (24, Tier.NOVICE)
