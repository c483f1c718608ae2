"""Stunts and favourite pools."""

from django.db import models

from campaigns.models import CampaignRow, Member, ValueField
from characters.models import Character
from characters.rules.sheet import Sfx
from sessions.models.resolutions import Resolution
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import Progress


class Stunt(CampaignRow):
    """An SFX that a character borrows for the Panel of this resolution, if the GM agrees."""

    resolution = models.ForeignKey(Resolution, models.CASCADE, related_name="stunts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    sfx: ValueField[Sfx, Sfx] = ValueField(Sfx)
    granted = models.BooleanField(default=False)

    def known_to(self, viewer: Member) -> bool:
        return self.resolution.known_to(viewer) and self.character.controlled_by(viewer)

    def lasts_for(self, resolution: Resolution) -> bool:
        same_panel = resolution.panel_id and resolution.panel_id == self.resolution.panel_id
        if same_panel and self.resolution.status is not Progress.CANCELLED:
            return True
        return resolution.pk == self.resolution_id


class Favourite(CampaignRow):
    """A pool saved under a name."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    name = models.CharField(max_length=120)
    picks: ValueField[tuple[Pick, ...], tuple[Pick, ...]] = ValueField(tuple[Pick, ...])

    class Meta:
        constraints = [models.UniqueConstraint("character", "name", name="one_favourite_a_name")]

    def known_to(self, viewer: Member) -> bool:
        return self.character.controlled_by(viewer)
