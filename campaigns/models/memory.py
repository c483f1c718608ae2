"""Lets a redraw skip the prepared queries whose tables no command has written since the last.

A campaign's row notes which event last wrote each table. Both sides find the tables in the SQL
that really runs, so there is nothing to declare and nothing to forget.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

TABLE = re.compile(r'\b(?:FROM|JOIN|INTO|UPDATE) "(\w+)"')
# Every command writes these, so rows read from them are not worth keeping.
EVER_CHANGING = frozenset({"campaigns_campaign", "campaigns_event"})

_current: ContextVar["Memory | None"] = ContextVar("memory", default=None)


def tables_in(sql: str) -> frozenset[str]:
    return frozenset(TABLE.findall(sql))


@contextmanager
def noting_writes(tables: set[str]) -> Iterator[None]:
    def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not sql.startswith("SELECT"):
            tables.update(tables_in(sql))
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield


class Memory:
    """What one campaign's last redraw read."""

    def __init__(self) -> None:
        self._written: Mapping[str, int] = {}
        self._kept: dict[Hashable, tuple[frozenset[str], Any]] = {}
        self._used: dict[Hashable, tuple[frozenset[str], Any]] = {}

    @contextmanager
    def as_of(self, written: Mapping[str, int]) -> Iterator[None]:
        """`written` must have been read before anything inside is."""
        changed = {table for table, _ in written.items() ^ self._written.items()}
        last = self._used or self._kept
        self._kept = {key: entry for key, entry in last.items() if changed.isdisjoint(entry[0])}
        self._written, self._used = written, {}
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def recall(self, key: Hashable, tables: frozenset[str], read: Callable[[], T]) -> T:
        if key not in self._used:
            self._used[key] = self._kept.get(key) or (tables, read())
        return self._used[key][1]  # type: ignore[no-any-return]


def recall(key: Hashable, tables: frozenset[str], read: Callable[[], T]) -> T:
    """Outside a redraw, as in a command or a page's first load, it always reads."""
    memory = _current.get()
    if memory is None or tables & EVER_CHANGING:
        return read()
    return memory.recall(key, tables, read)
