import pytest
from hypothesis import given
from hypothesis import strategies as st

from dice.rules import names


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Can't Breathe", "Can’t Breathe"),
        ("Can't Breathe", "can´t  breathe "),
        ('The "Eye"', "The “Eye”"),
        ("Half-Dead", "Half–Dead"),
        ("Séance", "seance"),
        ("Séance", "Se\u0301ance"),
        ("Émile", "émile"),
        ("Straße", "STRASSE"),
        ("İzmir", "izmir"),
        ("Søren Cœur", "Soren Coeur"),
        ("Ｆｉｒｅ", "Fi\u200bre"),
        ("Ψυχή", "ΨΥΧΗ"),
    ],
)
def test_spellings_of_one_name(one, other):
    assert names.same(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ill Will", "I'll Will"), ("ガス", "カス"), ("мой", "мои"), ("कुल", "कल"), ("🔥", "💧")],
)
def test_different_names(one, other):
    assert not names.same(one, other)


def test_accents_and_case_do_not_move_a_name_in_a_list():
    listed = ["Zeal", "Électrokinésie", "ember", "Echo"]
    assert sorted(listed, key=names.sort_key) == ["Echo", "Électrokinésie", "ember", "Zeal"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("Émile", "Émile"), ("émile", "émile"), ("EMILE", "Emile"), ("éMILE", "émile"), ("Em", None)],
)
def test_the_closest_spelling_is_found(typed, found):
    assert names.find(typed, ["Émile", "émile", "Emile"], str) == found


@given(st.lists(st.text("eéÉE'’ ", max_size=3)))
def test_every_name_finds_itself_among_its_namesakes(stored):
    assert [names.find(name, stored, str) for name in stored] == stored
