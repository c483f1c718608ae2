"""What the command path needs of anything that a command reads or writes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from django.db import models
from django.utils.functional import cached_property
from pydantic_core import core_schema

from campaigns.inputs import MAX_ID

if TYPE_CHECKING:
    from campaigns.models.campaign import Member


class Row(models.Model):
    # The column that holds its campaign's id.
    campaign_column: ClassVar[str]
    # If set, undoing the row's creation writes these values instead of deleting it.
    voided_as: ClassVar[dict[str, object]] = {}

    class Meta:
        abstract = True

    def __str__(self) -> str:
        """How a refusal names it. A player may read that, so it gives nothing away."""
        return f"the {self._meta.verbose_name}"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        """A request names a row by its id, and the command reads it under the campaign's lock."""
        return core_schema.no_info_after_validator_function(
            cls.named, core_schema.int_schema(ge=1, le=MAX_ID)
        )

    @classmethod
    def named(cls, pk: int) -> Self:
        """A stand-in that holds only an id."""
        row = cls()
        row.pk = pk if pk <= MAX_ID else 0  # An address can hold an id that no column could.
        return row

    @cached_property
    def columns(self) -> tuple[object, ...]:
        """What a redraw's memory knows it by, since the row itself equals any with its id."""
        return tuple(getattr(self, field.attname) for field in self._meta.concrete_fields)

    def known_to(self, viewer: "Member") -> bool:
        """Whether this member may know that the row exists. If not, it answers 404."""
        return True

    @classmethod
    def settle(cls, rows: Sequence[Self]) -> None:
        """Check invariants, once a command or an undo has written or deleted these rows."""
