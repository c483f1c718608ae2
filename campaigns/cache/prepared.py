"""Queries that are compiled once, for the few that run after every tap.

Building and compiling a queryset costs several times what running it does. This file uses the
ORM's compiler, which is not public API, so check it when Django is upgraded.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from datetime import date
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.apps import apps
from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.functions import Now
from django.db.models.query import ModelIterable, ValuesListIterable
from django.utils.dateparse import parse_datetime

from campaigns.cache.dependencies import UNCACHEABLE, PreparedSql, column_key, mask_of
from campaigns.cache.results import cached

M = TypeVar("M", bound=Model)
T = TypeVar("T")
Ids = TypeVarTuple("Ids")

_shared_cursor: ContextVar[CursorWrapper | None] = ContextVar("shared_cursor", default=None)


def prepared(build: Callable[[*Ids], QuerySet[Any, T]]) -> Callable[[*Ids], list[T]]:
    """Turn a function from ids to a queryset into one that returns the rows, cached in a redraw.

    The function runs once, with placeholders for the ids, so it may only filter by them. To match
    a foreign key against several ids, write `In(F("key"), ids)`: `key__in` takes no placeholders.
    """

    @wraps(build)
    def rows(*ids: *Ids) -> list[T]:
        for id_ in ids:
            if isinstance(id_, bool) or not isinstance(id_, int | str):
                raise TypeError(
                    f"@prepared {build.__name__}() takes ids, and was given {id_!r}. Pass a row's "
                    "`pk`. Deal with None, or any choice between queries, before the call."
                )
        if (statement := _compiled(build, len(ids))) is None:
            return []
        return statement.results(ids)

    return rows


def unaffected_by_new_rows(queryset: QuerySet[M], *models: type[Model]) -> QuerySet[M]:
    """Let a prepared query be cached, though it reads these models, which are not `cacheable`.

    The caller vouches that no row added later can match, and that only `Act` changes what it reads.
    """
    vouched_for = queryset.all()
    vars(vouched_for.query)["also_cacheable"] = models
    return vouched_for


@contextmanager
def one_cursor() -> Iterator[None]:
    """Run the prepared queries inside on one cursor. Opening one is a quarter of a query's time."""
    with connection.cursor() as cursor:
        token = _shared_cursor.set(cursor)
        try:
            yield
        finally:
            _shared_cursor.reset(token)


def _cursor() -> AbstractContextManager[CursorWrapper]:
    """A cursor that was opened before a test began to count queries would hide them."""
    shared = _shared_cursor.get()
    return nullcontext(shared) if shared and not shared.db.queries_logged else connection.cursor()


class Placeholder(Expression):
    """Stands for one of the ids while the query is compiled."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Statement:
    """A compiled queryset, and how to turn its rows into what the queryset would have given."""

    def __init__(self, name: str, queryset: Any) -> None:
        self._compiler = compiler = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        self._positions = [p.position for p in parameters if isinstance(p, Placeholder)]
        self._sql = PreparedSql(_with_constants(sql, parameters))
        self._sql.reads = _reads_of(sql, getattr(queryset.query, "also_cacheable", ()))
        # The database's clock is safe in a query that is run again for every redraw.
        caches_now = compiler.compile(Now())[0] in sql and self._sql.reads != UNCACHEABLE
        if fault := _fault(queryset, parameters, caches_now):
            raise TypeError(f"@prepared {name}() {fault}")
        self._converters = compiler.get_converters([column for column, *_ in compiler.select])
        self._model = queryset.model if queryset._iterable_class is ModelIterable else None
        # The model's own columns come first, and its annotations after them.
        self._annotations = list(queryset.query.annotation_select)
        own = compiler.select[: len(compiler.select) - len(self._annotations)]
        self._columns = [column.target.attname for column, *_ in own] if self._model else []

    @cached
    def run(self, ids: Sequence[Any]) -> list[tuple[Any, ...]]:
        values = [ids[position] for position in self._positions]
        with _cursor() as cursor:
            cursor.execute(self._sql, values)
            rows: list[tuple[Any, ...]] = cursor.fetchall()
        if not self._converters:
            return rows
        return list(map(tuple, self._compiler.apply_converters(rows, self._converters)))

    def results(self, ids: Sequence[Any]) -> list[Any]:
        """A new list, of new instances, so that no caller can change what is cached."""
        rows = self.run(ids)
        return [self._instance(self._model, row) for row in rows] if self._model else list(rows)

    def _instance(self, model: type[Model], row: tuple[Any, ...]) -> Model:
        if not self._annotations:
            return model.from_db(self._compiler.using, self._columns, row)
        count = len(self._columns)
        instance = model.from_db(self._compiler.using, self._columns, row[:count])
        vars(instance).update(zip(self._annotations, row[count:], strict=True))
        return instance


def _with_constants(sql: str, parameters: Sequence[object]) -> str:
    """Leave only the ids as parameters, or PostgreSQL would plan some queries anew on every run.

    The rest come from the source, since a prepared function never sees what it is called with.
    """
    quote = connection.schema_editor().quote_value
    literals = tuple(
        "%s" if isinstance(p, Placeholder) else quote(p).replace("%", "%%") for p in parameters
    )
    return sql.replace("%%", "%%%%") % literals


def _fault(queryset: Any, parameters: Sequence[object], caches_now: bool) -> str | None:
    """Why this queryset would give a wrong answer if it were prepared."""
    if queryset._iterable_class not in (ModelIterable, ValuesListIterable):
        return "can give only models or tuples. Use values_list() without flat= or named=."
    if queryset.query.select_related or queryset._prefetch_related_lookups:
        return "cannot load related rows. Add select_related(None), and join them with linked()."
    # SQLite's backend has already turned a date or a time into text.
    times = (isinstance(p, date) or (isinstance(p, str) and parse_datetime(p)) for p in parameters)
    if caches_now or any(times):
        return "depends on the time, and would go stale. Use an ordinary queryset, outside @cached."
    return None


def _reads_of(sql: str, also_cacheable: Sequence[type[Model]]) -> int:
    """Django quotes the name of every table and column that it reads, in subqueries too.

    Two tables can have a column of one name, so this may list too much, but never too little.
    """
    quoted = connection.ops.quote_name
    reads = set()
    for model in apps.get_models(include_auto_created=True):
        if quoted(model._meta.db_table) not in sql:
            continue
        if not (getattr(model, "cacheable", False) or model in also_cacheable):
            return UNCACHEABLE
        fields = [
            field for field in model._meta.concrete_fields if quoted(str(field.column)) in sql
        ]
        if any(field.attname in getattr(model, "uncacheable_columns", ()) for field in fields):
            return UNCACHEABLE
        reads |= {model._meta.db_table, *(column_key(model, field.attname) for field in fields)}
    return mask_of(reads)


@lru_cache(maxsize=1024)
def _compiled(build: Callable[..., QuerySet[Any, Any]], ids: int) -> Statement | None:
    try:
        return Statement(build.__name__, build(*map(Placeholder, range(ids))))
    except EmptyResultSet:  # The filter is `IN ()`, which matches nothing.
        return None
    except TypeError as error:
        if Placeholder.__name__ in str(error):
            error.add_note('In @prepared, write In(F("key"), ids) in place of key__in=ids.')
        raise


def first_or_none(rows: list[M]) -> M | None:
    return rows[0] if rows else None


def by_id(rows: Iterable[M]) -> dict[int, M]:
    return {row.pk: row for row in rows}


def linked(rows: list[M], **related: Mapping[int, Model]) -> list[M]:
    """In place of `select_related`, point foreign keys at rows that are already loaded.

    Any row that a mapping lacks is fetched, so that following these keys never needs a query.
    """
    for name, loaded in related.items() if rows else ():
        keys = [getattr(row, f"{name}_id") for row in rows]
        if missing := sorted({key for key in keys if key is not None and key not in loaded}):
            model = rows[0]._meta.get_field(name).related_model
            loaded = {**loaded, **by_id(_rows_by_id(model)(*missing))}
        for row, key in zip(rows, keys, strict=True):
            if key is not None:
                setattr(row, name, loaded[key])
    return rows


@lru_cache
def _rows_by_id(model: type[Model]) -> Callable[..., list[Model]]:
    @prepared
    def rows(*ids: int) -> QuerySet[Model]:
        return model._base_manager.filter(pk__in=ids)

    return rows
