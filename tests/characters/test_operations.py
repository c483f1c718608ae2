import pytest

from characters.rules.operations import Aim, Operation, Verb, describe, variants
from dice.refusals import Invalid
from dice.rules.ladder import D6

STEP_UP = Operation(Verb.STEP_UP)
OR_DOUBLE = Operation(Verb.DOUBLE, instead=True)
SHUT_DOWN = Operation(Verb.SHUT_DOWN, Aim.SFX)


def test_a_list_reads_as_a_phrase():
    boost = [STEP_UP, OR_DOUBLE, SHUT_DOWN]
    assert describe(boost) == "step up a trait or double a trait, shut down this SFX"


@pytest.mark.parametrize(
    ("operation", "phrase"),
    [
        (Operation(Verb.ADD, die=D6), "add a d6"),
        (Operation(Verb.STEP_DOWN, Aim.LARGEST), "step down the largest die"),
        (Operation(Verb.SPLIT, amount=2), "split a trait into 3"),
        (Operation(Verb.STEP_UP, amount=2), "step up a trait ×2"),
        (Operation(Verb.FEED_DOOM, die=D6), "feed a d6 to the doom pool"),
        (Operation(Verb.SHUT_DOWN), "shut down this Ability Set"),
    ],
)
def test_phrases(operation, phrase):
    assert operation.phrase == phrase


def test_alternatives_make_variants():
    assert variants([STEP_UP, OR_DOUBLE, SHUT_DOWN]) == [
        (STEP_UP, SHUT_DOWN),
        (OR_DOUBLE, SHUT_DOWN),
    ]
    assert variants([]) == [()]


@pytest.mark.parametrize(
    "fields",
    [{"verb": Verb.ADD}, {"verb": Verb.DOUBLE, "aim": Aim.SET}, {"verb": Verb.DROP, "amount": 0}],
)
def test_a_meaningless_operation_is_refused(fields):
    with pytest.raises(Invalid):
        Operation(**fields)
