from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Self

from django.db import models
from django.db.models import Q, QuerySet, Sum

from campaigns.cache.prepared import prepared
from campaigns.models import WordField
from campaigns.models.obstacles import InTheWay
from characters.models import Character
from sessions.models.resolutions import Resolution
from sessions.models.sessions import SessionLedgerRow
from sessions.rules.plot_points import Flow, Purse, Reason
from sessions.rules.resolution.state import Progress


class PlotPointEntry(SessionLedgerRow):
    """Plot Points that went from the Reserve to a character, or back if `change` is negative."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    reason: WordField[Reason, Reason] = WordField(Reason)
    # The line is pending for as long as this resolution is open.
    escrow = models.ForeignKey(Resolution, models.CASCADE, null=True, blank=True, related_name="+")
    # Cancelling this resolution reverses the line.
    cause = models.ForeignKey(
        Resolution, models.CASCADE, null=True, blank=True, related_name="plot_points"
    )

    class Meta:
        verbose_name = "Plot Point ledger"

    @classmethod
    def settle(cls, rows: Sequence[Self]) -> None:
        for session_id in {row.session_id for row in rows}:
            held = purses(session_id).items()
            if overdrawn := [pk for pk, purse in held if min(purse.spendable, purse.pending) < 0]:
                lines = cls.objects.filter(session=session_id, character__in=overdrawn)
                message = "Those Plot Points have been spent since."
                raise InTheWay(message, lines.filter(change__lt=0), code="not_enough_plot_points")


def purses(session_id: int) -> defaultdict[int, Purse]:
    """Everyone's Plot Points, by character id."""
    sums = _balances(session_id)
    return defaultdict(Purse, {pk: Purse(total - pending, pending) for pk, total, pending in sums})


def flow(session_id: int) -> Flow:
    """The Plot Points that left and returned to the Reserve, not counting undone lines."""
    _, paid, net = next(iter(_payments(session_id)), (session_id, 0, 0))
    return Flow(paid_out=paid, returned=paid - net)


@prepared
def _balances(session: int) -> QuerySet[PlotPointEntry, Any]:
    lines = PlotPointEntry.objects.filter(session=session).values_list("character")
    pending = Sum("change", filter=Q(escrow__status=Progress.OPEN), default=0)
    return lines.annotate(total=Sum("change"), pending=pending)


@prepared
def _payments(session: int) -> QuerySet[PlotPointEntry, Any]:
    # Filtered inside Sum(). In WHERE, SQLite would use the `reverses` index, across all campaigns.
    not_undone = Q(reverses=None, reversed_by=None)
    paid = Sum("change", filter=not_undone & Q(change__gt=0), default=0)
    lines = PlotPointEntry.objects.filter(session=session).values_list("session")
    return lines.annotate(paid=paid, net=Sum("change", filter=not_undone, default=0))
