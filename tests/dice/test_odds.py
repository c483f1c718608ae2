from collections import Counter
from itertools import product
from math import prod
from random import Random

import icepool
import pytest

from dice.refusals import Invalid
from dice.rules.choices import choices
from dice.rules.counting import count_effects, count_totals
from dice.rules.ladder import D4, D6, D8, D10, D12, LADDER
from dice.rules.odds import EFFECTS, chance, holds, likely_total, odds, plot_point_buys
from dice.rules.outcome import Side, landed_effect
from dice.rules.recovery import recovery_odds
from dice.rules.rolling import Rolled, hitches


def every_roll(pool):
    return product(*([Rolled(size, face) for face in range(1, size + 1)] for size in pool))


def best_readings(pool, keep=2):
    """Every roll's best total and its effect, without the code under test."""
    readings = Counter()
    for faces in product(*(range(1, size + 1) for size in pool)):
        usable = sorted((-face, size) for face, size in zip(faces, pool, strict=True) if face > 1)
        effect = max((size for _, size in usable[keep:]), default=D4)
        readings[-sum(face for face, _ in usable[:keep]), effect] += 1
    return readings


def small_pool(random, most_rolls):
    while (
        prod(pool := random.choices(LADDER, (4, 3, 2, 1, 1), k=random.randint(1, 6))) > most_rolls
    ):
        pass
    return pool


def test_three_d6_in_216ths():
    assert count_totals((D6, D6, D6), 2, D6) == (1, 0, 3, 3, 7, 12, 19, 24, 34, 36, 34, 27, 16)


@pytest.mark.parametrize("seed", range(40))
def test_odds_equal_brute_force(seed):
    random = Random(seed)
    pool, keep = small_pool(random, 20_000), random.choice([1, 2, 2, 2, 3, 3, 4, 5])
    side = random.choice(list(Side))
    against = small_pool(random, 500) if seed % 4 else random.choice([0, 2, 7, 11, 40])
    ours = best_readings(pool, keep)
    theirs = best_readings(against) if seed % 4 else Counter({(against, D4): 1})
    contests = ours.total() * theirs.total()
    landed, totals, heroic = Counter(), Counter(), 0
    for (total, effect), ways in ours.items():
        totals[total] += ways
        for (their, _), their_ways in theirs.items():
            landed[landed_effect(total, effect, their, side)] += ways * their_ways
            heroic += ways * their_ways * (total - their >= 5)

    report = odds(pool, against, keep=keep, side=side)

    assert report.success == (contests - landed[None]) / contests
    assert report.success == chance(pool, against, keep=keep, side=side)
    assert report.heroic == heroic / contests
    assert dict(report.effects) == {effect: landed[effect] / contests for effect in EFFECTS}
    assert dict(report.totals) == {total: ways / ours.total() for total, ways in totals.items()}


def test_odds_assume_the_first_choice_of_each_roll():
    pool = (D4, D6, D6, D8)
    rolls = list(every_roll(pool))
    first = Counter((choices(dice)[0].total, choices(dice)[0].effect) for dice in rolls)

    assert first == best_readings(pool)
    assert odds(pool, 7).hitch == sum(hitches(dice) > 0 for dice in rolls) / len(rolls)
    assert odds(pool, 7).botch == 1 / len(rolls)


@pytest.mark.parametrize(("dice", "keep"), [(10, 2), (20, 3), (30, 2), (30, 5), (12, 7)])
def test_large_totals_equal_icepools(dice, keep):
    pool = tuple(sorted(Random(dice + keep).choices(LADDER, k=dice)))
    theirs = icepool.Pool([icepool.d(int(size)).map({1: 0}) for size in pool]).highest(keep).sum()

    ours = count_totals(pool, keep, pool[-1])

    assert {total: ways for total, ways in enumerate(ours) if ways} == dict(theirs.items())
    assert all(ways >= 0 for counts in count_effects(pool, keep).values() for ways in counts)


def test_a_total_holds_on_a_tie_only_for_the_action():
    assert holds(11, [D6] * 3) == 200 / 216
    assert holds(11, [D6] * 3, Side.REACTION) == 173 / 216
    assert holds(0, [D6] * 3) == 0


def test_the_likely_total_is_the_median():
    assert [likely_total(pool) for pool in ([D6] * 3, [D4], [D12] * 30)] == [9, 2, 24]


def test_what_a_plot_point_buys():
    buys = plot_point_buys([D6, D6], 12)

    assert (buys.now, buys.extra_kept) == (1 / 36, 1 / 36)
    assert dict(buys.extra_die)[D6] == 16 / 216
    assert plot_point_buys([D6] * 3, 18).extra_kept == 1 / 216
    assert plot_point_buys([D6] * 30, 12).extra_die == ()


@pytest.mark.parametrize("trauma", LADDER)
def test_recovery_odds_equal_brute_force(trauma):
    pool = [D6, D8, D10]
    ours, theirs, results = best_readings(pool), best_readings([trauma] * 4), Counter()
    for (total, effect), (their, their_effect) in product(ours, theirs):
        landed = landed_effect(total, effect, their)
        result = "worse" if not landed else "better" if landed.die >= trauma else "stable"
        results[result] += ours[total, effect] * theirs[their, their_effect]

    assert vars(recovery_odds(pool, trauma)) == pytest.approx(
        {result: results[result] / results.total() for result in ("better", "stable", "worse")}
    )


@pytest.mark.parametrize("pool", [[], [D6] * 31])
def test_an_empty_or_oversized_pool_is_refused(pool):
    with pytest.raises(Invalid):
        odds(pool, [D6])
    with pytest.raises(Invalid):
        chance([D6], pool)
