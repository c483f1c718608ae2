from itertools import combinations
from random import Random

import pytest

from dice.refusals import Invalid
from dice.rules.choices import choices, choose, suggest
from dice.rules.ladder import D4, D8, D10, D12, LADDER, Die
from dice.rules.outcome import Effect, Side, landed_effect
from dice.rules.rolling import Rolled, hitches, is_botch, roll


def rolled(text):
    pairs = (part.removeprefix("d").split("=") for part in text.split())
    return [Rolled(Die(int(size)), int(face)) for size, face in pairs]


def written(*options):
    return " ".join(f"{choice.total}/{choice.effect}" for choice in options)


@pytest.mark.parametrize(
    ("dice", "expected", "ones", "botch"),
    [
        ("d6=6 d8=8 d10=10", "18/d6 16/d8 14/d10", 0, False),
        ("d10=5 d8=5 d6=5", "10/d10", 0, False),
        ("d12=1 d8=8 d6=2", "10/d4", 1, False),
        ("d8=1 d6=4", "4/d4", 1, False),
        ("d8=1 d6=1", "0/d4", 2, True),
    ],
)
def test_worked_examples(dice, expected, ones, botch):
    dice = rolled(dice)
    assert (written(*choices(dice)), hitches(dice), is_botch(dice)) == (expected, ones, botch)


def test_choices_equal_brute_force():
    random = Random(4)
    for _ in range(1500):
        dice = roll(random.choices(LADDER, k=random.randint(1, 8)), random)
        keep = random.randint(1, 6)
        usable = {place for place, die in enumerate(dice) if die.face > 1}
        pairs = {
            (
                sum(dice[place].face for place in kept),
                max((dice[place].size for place in usable - set(kept)), default=D4),
            )
            for kept in combinations(usable, min(keep, len(usable)))
        }
        best = [
            p for p in pairs if not any(q != p and q[0] >= p[0] and q[1] >= p[1] for q in pairs)
        ]

        found = choices(dice, keep)

        assert [(choice.total, choice.effect) for choice in found] == sorted(best, reverse=True)
        assert all(choose(dice, choice.kept, keep) == choice for choice in found)


@pytest.mark.parametrize(
    ("against", "side", "expected"),
    [
        (None, Side.ACTION, "18/d6"),
        (15, Side.ACTION, "16/d8"),
        (14, Side.ACTION, "14/d10"),
        (14, Side.REACTION, "16/d8"),
        (11, Side.ACTION, "16/d8"),  # A heroic step makes it a d10 too, with the higher total.
        (19, Side.ACTION, "18/d6"),
    ],
)
def test_the_suggestion_is_the_largest_effect_that_wins(against, side, expected):
    assert written(suggest(choices(rolled("d6=6 d8=8 d10=10")), against, side)) == expected


@pytest.mark.parametrize(
    ("total", "effect", "against", "side", "expected"),
    [
        (9, D8, 9, Side.ACTION, Effect(D8)),
        (9, D8, 9, Side.REACTION, None),
        (8, D8, 9, Side.ACTION, None),
        (0, D4, 0, Side.ACTION, None),
        (13, D8, 9, Side.ACTION, Effect(D8)),
        (14, D8, 9, Side.REACTION, Effect(D10)),
        (19, D8, 9, Side.ACTION, Effect(D12)),
        (14, D12, 9, Side.ACTION, Effect(D12, beyond=True)),
    ],
)
def test_ties_botches_and_heroic_steps(total, effect, against, side, expected):
    assert landed_effect(total, effect, against, side) == expected


@pytest.mark.parametrize("kept", [(1, 1), (0, 1), (1,), (1, 2, 3), (1, 9), (1, -1)])
def test_an_illegal_total_is_refused(kept):
    with pytest.raises(Invalid):
        choose(rolled("d6=1 d6=2 d8=3 d10=4"), kept)


@pytest.mark.parametrize("face", [0, 9])
def test_a_die_shows_only_its_own_faces(face):
    with pytest.raises(Invalid, match=f"A d8 cannot show {face}"):
        Rolled(D8, face)


def test_rolling_reaches_every_face():
    assert {die.face for die in roll([D12] * 300, Random(1))} == set(range(1, 13))
