from collections.abc import Iterable, Sequence
from typing import Self

from django.db import models
from django.db.models import Q, Sum
from django.utils import timezone

from campaigns.models import LedgerRow, Member, WordField
from campaigns.models.obstacles import InTheWay
from characters.models.characters import Character
from characters.rules.growth import SPENDING, Advances, Source


class AdvanceLine(LedgerRow):
    """A change to unspent Advances: up for an award or a refund, down for a purchase."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="advance_lines")
    change = models.IntegerField()
    source: WordField[Source, Source] = WordField(Source)
    reason = models.TextField(blank=True)
    by = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    # The `seq` of the event that wrote this line. All lines of one purchase share it.
    seq = models.PositiveBigIntegerField()

    class Meta:
        verbose_name = "Advances ledger"

    def negated(self, by: Member) -> Self:
        line = super().negated(by)
        line.by, line.at, line.seq = by, timezone.now(), by.campaign.seq + 1
        return line

    @classmethod
    def settle(cls, rows: Sequence[Self]) -> None:
        # A purchase is checked before it is written, so only an undo can overdraw.
        debited = {row.character_id for row in rows if row.reverses_id and row.change < 0}
        if overdrawn := [pk for pk, held in _balances(debited).items() if held.unspent < 0]:
            message = "That cannot be undone, because those Advances have been spent."
            raise InTheWay(message, cls.objects.filter(character__in=overdrawn, change__lt=0))


def advances_of(characters: Iterable[Character]) -> dict[int, Advances]:
    """Each character's balances, by id, in one query."""
    ids = {character.pk for character in characters}
    return dict.fromkeys(ids, Advances()) | _balances(ids)


def _balances(ids: set[int]) -> dict[int, Advances]:
    if not ids:
        return {}
    sums = (
        AdvanceLine.objects.filter(character__in=ids)
        .values_list("character")
        .annotate(spent=Sum("change", filter=Q(source__in=SPENDING), default=0), left=Sum("change"))
    )
    return {character: Advances(-spent, left) for character, spent, left in sums}
