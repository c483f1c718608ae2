"""Keeps one process's open streams up to date, on a fixed number of threads."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from campaigns.cache.results import RedrawCache
from campaigns.live import news
from campaigns.live.feeds import Feed
from campaigns.live.redraws import redraw
from campaigns.live.work_queue import Priority, WorkQueue

PING_SECONDS = 15


@dataclass(eq=False)
class Stream:
    """One open response: its feed, and the frames waiting to be sent. None ends the response."""

    feed: Feed
    queue: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)
    # Frames are still queued. Redraws skip the stream, so a slow client's queue cannot grow.
    busy: bool = False
    # It was skipped, or has more to catch up on, so it needs a redraw once its queue is empty.
    behind: bool = False


@dataclass(eq=False)
class Room:
    """The streams that this process has open for one campaign."""

    heartbeat: asyncio.Task[None]
    streams: set[Stream] = field(default_factory=set)
    cache: RedrawCache = field(default_factory=RedrawCache)
    stale: bool = False
    checked_lately: bool = False
    refreshing: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, work: WorkQueue) -> None:
        self._work = work
        self.rooms: dict[int, Room] = {}
        self.closed = False
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="live")

    async def run(self) -> None:
        """Listen for changes, until cancelled."""
        await news.listen(self.wake, self.wake_all)

    def join(self, feed: Feed) -> Stream:
        stream = Stream(feed)
        stream.queue.put_nowait(None if self.closed else feed.opening())
        if feed.campaign_id not in self.rooms:
            self.rooms[feed.campaign_id] = Room(asyncio.create_task(self._beat(feed.campaign_id)))
        self.rooms[feed.campaign_id].streams.add(stream)
        self.wake(feed.campaign_id)
        return stream

    def leave(self, stream: Stream) -> None:
        room = self.rooms[stream.feed.campaign_id]
        room.streams.remove(stream)
        if not room.streams:
            room.heartbeat.cancel()
            del self.rooms[stream.feed.campaign_id]

    def drained(self, stream: Stream) -> None:
        stream.busy = False
        if stream.behind:
            stream.behind = False
            self.wake(stream.feed.campaign_id)

    def close(self) -> None:
        self.closed = True
        for room in self.rooms.values():
            for stream in room.streams:
                stream.queue.put_nowait(None)

    def wake_all(self) -> None:
        for campaign_id in self.rooms:
            self.wake(campaign_id)

    def wake(self, campaign_id: int) -> None:
        if room := self.rooms.get(campaign_id):
            room.stale = room.checked_lately = True
            if not room.refreshing or room.refreshing.done():
                room.refreshing = asyncio.create_task(self._refresh(room))

    async def _beat(self, campaign_id: int) -> None:
        """Ping a room's streams. Each room has its own timer, to spread the redraws over time."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            room = self.rooms[campaign_id]
            for stream in room.streams:
                stream.queue.put_nowait(stream.feed.ping)
            # Nothing announces that a sign-in expired, or another process's write on SQLite.
            if not room.checked_lately:
                self.wake(campaign_id)
            room.checked_lately = False

    async def _refresh(self, room: Room) -> None:
        while room.stale:  # All the changes announced during one redraw share the next.
            async with self._work.slot(Priority.REDRAW):
                await self._redraw(room)

    async def _redraw(self, room: Room) -> None:
        room.stale = False
        for stream in room.streams:
            stream.behind = stream.busy
        ready = [stream for stream in room.streams if not stream.busy]
        loop, feeds = asyncio.get_running_loop(), [stream.feed for stream in ready]
        updates = await loop.run_in_executor(self._threads, redraw, feeds, room.cache)
        for stream, update in zip(ready, updates, strict=True):
            stream.behind = update.more
            if update.frames or update.more:
                stream.busy = True
                stream.queue.put_nowait(update.frames)
            if update.last:
                stream.queue.put_nowait(None)
