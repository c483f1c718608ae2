"""Turns a `@cached` function's arguments into a key. A row's key is all of its columns."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any

from django.db.models import Model

Key = tuple[Hashable, ...]


class Keyed:
    """An argument that says what its own part of a key is."""

    cache_key: Key


def key_of(owner: object, arguments: Iterable[Any]) -> Key:
    return owner, *[get(each) if (get := _KEY_GETTERS[type(each)]) else each for each in arguments]


class KeyGetters(dict[type, Callable[[Any], Hashable] | None]):
    """For each type of argument, what gives its part of a key. None means the argument itself."""

    def __missing__(self, cls: type) -> Callable[[Any], Hashable] | None:
        getter: Callable[[Any], Hashable] | None = None
        if issubclass(cls, Model):
            getter = _row_key
        elif issubclass(cls, Keyed):
            getter = attrgetter("cache_key")
        return self.setdefault(cls, getter)


_KEY_GETTERS = KeyGetters()


def _row_key(row: Model) -> tuple[type[Model], tuple[Any, ...]]:
    try:
        return type(row), _columns_getter(type(row))(row.__dict__)
    except KeyError as column:
        raise TypeError(
            f"A row is compared by all of its columns, and this {type(row).__name__} was loaded "
            f"without {column}. Load it without only() or defer(), or pass its values."
        ) from None


@cache
def _columns_getter(model: Any) -> Callable[[dict[str, Any]], tuple[Any, ...]]:
    return itemgetter(*(column.attname for column in model._meta.concrete_fields))


def without_relations(row: Model) -> Model:
    """A copy of the row, on which following a foreign key needs a query, and so raises."""
    model, columns = _row_key(row)
    return model(*columns)
