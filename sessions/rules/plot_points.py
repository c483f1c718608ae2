"""Plot Points: why they move, and which of them can be spent."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    """Why a Plot Point left or returned to the Reserve."""

    SESSION_START = "session_start"
    SESSION_END = "session_end"
    GIFT = "gift"
    GRANT = "grant"
    SPENT = "spent"
    REFUND = "refund"
    VOIDED = "voided"
    ASSET = "asset"
    COMPEL = "compel"
    GOAL = "goal"
    HINDRANCE = "hindrance"
    OPPORTUNITY = "opportunity"
    TRAIT_DIE = "trait_die"
    REACT = "react"
    RANGE = "range"
    REROLL = "reroll"
    TOTAL_DIE = "total_die"
    EFFECT_DIE = "effect_die"
    STRESS_TYPE = "stress_type"
    COMPLICATE = "complicate"
    PASSIVE_REACTION = "passive_reaction"
    SFX = "sfx"
    LIMIT = "limit"
    STUNT = "stunt"


@dataclass(frozen=True)
class Purse:
    """A character's Plot Points. Pending ones cannot be spent until their resolution closes.

    Not to be confused with `characters.rules.offers.Purse`, which holds the Advances that a
    character can spend on their sheet.
    """

    spendable: int = 0
    pending: int = 0

    @property
    def total(self) -> int:
        return self.spendable + self.pending

    def shortfall(self, price: int) -> int:
        return max(price - self.spendable, 0)

    def excuse(self, name: str, price: int) -> str:
        """The refusal's message for a character who cannot pay `price`."""
        has = f"That costs {counted(price)}, and {name} has {self.spendable or 'none'} to spend."
        if not self.pending:
            return has
        return f"{has} Pending Plot Points wait until their resolution closes."


@dataclass(frozen=True)
class Flow:
    """How many Plot Points have left the Reserve tonight, and how many have come back."""

    paid_out: int
    returned: int


def counted(amount: int) -> str:
    return f"{amount} Plot Point{'' if amount == 1 else 's'}"
