"""What a statement reads and writes, found in its SQL: each as `table` or `table.column`."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from django.db import connection

Source = frozenset[str]

TABLE = re.compile(r'\b(?:FROM|JOIN|INTO|UPDATE) "(\w+)"')
COLUMN = re.compile(r'\."(\w+)"')
ASSIGNED = re.compile(r'(?: SET|,) "(\w+)" = ')
# Every command writes these, so nothing that rests on them is worth keeping.
EVER_CHANGING = frozenset(
    {"campaigns_campaign.seq", "campaigns_campaign.written", "campaigns_event"}
)


@lru_cache(maxsize=512)
def read_by(sql: str) -> Source:
    """Aliases hide whose a column is, so each counts as a column of every table."""
    tables, columns = TABLE.findall(sql), COLUMN.findall(sql)
    return frozenset(tables) | {f"{table}.{column}" for table in tables for column in columns}


def written_by(sql: str) -> list[str]:
    """An update's columns, or the table that gains or loses rows."""
    tables = [] if sql.startswith("SELECT") else TABLE.findall(sql)
    if sql.startswith("UPDATE"):
        return [f"{tables[0]}.{column}" for column in ASSIGNED.findall(sql)]
    return tables


@contextmanager
def noting_writes(written: set[str]) -> Iterator[None]:
    def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        written.update(written_by(sql))
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield
