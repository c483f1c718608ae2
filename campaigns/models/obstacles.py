"""The refusal that blocks an undo."""

from collections.abc import Iterable

from campaigns.models.row import Row
from dice.refusals import Refusal


class InTheWay(Refusal):
    """An undo is blocked by what a later entry of the log wrote to one of `rows`.

    Undo uses `rows` to find and name that entry. With `column`, only a write to that column counts.
    """

    def __init__(
        self,
        message: str,
        rows: Iterable[Row] = (),
        *,
        column: str | None = None,
        code: str = "undo_blocked",
    ) -> None:
        super().__init__(code, message)
        self.rows = frozenset((row._meta.label, row.pk) for row in rows)
        self.column = column
