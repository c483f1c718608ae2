from django.db import models

from campaigns.models import CampaignRow, WordField
from characters.models import Character
from sessions.models.sessions import Session
from sessions.rules.resolution.state import Status


class Resolution(CampaignRow):
    voided_as = {"status": Status.VOIDED}

    session = models.ForeignKey(Session, models.CASCADE, related_name="resolutions")
    status: WordField[Status, Status] = WordField(Status, default=Status.OPEN)


class Roller(CampaignRow):
    resolution = models.ForeignKey(Resolution, models.CASCADE, related_name="rollers")
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="+"
    )
