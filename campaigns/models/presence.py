from datetime import timedelta
from enum import StrEnum

from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Member

# A page reports at least once a minute. A background tab does so far more often, so only a report
# this long after the last is written.
NOTED_EVERY = timedelta(seconds=15)
GONE_AFTER = timedelta(seconds=75)


class Connection(StrEnum):
    LOOKING = "looking"
    BACKGROUND = "background"
    AWAY = "away"


class Presence(models.Model):
    """When a member last had a page of the campaign open. No command, log or archive knows it."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    seen_at = models.DateTimeField()
    looking = models.BooleanField()  # Whether that page was visible.

    @property
    def connection(self) -> Connection:
        if timezone.now() - self.seen_at > GONE_AFTER:
            return Connection.AWAY
        return Connection.LOOKING if self.looking else Connection.BACKGROUND
