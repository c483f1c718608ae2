"""Lets a redraw keep whatever it read or worked out, until a command writes what that rests on.

A campaign's row notes which event last wrote each table, or each column if it was an update.
Both sides find those in the SQL that really runs, so there is nothing to declare or to forget.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, Self, TypeVar, TypeVarTuple

from django.db import connection

from campaigns.models.sources import EVER_CHANGING, Source, read_by

T = TypeVar("T")
C = TypeVar("C", bound="Cache")
Values = TypeVarTuple("Values")

# All that the answer in hand has rested on so far: statements, and answers that are remembered.
_trail: ContextVar[set["Source | Answer"]] = ContextVar("trail")
_memory: ContextVar["Memory | None"] = ContextVar("memory", default=None)


@dataclass(slots=True, eq=False)
class Answer:
    value: Any
    trail: tuple["Source | Answer", ...]

    @classmethod
    def to(cls, work: Callable[..., object], arguments: tuple[object, ...]) -> "Answer":
        token = _trail.set(set())
        try:
            return cls(work(*arguments), tuple(_trail.get()))
        finally:
            _trail.reset(token)


class Cache:
    """Works each thing out once, and passes its trail on to everyone who asks for it.

    What a remembered function reads must be cached in no other way, or the trail would be lost.
    """

    def __init__(self) -> None:
        self._answers: dict[Hashable, Answer] = {}

    def once(self, work: Callable[[*Values], T], *arguments: *Values) -> T:
        return self._find((work, arguments), work, arguments)

    def derived(self, work: Callable[[Self, *Values], T], *arguments: *Values) -> T:
        """The same, for work that is given this cache first."""
        return self._find((work, arguments), work, (self, *arguments))

    def _find(self, key: Hashable, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if (answer := self._answers.get(key)) is None:
            answer = self._answers[key] = Answer.to(work, arguments)
        if answer.trail:
            _trail.get().update(answer.trail)
        return answer.value  # type: ignore[no-any-return]


class part(Generic[C, T]):  # noqa: N801
    """The `cached_property` of a `Cache`."""

    def __init__(self, read: Callable[[C], T]) -> None:
        self.read = read

    def __get__(self, cache: C, owner: object = None) -> T:
        return cache.derived(self.read)


class Memory:
    """The answers that one campaign's last redraw rested on."""

    def __init__(self) -> None:
        self._written: Mapping[str, int] = {}
        self._answers: dict[Hashable, Answer] = {}

    @contextmanager
    def as_of(self, written: Mapping[str, int]) -> Iterator[None]:
        """`written` must have been read before anything inside is."""
        self._forget({name for name, _ in written.items() ^ self._written.items()})
        self._written = written
        memory, trail = _memory.set(self), _trail.set(set())
        try:
            with connection.execute_wrapper(_leave_a_trail):
                yield
        finally:
            self._keep_only(_trail.get())
            _memory.reset(memory)
            _trail.reset(trail)

    def recall(self, key: Hashable, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if (answer := self._answers.get(key)) is None:
            answer = self._answers[key] = Answer.to(work, arguments)
        _trail.get().update(answer.trail, (answer,))
        return answer.value  # type: ignore[no-any-return]

    def _forget(self, written: Set[str]) -> None:
        steps = {step for answer in self._answers.values() for step in answer.trail}
        stale = {s for s in steps if isinstance(s, frozenset) and not s.isdisjoint(written)}
        for key, answer in list(self._answers.items()):
            if not stale.isdisjoint(answer.trail):
                del self._answers[key]

    def _keep_only(self, used: Set[object]) -> None:
        # A pass that found nothing to draw says nothing of what the next will need.
        for key, answer in list(self._answers.items()) if used else ():
            if answer not in used:
                del self._answers[key]
        self._forget(EVER_CHANGING)


def _leave_a_trail(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    _trail.get().add(read_by(sql))
    return execute(sql, *rest)


@contextmanager
def in_passing() -> Iterator[None]:
    """What is read inside leaves its trail, but is not worth the room to remember."""
    token = _memory.set(None)
    try:
        yield
    finally:
        _memory.reset(token)


def remembered(work: Callable[[*Values], T]) -> Callable[[*Values], T]:
    """In a redraw, the same values get the last redraw's answer, which nobody may change.

    A row among them counts as its `columns`, so the function must not follow its foreign keys.
    Anywhere else, as in a command or a page's first load, the work is always done.
    """

    @wraps(work)
    def answer(*values: *Values) -> T:
        if (memory := _memory.get()) is None:
            return work(*values)
        return memory.recall((work, *[getattr(v, "columns", v) for v in values]), work, values)

    return answer
