"""How much the table knows of a character."""

from enum import StrEnum

UNNAMED = "A stranger"


class Reveal(StrEnum):
    """How much players know of a character. Each stage includes the earlier ones."""

    HIDDEN = "hidden"  # Players do not know that the character exists.
    ALIAS = "alias"  # An alias, their harm and their status.
    NAME = "name"  # Their name, portrait and description.
    SHEET = "sheet"  # Their Tier, Advances and sheet.

    def reaches(self, stage: "Reveal") -> bool:
        return STAGES.index(self) >= STAGES.index(stage)

    @property
    def label(self) -> str:
        return ("Hidden", "Alias only", "Name", "Whole sheet")[STAGES.index(self)]


STAGES = tuple(Reveal)
