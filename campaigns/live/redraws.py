"""A redraw: works out, on a thread, what to send to each of a campaign's streams."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError, close_old_connections

from campaigns.cache.prepared import one_cursor
from campaigns.cache.results import RedrawCache
from campaigns.live.credentials import still_valid
from campaigns.live.feeds import Feed
from campaigns.live.screens import Snapshot
from campaigns.models import Member
from dice.refusals import Refusal

DATABASE_AWAY = (InterfaceError, OperationalError)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Update:
    """What to send to one stream. `more` asks for another redraw, and `last` ends the stream."""

    frames: bytes = b""
    more: bool = False
    last: bool = False


def redraw(feeds: Sequence[Feed], cache: RedrawCache) -> list[Update]:
    """An update for each of one campaign's feeds."""
    snapshot = Snapshot()
    updates: list[Update] = []
    try:
        with one_cursor():
            # Read every viewer, and with it `campaign.seq`, before drawing. A later read could give
            # a stream a `seq` newer than the data that it was sent, and it would miss that change.
            viewers = [feed.watcher(snapshot) for feed in feeds]
            newest = max((v.campaign for v in viewers if v), key=lambda c: c.seq, default=None)
            with cache.redrawing(newest.written if newest else {}):
                for feed, viewer in zip(feeds, viewers, strict=True):
                    updates.append(_update(feed, viewer, snapshot))
            # After drawing, so that nothing written after a sign-in ended can be among the frames.
            return _end_signed_out(feeds, updates)
    except DATABASE_AWAY as error:
        logger.warning("Streams are waiting for the database: %s", error)
        # Frames cannot go out unchecked, so a stream that has some ends, and its client resumes.
        # The rest stay open, and the hub redraws them when the database is back.
        unchecked = [Update(last=True) if update.frames else update for update in updates]
        return unchecked + [Update()] * (len(feeds) - len(updates))
    finally:
        close_old_connections()


def _end_signed_out(feeds: Sequence[Feed], updates: Sequence[Update]) -> list[Update]:
    """A stream whose credentials have ended gets no farewell, so that its client reconnects.

    The client is then refused, unless it has new ones, as after changing its own password.
    """
    credentials = (each for feed in feeds for each in feed.credentials)
    valid = still_valid(feeds[0].campaign_id, credentials) if feeds else set()
    return [
        update if update.last or valid.issuperset(feed.credentials) else Update(last=True)
        for feed, update in zip(feeds, updates, strict=True)
    ]


def _update(feed: Feed, viewer: Member | None, snapshot: Snapshot) -> Update:
    if viewer is None:
        return Update(feed.farewell, last=True)
    if feed.seq == viewer.campaign.seq:
        return Update()
    try:
        return Update(feed.catch_up(viewer, snapshot), more=feed.seq < viewer.campaign.seq)
    except Refusal:  # The page's subject was deleted, or the viewer may not see it any more.
        return Update(feed.farewell, last=True)
    except DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("Ended a stream; its client will reconnect.")
        return Update(last=True)
