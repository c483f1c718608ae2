from django.db import models

from campaigns.models import CampaignRow


class Portrait(CampaignRow):
    """A character's picture, stored in the database so that every worker and backup has it."""

    character = models.OneToOneField("characters.Character", models.CASCADE, related_name="+")
    # Base64, since undo and the archive carry every column as JSON.
    webp = models.TextField("picture")


def webp_of(character_id: int) -> str | None:
    """A character's portrait, in base64."""
    return Portrait.objects.filter(character=character_id).values_list("webp", flat=True).first()
