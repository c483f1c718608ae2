"""Keeps model instances out of anything that is compared in order to notice a change.

Django compares rows by primary key alone, so a renamed character equals its old self.
"""

from dataclasses import is_dataclass
from functools import cache
from typing import get_args, get_type_hints

from django.db.models import Model, QuerySet


def holds_a_row(value: object) -> bool:
    """Whether this is a model instance or a queryset, or has one inside.

    A dataclass or a named tuple is judged by its annotations, which is quicker than its values.
    """
    if type(value) in (tuple, frozenset):
        return any(map(holds_a_row, value))  # type: ignore[call-overload]
    return _class_holds_a_row(type(value))  # type: ignore[arg-type]


@cache
def _class_holds_a_row(cls: type) -> bool:
    seen: set[type] = set()
    waiting: list[object] = [cls]
    while waiting:
        hint = waiting.pop()
        waiting += get_args(hint)
        if isinstance(hint, type) and hint not in seen:
            seen.add(hint)
            if issubclass(hint, Model | QuerySet):
                return True
            if is_dataclass(hint) or issubclass(hint, tuple):
                waiting += get_type_hints(hint).values()
    return False
