"""Keeps a function's result from one redraw to the next, until a command writes what it read.

A command does the same from one of its steps to the next. Only `@prepared` queries know their
dependencies, so any other query raises here.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, wraps
from sys import intern
from typing import Any, Generic, Self, TypeVar, TypeVarTuple

from django.db import connection
from django.db.models import Model

from campaigns.cache.dependencies import UNCACHEABLE, PreparedSql, mask_of
from campaigns.cache.keys import Key, Keyed, key_of, without_relations
from campaigns.cache.values import holds_a_row

T = TypeVar("T")
M = TypeVar("M", bound="Memoized")
Arguments = TypeVarTuple("Arguments")


@dataclass(slots=True, eq=False)
class Result:
    """A function's value, with a mask of all that it read and the cached results that it used."""

    value: Any
    reads: int
    parts: tuple["Result", ...]


@dataclass(slots=True)
class Evaluation:
    """What a function that is still running has read and used so far."""

    function: Callable[..., object]
    reads: int = 0
    parts: set[Result] = field(default_factory=set)


# The innermost function that is being evaluated, if any.
_evaluation: ContextVar[Evaluation | None] = ContextVar("evaluation", default=None)
_active_cache: ContextVar["ResultCache | None"] = ContextVar("active_cache", default=None)


class ResultCache:
    """Where `@cached` results are kept. A subclass decides when they are stale."""

    def __init__(self) -> None:
        self.results: dict[Hashable, Result] = {}
        self.used: set[Result] = set()
        self._key_parts: dict[Hashable, Hashable] = {}

    def store(self, key: Key, result: Result) -> Result:
        """Keys share their equal parts, to save memory: a row's part holds all of its columns."""
        self.results[tuple(map(self._key_parts.setdefault, key, key))] = result
        return result

    def _drop_readers_of(self, mask: int) -> None:
        self._drop([key for key, result in self.results.items() if result.reads & mask])

    def _drop(self, keys: list[Hashable]) -> None:
        # In place, since building a new dict would hash every key that stays.
        for key in keys:
            del self.results[key]


class RedrawCache(ResultCache):
    """The results that one campaign's last redraw used, or with `keep_unused` all still valid."""

    def __init__(self, *, keep_unused: bool = False) -> None:
        super().__init__()
        self._keep_unused = keep_unused
        self._written: Mapping[str, int] = {}

    def __copy__(self) -> Self:
        """A cache that starts with the same results, and is invalidated apart from this one."""
        twin = type(self)(keep_unused=self._keep_unused)
        twin._written, twin.results = self._written, dict(self.results)
        return twin

    @contextmanager
    def redrawing(self, written: Mapping[str, int]) -> Iterator[None]:
        """Use the cache for one redraw. Read `Campaign.written` before anything that is drawn."""
        stale = mask_of(name for name, _ in written.items() ^ self._written.items())
        self._drop_readers_of(stale)
        self._written = {intern(name): seq for name, seq in written.items()}
        token = _active_cache.set(self)
        try:
            with connection.execute_wrapper(_note_reads):
                yield
        finally:
            _active_cache.reset(token)
            used, self.used, self._key_parts = self.used, set(), {}
            self._drop_readers_of(UNCACHEABLE)
            # A redraw that drew nothing is no sign of what the next one will need.
            if used and not self._keep_unused:
                used = _with_parts(used)
                self._drop([key for key, each in self.results.items() if each not in used])


class CommandCache(ResultCache):
    """The results that one command has used, since its rules and steps read the table many times.

    The command holds its campaign's lock, so only its own writes can make a result stale.
    """

    def __init__(self) -> None:
        super().__init__()
        self.made_since_last_write: list[Memoized] = []

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _active_cache.set(self)
        try:
            with connection.execute_wrapper(self._watch):
                yield
        finally:
            _active_cache.reset(token)

    @contextmanager
    def writing(self, tables_or_columns: Iterable[str]) -> Iterator[None]:
        stale = mask_of(tables_or_columns) | UNCACHEABLE
        try:
            with uncached():
                yield
        finally:
            self._drop_readers_of(stale)
            self._stop_sharing()

    def _stop_sharing(self) -> None:
        """A `Memoized` may hold what it read before the write, so no newer one shares its key."""
        while self.made_since_last_write:
            self.made_since_last_write.pop().cache_key = (object(),)

    def _watch(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if sql.startswith("ROLLBACK"):  # To a savepoint, so some writes never happened.
            self.results.clear()
            self._stop_sharing()
        return _note_reads(execute, sql, *rest)


def _with_parts(results: Iterable[Result]) -> set[Result]:
    found = new = set(results)
    while new := {part for result in new for part in result.parts} - found:
        found |= new
    return found


def cached(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """In a redraw, equal arguments get the last redraw's result. Callers must not change it.

    A model instance among the arguments is compared by its columns, and the function gets a copy
    with no related rows. Outside a redraw the function always runs, under the same checks.
    """

    def evaluate(arguments: Sequence[object]) -> Result:
        if any(holds_a_row(each) for each in arguments if not isinstance(each, Model)):
            raise TypeError(
                f"@cached {function.__name__}() was given a row inside another value, where a "
                "change to the row would go unnoticed. Pass the row as an argument of its own."
            )
        copies = [without_relations(a) if isinstance(a, Model) else a for a in arguments]
        return _evaluate(function, copies)

    @wraps(function)
    def wrapper(*arguments: *Arguments) -> T:
        if (active := _active_cache.get()) is None:
            result = evaluate(arguments)
            parts = result.parts
        else:
            key = key_of(function, arguments)
            if (stored := active.results.get(key)) is None:
                stored = active.store(key, evaluate(arguments))
            active.used.add(result := stored)
            parts = (result,)
        if caller := _evaluation.get():
            caller.reads |= result.reads
            caller.parts.update(parts)
        return result.value  # type: ignore[no-any-return]

    return wrapper


def if_cached(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
    """What a `@cached` function gave for these arguments, if that is still stored and not stale.

    The caller comes to depend on all that the result read, but does not keep it in the cache.
    """
    key, active = key_of(vars(function)["__wrapped__"], arguments), _active_cache.get()
    if active is None or (result := active.results.get(key)) is None:
        return None
    if caller := _evaluation.get():
        caller.reads |= result.reads
    return result.value  # type: ignore[no-any-return]


@contextmanager
def uncached() -> Iterator[None]:
    """Save memory by storing no result made inside. The caller still depends on what was read."""
    token = _active_cache.set(None)
    try:
        yield
    finally:
        _active_cache.reset(token)


class Memoized(Keyed):
    """An object that reads each thing once, and that `@cached` functions can take and share.

    Every function that asks it for a value comes to depend on that value's sources, and not
    only the first to ask. `inputs` are what it is built from, and identify it in a cache key.
    """

    def __init__(self, *inputs: Hashable) -> None:
        self.cache_key = key_of(type(self), inputs)
        self._results: dict[Hashable, Result] = {}
        if isinstance(active := _active_cache.get(), CommandCache):
            active.made_since_last_write.append(self)

    def __init_subclass__(cls) -> None:
        for name, attribute in vars(cls).items():
            if isinstance(attribute, cached_property) or hasattr(attribute, "real_func"):
                raise TypeError(
                    f"{cls.__name__}.{name} would hide what it reads from the redraw cache. "
                    "Use @read_once in place of @cached_property."
                )

    def once(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """`function(*arguments)`, called only the first time."""
        return self._get((function, arguments), function, arguments)

    def derived(self, function: Callable[[Self, *Arguments], T], *arguments: *Arguments) -> T:
        """`function(self, *arguments)`, called only the first time."""
        return self._get((function, arguments), function, (self, *arguments))

    def _get(self, key: Hashable, function: Callable[..., T], arguments: Sequence[object]) -> T:
        if (result := self._results.get(key)) is None:
            result = self._results[key] = _evaluate(function, arguments)
        if caller := _evaluation.get():
            caller.reads |= result.reads
            caller.parts.update(result.parts)
        return result.value  # type: ignore[no-any-return]


class read_once(Generic[M, T]):  # noqa: N801
    """What a `Memoized` class uses in place of `cached_property`."""

    def __init__(self, read: Callable[[M], T]) -> None:
        self.read = read

    def __get__(self, instance: M, owner: object = None) -> T:
        return instance._get(self.read, self.read, (instance,))


def _evaluate(function: Callable[..., object], arguments: Sequence[object]) -> Result:
    is_watched = _evaluation.get() or _active_cache.get()
    token = _evaluation.set(evaluation := Evaluation(function))
    try:
        if is_watched:
            value = function(*arguments)
        else:
            with connection.execute_wrapper(_note_reads):
                value = function(*arguments)
    finally:
        _evaluation.reset(token)
    return Result(value, evaluation.reads, tuple(evaluation.parts))


def _note_reads(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    if (evaluation := _evaluation.get()) is None:
        return execute(sql, *rest)
    if not isinstance(sql, PreparedSql):
        raise TypeError(
            f"The result of {evaluation.function.__qualname__}() is cached, and would go stale: "
            "it followed a foreign key, or ran a query that is not @prepared. Pass the related row "
            f"or its value as an argument, or read it with a @prepared query. The query was: {sql}"
        )
    evaluation.reads |= sql.reads
    return execute(sql, *rest)
