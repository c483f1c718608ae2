"""The character file: one JSON document that any campaign, on any site, can open."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from campaigns.inputs import Input, Name, OptionalName, Prose
from characters.inputs import SheetDraft
from characters.pictures import Picture
from characters.rules.tiers import Kind
from dice.refusals import Invalid
from dice.rules.ladder import Die

FORMAT = "htbm-character"
VERSION = 1
MOST_MEGABYTES = 2


# Both raise at once, so that a foreign or newer file is not refused for some field instead.
def _ours(name: object) -> object:
    if name != FORMAT:
        message = f"This is not an HTBM character file, whose format is “{FORMAT}”."
        raise Invalid(message, field="format", code="not_a_character_file")
    return name


def _readable(version: int) -> int:
    if version > VERSION:
        message = (
            f"This file is version {version}, from a newer HTBM. "
            f"This site reads up to version {VERSION}: ask its host to update."
        )
        raise Invalid(message, field="version", code="newer_version")
    return version


class CharacterFile(Input):
    """A character without harm, history or unspent Advances. A major has no `tier`."""

    format: Annotated[str, BeforeValidator(_ours)] = Field("", validate_default=True)
    version: Annotated[int, Field(ge=1), AfterValidator(_readable)]
    name: Name
    kind: Kind = Kind.MAJOR
    npc: bool = False
    tier: Die | None = None
    alias: OptionalName = ""
    description: Prose = ""
    notes: Prose = ""
    sheet: SheetDraft = SheetDraft()
    portrait: Picture | None = None
