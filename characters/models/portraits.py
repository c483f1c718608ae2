from django.db import models

from campaigns.models import CampaignRow


class Portrait(CampaignRow):
    """In the database, so that every worker and every backup has it."""

    character = models.OneToOneField("characters.Character", models.CASCADE, related_name="+")
    # Base64, since undo and the archive carry every column as JSON.
    webp = models.TextField("picture")
