from typing import Literal

from campaigns.events.happening import Happening, Namer
from campaigns.rules import Audience
from characters.rules.catalogue import CatalogueKind


class CatalogueChanged(Happening, kind="catalogue.changed"):
    """One of the campaign's own entries was added, changed or removed."""

    entry_kind: CatalogueKind
    name: str
    change: Literal["added", "changed", "removed"]

    def sentence(self, name: Namer) -> str:
        return f"Catalogue: the {self.entry_kind.label} “{self.name}” is {self.change}."


class AbilityDeclined(Happening, kind="catalogue.ability_declined"):
    """The GM declined a custom Ability."""

    audience = Audience.GM
    name: str
    reason: str

    def sentence(self, name: Namer) -> str:
        return f"The custom Ability “{self.name}” is declined. {self.reason}".strip()


class RewardSet(Happening, kind="reward.set"):
    """A Milestone Reward was added, changed or offered again."""

    name: str
    pays: str

    def sentence(self, name: Namer) -> str:
        return f"The Milestone Reward “{self.name}” is on offer: {self.pays}."


class RewardWithdrawn(Happening, kind="reward.withdrawn"):
    """A Milestone Reward was taken off the list."""

    name: str

    def sentence(self, name: Namer) -> str:
        return f"The Milestone Reward “{self.name}” is no longer on offer."
