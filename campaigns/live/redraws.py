"""A redraw: works out, on a thread, what to send to each of a campaign's streams."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError, close_old_connections

from campaigns.cache.results import RedrawCache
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
    snapshot = Snapshot()
    updates: list[Update] = []
    try:
        # Read every viewer, and with it `campaign.seq`, before drawing. A later read could give
        # a stream a `seq` newer than the data that it was sent, and it would miss that change.
        viewers = [feed.watcher(snapshot) for feed in feeds]
        newest = max((v.campaign for v in viewers if v), key=lambda c: c.seq, default=None)
        with cache.redrawing(newest.written if newest else {}):
            for feed, viewer in zip(feeds, viewers, strict=True):
                updates.append(_update(feed, viewer, snapshot))
    except DATABASE_AWAY as error:
        # The remaining streams get no update. The hub redraws when the database is back.
        logger.warning("Streams are waiting for the database: %s", error)
    finally:
        close_old_connections()
    return updates + [Update()] * (len(feeds) - len(updates))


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
