from django.db import models
from django.urls import reverse

from campaigns.models import CampaignRow, Member


class Note(CampaignRow):
    """A page of Markdown that only GMs read."""

    title = models.CharField(max_length=120)
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=1)

    def get_absolute_url(self) -> str:
        return reverse("note", args=[self.pk])

    def known_to(self, viewer: Member) -> bool:
        return viewer.is_gm
