"""What the command path needs of anything that a command reads or writes."""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import Any, ClassVar, Self

from django.db import models
from pydantic_core import core_schema

from campaigns.inputs import MAX_ID


class Row(models.Model):
    # The column that holds the id of the row's campaign.
    campaign_column: ClassVar[str]
    # If set, undoing the row's creation writes these values instead of deleting it.
    voided_as: ClassVar[dict[str, object]] = {}
    # Whether a redraw may keep what it read from this table until `Act` next writes to it.
    cacheable: ClassVar[bool] = True
    # The columns of a `cacheable` table that change without `Act` noting it.
    uncacheable_columns: ClassVar[tuple[str, ...]] = ()
    # The columns and their values as last loaded or saved. `Act.set` checks against them.
    as_stored: tuple[Collection[str], Collection[object]] = ((), ())
    # Django's own `pk` looks up the key's name at each use, and a tap uses it 1,500 times.
    pk = models.Model.pk.getter(attrgetter("id"))

    class Meta:
        abstract = True

    def __str__(self) -> str:
        """The row's name in a refusal. Players read those, so it names only the kind of row."""
        return f"the {self._meta.verbose_name}"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        """A request names a row by its id, and the command reads it under the campaign's lock."""
        return core_schema.no_info_after_validator_function(
            cls.named, core_schema.int_schema(ge=1, le=MAX_ID)
        )

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        row = super().from_db(db, field_names, values)
        row.as_stored = field_names, values
        return row

    @classmethod
    def named(cls, pk: int) -> Self:
        """An unloaded stand-in that holds only an id. `access.find` loads the real row."""
        row = cls()
        row.pk = pk if pk <= MAX_ID else 0  # A URL can hold an id too large for the database.
        return row

    @classmethod
    def derived_changes(cls, rows: Sequence[Self]) -> Iterable[tuple[Self, dict[str, object]]]:
        """Further values to write, which follow from a command or an undo writing these rows."""
        return ()

    @classmethod
    def settle(cls, rows: Sequence[Self]) -> None:
        """Check invariants, once a command or an undo has written or deleted these rows."""
