from django.db import models
from django.db.models import Q

from campaigns.models import CampaignRow, DieField, Member, WordField
from campaigns.rules import Audience
from characters.models import Character
from sessions.models.scenes import Scene, Zone
from sessions.rules.structure import SceneState
from sessions.rules.traits import Duration, TraitKind


class TableTrait(CampaignRow):
    """An Asset, Complication or Scene Distinction, held by a character, a zone or the Scene."""

    kind: WordField[TraitKind, TraitKind] = WordField(TraitKind)
    label = models.CharField(max_length=120)
    die = DieField()
    duration: WordField[Duration, Duration] = WordField(Duration, default=Duration.SCENE)
    # Null if the trait was made between Scenes, or its Scene has ended.
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, blank=True, related_name="traits")
    zone = models.ForeignKey(Zone, models.SET_NULL, null=True, blank=True, related_name="+")
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="table_traits"
    )

    class Meta:
        verbose_name = "Asset or Complication"

    def known_to(self, viewer: Member) -> bool:
        return all(holder.known_to(viewer) for holder in (self.scene, self.character) if holder)

    @property
    def audience(self) -> Audience:
        return self.scene.audience if self.scene else Audience.TABLE


def traits_in_play(campaign_id: int) -> models.QuerySet[TableTrait]:
    """The traits that can be used now. Of a parked Scene's, only those that characters hold."""
    carried = Q(scene__state=SceneState.PARKED, character__isnull=False)
    in_play = Q(scene=None) | Q(scene__state=SceneState.RUNNING) | carried
    traits = TableTrait.objects.filter(in_play, campaign_id=campaign_id)
    return traits.select_related("scene", "character").order_by("pk")
