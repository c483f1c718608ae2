from collections import defaultdict

from django.db import models

from campaigns.cache.prepared import prepared
from campaigns.models import CampaignRow, Member, WordField
from characters.models import Character, Entry
from characters.rules.harm import Track
from characters.rules.reveals import Reveal
from sessions.models.scenes import Scene
from sessions.models.sessions import Session
from sessions.rules.goals import ClaimState, Occasion


class Claim(CampaignRow):
    """A character's claim to have met a Milestone Goal."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="claims")
    scene = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    goal = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    # Copied from the Goal, which may later be edited or removed from the sheet.
    name = models.CharField(max_length=500)
    reward = models.CharField(max_length=120, blank=True)
    track: WordField[Track | None, Track | None] = WordField(Track, null=True, blank=True)
    state: WordField[ClaimState, ClaimState] = WordField(ClaimState, default=ClaimState.CLAIMED)

    class Meta:
        indexes = [models.Index("campaign", "state", name="claims_by_state")]

    def known_to(self, viewer: Member) -> bool:
        return self.character.known_to(viewer) and self.character.revealed_to(viewer, Reveal.SHEET)

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.session_id, self.scene_id)


def claims_of(campaign_id: int) -> models.QuerySet[Claim]:
    claims = Claim.objects.filter(campaign_id=campaign_id, character__deleted=False)
    return claims.select_related("character").order_by("pk")


def open_claims(campaign_id: int) -> models.QuerySet[Claim]:
    return claims_of(campaign_id).filter(state=ClaimState.CLAIMED)


def occasions(campaign_id: int) -> defaultdict[int | None, list[Occasion]]:
    """When each Goal was met, by the Goal's id. Claims that await the GM are included."""
    met = defaultdict[int | None, list[Occasion]](list)
    for goal, session, scene in _claims_not_declined(campaign_id):
        met[goal].append(Occasion(session, scene))
    return met


@prepared
def _claims_not_declined(
    campaign: int,
) -> models.QuerySet[Claim, tuple[int | None, int, int | None]]:
    claims = Claim.objects.filter(campaign=campaign).exclude(state=ClaimState.DECLINED)
    return claims.values_list("goal", "session", "scene")
