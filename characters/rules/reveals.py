"""How much the table knows of a character."""

from enum import StrEnum

UNNAMED = "A stranger"


class Reveal(StrEnum):
    """Each stage adds to the one before."""

    HIDDEN = "hidden"  # Not even that they exist.
    ALIAS = "alias"  # An alias, their harm and their status.
    NAME = "name"  # Their name, portrait and description.
    SHEET = "sheet"  # Their Tier, Advances and sheet.

    def reaches(self, stage: "Reveal") -> bool:
        return STAGES.index(self) >= STAGES.index(stage)

    @property
    def label(self) -> str:
        return ("Hidden", "Alias only", "Name", "Whole sheet")[STAGES.index(self)]


STAGES = tuple(Reveal)
