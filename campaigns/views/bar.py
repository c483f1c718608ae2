"""The parts of a page's top bar that follow the campaign's name and the viewer's role."""

from functools import lru_cache
from typing import NamedTuple

from campaigns.live.regions import Region, region
from campaigns.models import Member


class Bar(NamedTuple):
    home: Region
    links: Region
    menu: Region


def bar_for(page_path: str, viewer: Member) -> Bar:
    """`page_path` is the address of the page, whose link is marked as the current one."""
    return _bar(page_path, viewer.campaign_id, viewer.campaign.name, viewer.is_gm)


@lru_cache(maxsize=512)  # So that the players of one table share one copy.
def _bar(page_path: str, campaign: int, name: str, gm: bool) -> Bar:
    links = {"campaign": campaign, "gm": gm, "page_path": page_path}
    return Bar(
        home=region("bar-home", "campaigns/bar.html#home", campaign=campaign, name=name),
        links=region("bar-links", "campaigns/bar.html#links", **links),
        menu=region("bar-menu", "campaigns/bar.html#menu", **links),
    )
