from collections import defaultdict
from collections.abc import Sequence
from typing import Self

from django.db import models
from django.db.models import Q, Sum

from campaigns.models import WordField
from characters.models import Character
from dice.refusals import Refusal
from sessions.models.resolutions import Resolution
from sessions.models.sessions import SessionLedgerRow
from sessions.rules.plot_points import Purse, Reason


class PlotPointEntry(SessionLedgerRow):
    """Plot Points that went from the Reserve to a character, or back if `change` is negative."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    reason: WordField[Reason, Reason] = WordField(Reason)
    # The line is pending for as long as this resolution is open.
    escrow = models.ForeignKey(Resolution, models.CASCADE, null=True, blank=True, related_name="+")
    # Cancelling this resolution takes the line back.
    cause = models.ForeignKey(
        Resolution, models.CASCADE, null=True, blank=True, related_name="plot_points"
    )

    class Meta:
        verbose_name = "Plot Point ledger"

    @classmethod
    def settle(cls, rows: Sequence[Self]) -> None:
        for session_id in {row.session_id for row in rows}:
            if any(min(p.spendable, p.pending) < 0 for p in purses(session_id).values()):
                raise Refusal("not_enough_plot_points", "Those Plot Points have been spent since.")


def purses(session_id: int) -> defaultdict[int, Purse]:
    """Everyone's Plot Points, by character id."""
    sums = (
        PlotPointEntry.objects.filter(session_id=session_id)
        .values_list("character_id")
        .annotate(
            total=Sum("change"), pending=Sum("change", filter=Q(escrow__status="open"), default=0)
        )
    )
    return defaultdict(Purse, {pk: Purse(total - pending, pending) for pk, total, pending in sums})
