from campaigns.models import CampaignRow, Member
from campaigns.models.credentials import Credential


class TvLink(Credential, CampaignRow):
    """A revocable link to a read-only view of the table. Opening the link signs nobody in."""

    class Meta:
        verbose_name = "TV link"

    def known_to(self, viewer: Member) -> bool:
        return viewer.is_gm
