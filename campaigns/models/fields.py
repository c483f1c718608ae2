"""Columns that hold the rules' own types. Migrations see only the plain column underneath."""

from collections.abc import Callable
from enum import Enum, StrEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.db import models
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from dice.rules.ladder import Die

_ST = TypeVar("_ST", contravariant=True)
_GT = TypeVar("_GT", covariant=True)


class _Typed:
    plain: str

    def deconstruct(self) -> Any:
        name, _, args, kwargs = super().deconstruct()  # type: ignore[misc]
        if "default" in kwargs:
            kwargs["default"] = to_jsonable_python(kwargs["default"])
        return name, f"django.db.models.{self.plain}", args, kwargs

    def clone(self) -> Any:
        _, _, args, kwargs = self.deconstruct()
        return getattr(models, self.plain)(*args, **kwargs)


class _Enumerated(_Typed):
    enum: type[Enum]

    def to_python(self, value: Any) -> Any:
        return None if value is None else self.enum(value)

    @cached_property
    def _members(self) -> dict[object, Enum]:
        return {member.value: member for member in self.enum}

    def from_db_value(self, value: Any, *_: object) -> Any:
        """A lookup is several times quicker than calling the enum, and every row needs a few."""
        return self._members.get(value) or self.to_python(value)

    def get_prep_value(self, value: Any) -> Any:
        return value.value if isinstance(value, Enum) else value


class DieField(_Enumerated, models.PositiveSmallIntegerField[_ST, _GT]):
    if TYPE_CHECKING:
        _pyi_private_set_type: Die
        _pyi_private_get_type: Die

    plain = "PositiveSmallIntegerField"
    enum = Die


class WordField(_Enumerated, models.CharField[_ST, _GT]):
    """One of a `StrEnum`'s words. Annotate it: `role: WordField[Role, Role] = WordField(Role)`."""

    plain = "CharField"

    def __init__(self, enum: type[StrEnum], **options: Any) -> None:
        self.enum = enum
        super().__init__(max_length=24, **options)


class ValueField(_Typed, models.JSONField[_ST, _GT], Generic[_ST, _GT]):
    """An immutable value, such as a frozen dataclass or a tuple of them, stored as JSON."""

    plain = "JSONField"

    def __init__(self, shape: Any, **options: Any) -> None:
        self.shape = shape
        super().__init__(**options)

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.shape)

    @cached_property
    def parse(self) -> Callable[[str], Any]:
        """Values are immutable, so rows that hold the same JSON can share one, parsed once."""
        return lru_cache(maxsize=256)(self.adapter.validate_json)

    def to_python(self, value: Any) -> Any:
        return None if value is None else self.adapter.validate_python(value)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        return None if value is None else self.parse(value)

    def get_prep_value(self, value: Any) -> Any:
        return to_jsonable_python(value)

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))

    def _check_default(self) -> list[Any]:
        return []  # JSONField warns of a shared default, but ours are immutable.


class SparseValueField(ValueField[_ST, _GT]):
    """Stores only what differs from the defaults, for a value that is large and mostly defaults."""

    def get_prep_value(self, value: Any) -> Any:
        return self.adapter.dump_python(self.to_python(value), mode="json", exclude_defaults=True)
