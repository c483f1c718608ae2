"""Resolutions in a line or two: `played("d8=5 d6=1", "d6=4 d6=4")`."""

from contextlib import contextmanager

import pytest

from dice.refusals import Refusal
from dice.rules.ladder import Die
from sessions.rules.resolution import pool, rolling, totals
from sessions.rules.resolution.pool import Trait
from sessions.rules.resolution.state import ACTION, Group, begin


class Faces:
    """A source of dice that shows the given faces in order."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def formed(dice, state=None, seat=ACTION):
    sizes = [Die(int(word[1:].partition("=")[0])) for word in dice.split()]
    return pool.form(state or begin(1), seat, [Trait(Group.OTHER, "", size) for size in sizes])


def rolled(dice, state=None, seat=ACTION):
    faces = Faces(*(int(word.partition("=")[2]) for word in dice.split()))
    return rolling.roll(formed(dice, state, seat), seat, faces)


def locked(dice, state=None, seat=ACTION):
    return totals.lock(rolled(dice, state, seat), seat)


def played(action, *reactions):
    state = locked(action, begin(len(reactions)))
    for seat, reaction in enumerate(reactions, start=1):
        state = locked(reaction, state, seat)
    return state


def shown(state, seat=ACTION):
    return " ".join(f"{d.size}={d.face}" if d.face else str(d.size) for d in state.rolls[seat].live)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code, caught.value.message
