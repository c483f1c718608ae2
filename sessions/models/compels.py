from django.db import models

from campaigns.models import CampaignRow, Member, WordField
from characters.models import Character
from characters.rules.reveals import Reveal
from sessions.models.sessions import Session
from sessions.rules.compels import OPEN, CompelState


class Compel(CampaignRow):
    session = models.ForeignKey(Session, models.CASCADE, related_name="compels")
    # Null when the GM offers a Plot Point from the Reserve.
    compeller = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="+"
    )
    target = models.ForeignKey(Character, models.CASCADE, related_name="+")
    distinction = models.CharField(max_length=500)
    terms = models.CharField("wording", max_length=500, blank=True)
    state: WordField[CompelState, CompelState] = WordField(CompelState, default=CompelState.OFFERED)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        indexes = [models.Index("campaign", "state", name="compels_by_state")]
        constraints = [
            models.CheckConstraint(
                name="no_self_compels", condition=~models.Q(compeller=models.F("target"))
            )
        ]

    def known_to(self, viewer: Member) -> bool:
        """A compel names a Distinction, so only those who may read the target's sheet see it."""
        return self.target.known_to(viewer) and self.target.revealed_to(viewer, Reveal.SHEET)

    def offered_by(self, viewer: Member) -> bool:
        return self.compeller.controlled_by(viewer) if self.compeller else viewer.is_gm


def compels_of(campaign_id: int) -> models.QuerySet[Compel]:
    compels = Compel.objects.filter(campaign_id=campaign_id, target__deleted=False)
    return compels.select_related("compeller", "target").order_by("pk")


def open_compels(campaign_id: int) -> models.QuerySet[Compel]:
    return compels_of(campaign_id).filter(state__in=OPEN)
