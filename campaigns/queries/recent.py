"""The top of the log, as live pages show it.

A redraw reads only the events since the last one, and puts them on top of what that one cached.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.cache.prepared import prepared
from campaigns.cache.results import Memoized, cached, if_cached, read_once, uncached
from campaigns.events.happening import KINDS
from campaigns.events.log import Undone
from campaigns.models import Event, Member
from campaigns.queries.lines import (
    LogLine,
    Summarizer,
    begins_a_line,
    first_lines,
    heads_reaching,
    lines_before,
)
from campaigns.queries.log import (
    EventBatch,
    LogEntry,
    events_before,
    events_of,
    may_undo,
    visible_batches,
)
from campaigns.queries.sight import OlderEvents, Sight, sight_of

LINES = 12
# How many events are read at once. A few more than `LINES`, since some may prove secret.
BATCH = 16
# The most lines, or steps, that one redraw keeps for the next.
MOST_KEPT = 24


class RecentLog(Memoized):
    """The latest entries and lines, newest first. Given a `seq`, the log ends at that event.

    Older ones make up for those that are secret from a viewer, so that no gap betrays them. Viewers
    with the same `Sight` share a read of the first batch. Past that, each reads alone.
    """

    def __init__(self, campaign_id: int, seq: int | None = None) -> None:
        if seq is None:
            [(seq,)] = _newest_seq(campaign_id) or [(0,)]
        super().__init__(campaign_id, seq)
        self.campaign_id = campaign_id
        self.seq = seq
        self._summarizer = Summarizer()

    def entries(self, viewer: Member) -> Iterator[LogEntry]:
        """Enough to fill `LINES` lines, of which a minor entry takes none."""
        lines = 0
        for batch in self._batches(viewer):
            for entry in batch.each_entry(viewer):
                yield entry
                lines += not entry.payload.minor
                if lines == LINES:
                    return

    def lines(self, viewer: Member) -> list[LogLine]:
        return list(islice(self._each_line(viewer), LINES))

    def newest_text(self, viewer: Member) -> str:
        """The text of the first of `entries`, if there is one."""
        if (text := _top(self, viewer).newest_text) is not None:
            return text
        return next((entry.text for entry in self.entries(viewer)), "")

    def last_to_undo(self, viewer: Member) -> int | None:
        """The one of `entries` that "Undo last" takes back."""
        top = _top(self, viewer)
        search, batches = top.undo, self._batches_alone(viewer, top.events_go_on_before)
        while not (search.ended or search.lines_passed >= LINES) and (batch := next(batches, None)):
            search = search.then(_search(viewer, batch.reaching(viewer)))
        return search.found if search.lines_passed < LINES else None

    @read_once
    def latest_steps(self) -> dict[str, int]:
        """For each group with a step among the last events, the `seq` of its latest."""
        return {group: seq for group, seq in reversed(_steps(self)) if group}

    def earlier(self) -> Iterator["RecentLog"]:
        """The log as the last redraw may have seen it: one event ago, two, and so on."""
        return (RecentLog(self.campaign_id, self.seq - ago) for ago in range(1, BATCH))

    def since(self, earlier: "RecentLog") -> EventBatch:
        return self.once(_read, _events_between, self.campaign_id, earlier.seq, self.seq + 1)

    def first_batch(self, query: OlderEvents, viewer: Member) -> EventBatch:
        sight = sight_of(viewer)
        return self.once(_read, Sight.events, sight, query, self.campaign_id, self.seq + 1)

    def _each_line(self, viewer: Member) -> Iterator[LogLine]:
        top = _top(self, viewer)
        # In two goes, since the second is needed only if a summary in the first is secret.
        yield from self._summarizer.sum_up(viewer, top.lines[:LINES])
        yield from self._summarizer.sum_up(viewer, top.lines[LINES:])
        if top.lines_go_on_before:
            yield from lines_before(viewer, top.lines_go_on_before, LINES)

    def _batches(self, viewer: Member) -> Iterator[EventBatch]:
        yield (first := self.first_batch(_any_events, viewer))
        yield from self._batches_alone(viewer, _goes_on_before(first))

    def _batches_alone(self, viewer: Member, before: int | None) -> Iterator[EventBatch]:
        if before:
            rest = events_of(self.campaign_id).filter(seq__lt=before)
            yield from visible_batches(viewer, rest, LINES, rising=False)


class UndoSearch(NamedTuple):
    """How a search of some events for the one to undo went. It can end without finding one."""

    lines_passed: int
    ended: bool
    found: int | None = None

    def then(self, older: "UndoSearch") -> "UndoSearch":
        """This search, continued by that of the events before its own."""
        passed = self.lines_passed + older.lines_passed
        return self if self.ended else UndoSearch(passed, older.ended, older.found)


def _search(viewer: Member, events: Iterable[Event]) -> UndoSearch:
    """If only the GM can undo a player's latest action, the search must not reach an older one."""
    lines = 0
    for event in events:
        if may_undo(viewer, event):
            return UndoSearch(lines, ended=True, found=event.pk)
        is_own = event.author_id == viewer.pk and not viewer.is_gm
        if is_own and not event.undone and event.kind != Undone.kind:
            return UndoSearch(lines, ended=True)
        lines += not KINDS[event.kind].minor
    return UndoSearch(lines, ended=False)


class LogTop(NamedTuple):
    """What one viewer takes from the last events, and the `seq` to read on from, if any is left.

    The lines lack their summaries, which change with every step of any resolution.
    """

    lines: tuple[LogLine, ...]
    newest_text: str | None
    undo: UndoSearch
    lines_go_on_before: int | None = None
    events_go_on_before: int | None = None

    def then(self, older: "LogTop") -> "LogTop":
        lines = (*self.lines, *older.lines)
        is_cut = len(lines) > MOST_KEPT
        return LogTop(
            lines=lines[:MOST_KEPT],
            newest_text=older.newest_text if self.newest_text is None else self.newest_text,
            undo=self.undo.then(older.undo),
            lines_go_on_before=lines[MOST_KEPT - 1].seq if is_cut else older.lines_go_on_before,
            events_go_on_before=older.events_go_on_before,
        )


@cached
def _top(log: RecentLog, viewer: Member) -> LogTop:
    for earlier in log.earlier():
        if older := if_cached(_top, earlier, viewer):
            events = log.since(earlier)
            return _take(viewer, log.once(_heads_among, events), events).then(older)
    heads, events = log.first_batch(_heads, viewer), log.first_batch(_any_events, viewer)
    return _take(viewer, heads, events)._replace(
        lines_go_on_before=_goes_on_before(heads), events_go_on_before=_goes_on_before(events)
    )


def _heads_among(batch: EventBatch) -> EventBatch:
    return batch.part([event for event in batch.events if vars(event)["begins_a_line"]])


def _take(viewer: Member, heads: EventBatch, events: EventBatch) -> LogTop:
    readable = list(events.reaching(viewer))
    return LogTop(
        lines=tuple(first_lines(viewer, heads)),
        newest_text=events.wording_for(viewer).text(readable[0]) if readable else None,
        undo=_search(viewer, readable),
    )


@cached
def _steps(log: RecentLog) -> list[tuple[str, int]]:
    """The group and `seq` of each of the last events."""
    for earlier in log.earlier():
        if older := if_cached(_steps, earlier):
            newer = [(event.group, event.seq) for event in log.since(earlier).events]
            return [*newer, *older][:MOST_KEPT]
    return _steps_before(log.campaign_id, log.seq + 1)


def _goes_on_before(batch: EventBatch) -> int | None:
    return batch.events[-1].seq if len(batch.events) == BATCH else None


def _read(rows: Callable[..., list[Event]], *arguments: object) -> EventBatch:
    """The rows are not stored, since the next redraw asks for others."""
    with uncached():
        events = rows(*arguments)
    return EventBatch(events)


@prepared
def _newest_seq(campaign_id: int) -> QuerySet[Event, tuple[int]]:
    return Event.objects.filter(campaign=campaign_id).order_by("-seq").values_list("seq")[:1]


@prepared
def _events_between(campaign_id: int, after: int, before: int) -> QuerySet[Event]:
    events = events_of(campaign_id).annotate(begins_a_line=begins_a_line(campaign_id))
    return events_before(events, before).filter(seq__gt=after).order_by("-seq")


@prepared
def _steps_before(campaign_id: int, before: int) -> QuerySet[Event, tuple[str, int]]:
    events = events_before(Event.objects.filter(campaign=campaign_id), before)
    return events.order_by("-seq").values_list("group", "seq")[:MOST_KEPT]


def _any_events(campaign_id: int, before: int, may_reach: Q) -> QuerySet[Event]:
    return events_before(events_of(campaign_id), before).filter(may_reach).order_by("-seq")[:BATCH]


def _heads(campaign_id: int, before: int, may_reach: Q) -> QuerySet[Event]:
    return events_before(heads_reaching(campaign_id, may_reach), before)[:BATCH]
