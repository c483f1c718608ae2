"""Lets players who know of the same characters share one read of the log.

A live page makes up for each secret entry with an older one, so the database must filter them. A
query for each player would double the cost of a redraw that reads the log afresh.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from django.db.models import Q, QuerySet

from campaigns.cache.prepared import prepared
from campaigns.cache.results import cached
from campaigns.models import Event, Member
from campaigns.models.log import Identities
from campaigns.queries.log import known_names
from campaigns.rules import Audience

# Given a campaign's id, a `seq` and a filter, a few of the events before that one, newest first.
OlderEvents = Callable[[int, int, Q], QuerySet[Event]]


class Sight(NamedTuple):
    """The ids of the characters that someone knows of, and of those whose sheets they may read."""

    known: tuple[int, ...]
    readable: tuple[int, ...]
    is_gms: bool = False  # A GM's takes in every character, and lists none.

    def events(self, older: OlderEvents, campaign_id: int, before: int) -> list[Event]:
        """May include entries for one person only, so `Event.reaches` still has the last word."""
        rows = _prepared_for(older, len(self.known), self.is_gms)
        return rows(campaign_id, before, *self.known, *self.readable)


@cached
def sight_of(viewer: Member) -> Sight:
    if viewer.is_gm:
        return Sight(known=(), readable=(), is_gms=True)
    identities = sorted(Identities.of_campaign(viewer.campaign_id).items())
    return Sight(
        known=tuple(pk for pk, each in identities if each.shows(viewer, Audience.TABLE)),
        readable=tuple(pk for pk, each in identities if each.shows(viewer, Audience.SHEET)),
    )


@cached
def names_stamp(viewer: Member, *authors: str) -> int:
    """Changes with any name or sheet that the viewer can read, and so never with a secret."""
    identities = Identities.of_campaign(viewer.campaign_id)
    known = [
        (pk, name, identities[pk].shows(viewer, Audience.SHEET))
        for pk, name in sorted(known_names(viewer, identities).items())
    ]
    return crc32(f"{known} {authors}".encode())


@lru_cache(maxsize=128)
def _prepared_for(
    older: OlderEvents, number_known: int, is_gms: bool
) -> Callable[..., list[Event]]:
    @prepared
    def rows(campaign_id: int, before: int, *characters: int) -> QuerySet[Event]:
        if is_gms:
            return older(campaign_id, before, Q(audience__in=Audience))
        known, readable = characters[:number_known], characters[number_known:]
        may_reach = (
            Q(audience=Audience.AUTHOR)
            | Q(audience=Audience.TABLE, about=None)
            | Q(audience=Audience.TABLE, about__in=known)
            | Q(audience__in=(Audience.SHEET, Audience.OWNER), about__in=readable)
        )
        return older(campaign_id, before, may_reach)

    return rows
