from campaigns.events.happening import Happening, Namer, Who
from campaigns.rules import Audience
from characters.rules.growth import Source
from characters.rules.tiers import Tier
from dice.rules.ladder import Die

MOST_CHANGES_TOLD = 4


def _advances(count: int) -> str:
    return "1 Advance" if count == 1 else f"{count} Advances"


class SheetChanged(Happening, kind="character.sheet_changed"):
    """A sheet was edited.

    `advances` is the cost, negative for a refund. `tier` is the new Tier, or null if unchanged.
    """

    audience = Audience.SHEET
    character: Who
    changes: tuple[str, ...]
    advances: int
    tier: Die | None

    def sentence(self, name: Namer) -> str:
        told = "; ".join(self.changes[:MOST_CHANGES_TOLD]) or "The sheet was reordered"
        if (untold := len(self.changes) - MOST_CHANGES_TOLD) > 0:
            told += f"; and {untold} more"
        if self.advances:
            told += f" ({_advances(abs(self.advances))} {'spent' if self.advances > 0 else 'back'})"
        tier = f" Now {Tier(self.tier)}, {self.tier}." if self.tier else ""
        return f"{name(self.character)}: {told}.{tier}"


class AdvancesAwarded(Happening, kind="character.awarded"):
    """A character gained unspent Advances."""

    audience = Audience.SHEET
    character: Who
    advances: int
    source: Source
    reason: str

    def sentence(self, name: Namer) -> str:
        why = self.reason or self.source.label
        return f"{name(self.character)} gains {_advances(self.advances)} ({why})."


class BudgetSet(Happening, kind="character.budget_set"):
    """The GM waived an NPC's budget of Advances, or restored it."""

    audience = Audience.GM
    character: Who
    budgeted: bool

    def sentence(self, name: Namer) -> str:
        return (
            f"{name(self.character)} is {'held to a' if self.budgeted else 'free of any'} budget."
        )


class PlanChanged(Happening, kind="character.plan_changed"):
    """The what-if copy of a sheet was edited, or thrown away."""

    audience = Audience.OWNER
    character: Who
    discarded: bool = False

    def sentence(self, name: Namer) -> str:
        return (
            f"The plan for {name(self.character)} {'is dropped' if self.discarded else 'changes'}."
        )
