from django.db import models

from campaigns.models import CampaignRow, DieField, WordField
from characters.models import Character
from sessions.models.resolutions import Roller
from sessions.models.scenes import Scene, Zone
from sessions.rules.traits import TraitKind


class UsedTrait(CampaignRow):
    """A one-use trait that left play for an unrolled pool, kept so that cancelling can return it.

    The other columns are those that its `TableTrait` had.
    """

    roller = models.ForeignKey(Roller, models.CASCADE, related_name="+")
    kind: WordField[TraitKind, TraitKind] = WordField(TraitKind)
    label = models.CharField(max_length=120)
    die = DieField()
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, blank=True, related_name="+")
    zone = models.ForeignKey(Zone, models.SET_NULL, null=True, blank=True, related_name="+")
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="+"
    )

    class Meta:
        verbose_name = "used Asset or Complication"
