"""Queries that are compiled once, for the few that run after every tap.

Building and compiling a queryset costs several times what running it does.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Expression, Field, Model, QuerySet

M = TypeVar("M", bound=Model)
T = TypeVar("T")
Ids = TypeVarTuple("Ids")


class Slot(Expression):
    """Stands for one of the ids while the query is compiled."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


def prepared(build: Callable[[*Ids], QuerySet[M]]) -> Callable[[*Ids], list[M]]:
    """For a function from ids to a queryset, which only filters by them, and never looks at them.

    The rows come through `raw`, so annotations work and `select_related` does not. To match a
    foreign key against several ids, write `In(F("key"), ids)`: `key__in` takes no expressions.
    """

    @wraps(build)
    def rows(*ids: *Ids) -> list[M]:
        model, sql, parameters = _compiled(build, len(ids))
        return list(model._default_manager.raw(sql, _filled(parameters, ids))) if sql else []

    return rows


def prepared_numbers(build: Callable[[*Ids], QuerySet[Any, T]]) -> Callable[[*Ids], list[T]]:
    """The same for a `values_list` of integers, which need no converting."""

    @wraps(build)
    def rows(*ids: *Ids) -> list[T]:
        _, sql, parameters = _compiled(build, len(ids))
        with connection.cursor() as cursor:
            cursor.execute(sql, _filled(parameters, ids))
            return list(cursor.fetchall())

    return rows


@lru_cache(maxsize=512)
def _compiled(build: Callable[..., QuerySet[M, Any]], ids: int) -> tuple[type[M], str, Any]:
    queryset = build(*map(Slot, range(ids)))
    assert not queryset.query.select_related
    try:
        return queryset.model, *queryset.query.sql_with_params()
    except EmptyResultSet:  # It matches against no ids.
        return queryset.model, "", ()


def _filled(parameters: Iterable[Any], ids: Sequence[Any]) -> list[Any]:
    return [ids[each.position] if isinstance(each, Slot) else each for each in parameters]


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
