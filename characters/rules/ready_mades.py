"""Hunters and monsters that are ready to play."""

from dataclasses import dataclass

from characters.rules.pricing import price
from characters.rules.sheet import Sheet
from characters.rules.tiers import Kind, Tier
from dice.rules.ladder import Die


@dataclass(frozen=True)
class ReadyMade:
    """`tier` is given for minors and minions. `count` is how many minions make a pack."""

    key: str
    name: str
    pitch: str
    description: str
    sheet: Sheet
    npc: bool
    kind: Kind = Kind.MAJOR
    tier: Die | None = None
    count: int = 1

    @property
    def standing(self) -> Tier:
        return Tier(self.tier) if self.tier else Tier.at(price(self.sheet))
