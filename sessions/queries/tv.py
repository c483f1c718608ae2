from dataclasses import dataclass
from datetime import datetime

from campaigns import access
from campaigns.answers import Page
from campaigns.models import Campaign, Member
from campaigns.rules import Role
from sessions.models.tv import TvLink


@dataclass(frozen=True)
class TvLinkView:
    """A TV link that has not been revoked. Its address cannot be read again."""

    id: int
    created_at: datetime


def list_tv_links(viewer: Member, *, campaign: Campaign) -> Page[TvLinkView]:
    """The TV links that have not been revoked. For GMs only."""
    access.require(viewer, Role.GM)
    links = TvLink.current().filter(campaign=campaign).order_by("pk")
    return Page(tuple(TvLinkView(link.pk, link.created_at) for link in links))


def tv_viewer(code: str) -> Member | None:
    """The unsaved spectator whose view a TV shows, or None if the link does not work."""
    link = TvLink.opened_by(code).select_related("campaign").first()
    return Member.onlooker(link.campaign) if link else None
