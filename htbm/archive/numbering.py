"""Replaces the ids in a row: a database's by an archive's, or the other way round."""

from collections.abc import Callable
from typing import Any

from campaigns.events.happening import KINDS
from characters.rules import entries
from characters.rules.sheet import Sheet
from htbm.archive.sections import Section

Values = dict[str, Any]
# For each model's label, the new id of each old one.
Numbers = dict[str, dict[int, int]]

# A payload or a plan may name a row that has since been deleted. No row has this id.
GONE = 0


def renumbered(section: Section, row: Values, numbers: Numbers) -> Values:
    """The row with its new ids. Raises `KeyError(column)` if a reference points at no row."""

    def number_or_gone(model: str) -> Callable[[int], int]:
        return lambda id_: numbers[model].get(id_, GONE)

    row = dict(row)
    for column, model in section.references.items():
        if row[column] is not None:
            if row[column] not in numbers[model]:
                raise KeyError(column)
            row[column] = numbers[model][row[column]]
    if section.key == "events":
        payload = KINDS[row["kind"]].model_validate(row["payload"])
        payload = payload.renumbered(number_or_gone("characters.Character"))
        row["payload"] = payload.model_dump(mode="json")
    if section.key == "plans":
        for part in ("base", "sheet"):
            row[part] = _planned(row[part], number_or_gone("characters.Entry"))
    return row


def _planned(sheet: Sheet, number: Callable[[int], int]) -> Sheet:
    def renumber(entry: entries.SheetEntry) -> Any:
        is_saved = entry.id is not None and entry.id > 0  # A planned entry's id is negative.
        return entries.altered(entry, id=number(entry.id or 0)) if is_saved else entry

    return entries.mapped(sheet, renumber)
