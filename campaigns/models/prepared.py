"""Queries that are compiled once, for the few that run after every tap.

Building and compiling a queryset costs several times what running it does.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import ModelIterable

from campaigns.models.memory import remembered

M = TypeVar("M", bound=Model)
T = TypeVar("T")
Ids = TypeVarTuple("Ids")


def prepared(build: Callable[[*Ids], QuerySet[Any, T]]) -> Callable[[*Ids], list[T]]:
    """For a function from ids to a queryset, which only filters by them, and never looks at them.

    It may give models or a `values_list`, and may annotate, but not `select_related`. To match a
    foreign key against several ids, write `In(F("key"), ids)`: `key__in` takes no expressions.
    """

    @wraps(build)
    def rows(*ids: *Ids) -> list[T]:
        if (statement := _compiled(build, len(ids))) is None:
            return []
        return [statement.make(row) for row in statement.run(ids)]

    return rows


class Slot(Expression):
    """Stands for one of the ids while the query is compiled."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Statement:
    def __init__(self, queryset: Any) -> None:
        assert not queryset.query.select_related
        self._compiler = compiler = queryset.query.get_compiler(queryset.db)
        self._sql, self._parameters = compiler.as_sql()
        self._converters = compiler.get_converters([column for column, *_ in compiler.select])
        self._names = [alias or column.target.attname for column, _, alias in compiler.select]
        self._model = queryset.model if queryset._iterable_class is ModelIterable else None

    @remembered
    def run(self, ids: Sequence[Any]) -> list[tuple[Any, ...]]:
        values = [ids[p.position] if isinstance(p, Slot) else p for p in self._parameters]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, values)
            rows = self._compiler.apply_converters(cursor.fetchall(), self._converters)
        return list(map(tuple, rows))

    def make(self, row: tuple[Any, ...]) -> Any:
        if self._model is None:
            return row
        # As unpickling does, since `__init__` would cost more than the query.
        made, state = self._model.__new__(self._model), ModelState()
        state.adding, state.db = False, self._compiler.using
        vars(made).update(zip(self._names, row, strict=True), _state=state, columns=row)
        return made


@lru_cache(maxsize=1024)
def _compiled(build: Callable[..., QuerySet[Any, Any]], ids: int) -> Statement | None:
    try:
        return Statement(build(*map(Slot, range(ids))))
    except EmptyResultSet:  # It matches against no ids.
        return None


def only(rows: list[M]) -> M | None:
    return rows[0] if rows else None


def by_id(rows: Iterable[M]) -> dict[int, M]:
    return {row.pk: row for row in rows}


def linked(rows: list[M], **related: Mapping[int, Model]) -> list[M]:
    """In place of `select_related`, point foreign keys at rows that are already read."""
    for name, known in related.items():
        for row in rows:
            if other := known.get(getattr(row, f"{name}_id")):
                setattr(row, name, other)
    return rows
