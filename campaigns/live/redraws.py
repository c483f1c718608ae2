"""One pass over a campaign's streams, on a thread: what each of them is owed."""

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
    frames: bytes = b""
    more: bool = False
    last: bool = False


def redraw(feeds: Sequence[Feed], cache: RedrawCache) -> list[Update]:
    snapshot = Snapshot()
    updates: list[Update] = []
    try:
        # All before anything is drawn, so that none is told of an event newer than its picture.
        viewers = [feed.watcher(snapshot) for feed in feeds]
        newest = max((v.campaign for v in viewers if v), key=lambda c: c.seq, default=None)
        with cache.redrawing(newest.written if newest else {}):
            for feed, viewer in zip(feeds, viewers, strict=True):
                updates.append(_update(feed, viewer, snapshot))
    except DATABASE_AWAY as error:
        # The rest stand still, and are woken when it is back.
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
    except Refusal:  # What it showed is gone, or is now a secret.
        return Update(feed.farewell, last=True)
    except DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("Ended a stream; its client will reconnect.")
        return Update(last=True)
