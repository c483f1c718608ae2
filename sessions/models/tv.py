from campaigns.models import CampaignRow, Member
from campaigns.models.credentials import Credential


class TvLink(Credential, CampaignRow):
    """Shows the public table to whoever holds it, until it is revoked. It signs nobody in."""

    class Meta:
        verbose_name = "TV link"

    def known_to(self, viewer: Member) -> bool:
        return viewer.is_gm
