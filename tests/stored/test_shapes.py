"""No change to a column, a stored value or an event's payload goes unnoticed."""

from dataclasses import make_dataclass, replace
from typing import Literal

import pytest

from tests.stored import shapes
from tests.stored.accept import ADVICE, accept
from tests.stored.shapes import Shape, Snapshot, breakages, shapes_of

PLACE = "play.Roll.state"
SIZE, FACE = ("size", Literal[4, 6]), ("face", int, 0)


def test_what_is_stored_has_its_recorded_shape():
    old, new = shapes.committed(), shapes.current()
    if faults := breakages(old, new):
        pytest.fail("\n".join([*faults, ADVICE]), pytrace=False)
    is_recorded = old == new
    assert is_recorded, "What is stored has grown, harmlessly. Run `make shapes`."


def storing(*fields, **migrations):
    """A snapshot of one column, which holds a list of dice with these fields."""
    found = shapes_of(PLACE, tuple[make_dataclass("Die", fields), ...])
    return Snapshot({"play.Roll": Shape(("table",))} | found, migrations)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ([SIZE], "face is gone, or was renamed"),
        ([SIZE, ("shown", int, 0)], "face is gone, or was renamed"),
        ([SIZE, ("face", str, "0")], "face no longer takes integer"),
        ([SIZE, ("face", int, 1)], "face had the default 0"),
        ([SIZE, ("face", int)], "face had the default 0"),
        ([("size", Literal[4, 8]), FACE], "size no longer takes 6"),
        ([SIZE, ("label", str), FACE], "label is new, and has no default"),
    ],
)
def test_a_change_that_misreads_old_rows_needs_a_new_migration(fields, fault):
    old = storing(SIZE, FACE)
    (found,) = breakages(old, storing(*fields))
    assert found.startswith(f"{PLACE}[].{fault}")

    assert breakages(old, storing(*fields, other=("play.Roll.other",))) == [found]
    converted = storing(*fields, convert=(PLACE,))
    assert breakages(old, converted) == []
    # A migration that is already recorded has run, and cannot convert a later change.
    assert breakages(replace(old, migrations=converted.migrations), converted) == [found]


@pytest.mark.parametrize(
    "fields",
    [
        [SIZE, FACE, ("label", str, "")],
        [SIZE, FACE, ("owner", make_dataclass("Owner", [("name", str)]) | None, None)],
        [("size", Literal[4, 6, 8]), FACE],
        [SIZE, ("face", int | None, 0)],
    ],
)
def test_growth_needs_no_migration(fields):
    assert breakages(storing(SIZE, FACE), storing(*fields)) == []


def test_a_kind_of_event_may_be_added_but_not_removed():
    old = storing(SIZE)
    added = shapes_of("event(die.lost)", make_dataclass("Lost", [SIZE]))
    new = replace(old, shapes=old.shapes | added)
    assert breakages(old, new) == []
    assert breakages(new, old) == ["event(die.lost) is gone, or was renamed"]


def test_accepting_records_growth_and_refuses_a_rename(tmp_path, monkeypatch):
    monkeypatch.setattr(shapes, "SNAPSHOT", tmp_path / "shapes.txt")
    shapes.SNAPSHOT.write_text(str(storing(SIZE)))
    grown = storing(SIZE, FACE, convert=(PLACE,))
    monkeypatch.setattr(shapes, "current", lambda: grown)
    accept()
    assert shapes.committed() == grown

    monkeypatch.setattr(shapes, "current", lambda: storing(SIZE, ("shown", int, 0)))
    with pytest.raises(SystemExit, match="face is gone"):
        accept()
    assert shapes.committed() == grown
