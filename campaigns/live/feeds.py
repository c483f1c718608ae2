"""What one open stream is sent after a change: a page's regions, or the API's events."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest

from django.http import HttpRequest
from pydantic import TypeAdapter

from campaigns.live.credentials import Credentials
from campaigns.live.regions import Region
from campaigns.live.screens import Screen, Snapshot, current_members
from campaigns.models import Member
from campaigns.queries import log
from dice.refusals import Invalid

# Looks up the stream's viewer again at each redraw. Returning None ends the stream.
Watcher = Callable[[Snapshot], Member | None]

BATCH = 500
ENTRY = TypeAdapter(log.LogEntry)


def while_a_member(member: Member) -> Watcher:
    # The closure holds only ids, so that an open stream keeps no model instances in memory.
    campaign_id, pk = member.campaign_id, member.pk
    return lambda snapshot: snapshot(current_members, campaign_id).get(pk)


def resume_from(request: HttpRequest, default: int) -> int:
    """The `seq` of the last event that the client has, from its request."""
    last = request.headers.get("Last-Event-ID") or request.GET.get("after") or str(default)
    if not re.fullmatch(r"[0-9]{1,15}", last):
        raise Invalid("Last-Event-ID must be an event's seq.", field="Last-Event-ID")
    return int(last)


def frame(data: str, *, seq: int | None = None, event: str = "") -> bytes:
    lines = [f"id: {seq}"] if seq is not None else []
    lines += [f"event: {event}"] if event else []
    head = "\n".join([*lines, "data: "]).encode()
    return b"%b%b\n\n" % (head, data.encode().replace(b"\r", b"").replace(b"\n", b"\ndata: "))


@dataclass(eq=False)
class Feed(ABC):
    campaign_id: int
    watcher: Watcher
    seq: int  # Of the last event that the client has been sent.
    # The person or TV link whose limit on streams this counts against, as named in logs.
    owner: str = field(kw_only=True)
    credentials: Credentials = field(kw_only=True, repr=False)

    ping = b": ping\n\n"
    farewell = b""

    @abstractmethod
    def opening(self) -> bytes:
        """The first frame. It carries `seq`, so a client that drops at once can still resume."""

    @abstractmethod
    def catch_up(self, viewer: Member, snapshot: Snapshot) -> bytes:
        """The frames for the events after `seq`, or for a batch of them. Advances `seq`."""


@dataclass(eq=False)
class PageFeed(Feed):
    screen: Screen
    ids: dict[str, int]
    # The regions that the page has outside its screen.
    bar: Callable[[Member], tuple[Region, ...]] = field(default=lambda viewer: (), kw_only=True)
    shown: tuple[Region, ...] = field(default=(), repr=False)

    # Scripts never see an SSE comment, so a page's ping is an event, for live.js to time.
    ping = frame("", event="ping")
    farewell = frame("", event="gone")

    def opening(self) -> bytes:
        return frame("", seq=self.seq, event="ping")

    def catch_up(self, viewer: Member, snapshot: Snapshot) -> bytes:
        page = (self.screen(viewer, snapshot, **self.ids), *self.bar(viewer))
        pairs = zip_longest(page, self.shown)
        swaps = "".join(str(swap) for new, old in pairs for swap in new.changes_since(old))
        self.shown, self.seq = page, viewer.campaign.seq
        return frame(swaps, seq=self.seq) if swaps else b""


@dataclass(eq=False)
class EventFeed(Feed):
    def opening(self) -> bytes:
        return f"id: {self.seq}\n\n".encode()

    def catch_up(self, viewer: Member, snapshot: Snapshot) -> bytes:
        batch = snapshot(_events_after, self.campaign_id, self.seq)
        self.seq = batch.events[-1].seq if batch.events else viewer.campaign.seq
        entries = batch.entries(viewer)
        return b"".join(frame(ENTRY.dump_json(entry).decode(), seq=entry.seq) for entry in entries)


def _events_after(campaign_id: int, seq: int) -> log.EventBatch:
    return log.EventBatch(log.events_of(campaign_id).filter(seq__gt=seq).order_by("seq")[:BATCH])
