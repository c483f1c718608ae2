from characters.models.advances import AdvanceLine
from characters.models.characters import Character
from characters.models.entries import Entry
from characters.models.plans import Plan

__all__ = ["AdvanceLine", "Character", "Entry", "Plan"]
