"""The top of the log, as live pages show it.

A redraw reads only the newest few events. What a page takes from the ones before them is cached.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.db.models import F, Q, QuerySet, Subquery

from campaigns.cache.prepared import prepared
from campaigns.cache.results import Memoized, cached, read_once, uncached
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
# How many older events are read at once. A few more than `LINES`, since some may prove secret.
BATCH = 16
MOST_NEWEST = 12


class RecentLog(Memoized):
    """The latest entries and lines, newest first.

    Older ones make up for those that are secret from a viewer, so that no gap betrays them. All
    viewers share one read of the newest events, and those with the same `Sight` one of the older.
    Past that, each reads alone.
    """

    def __init__(self, campaign_id: int) -> None:
        self._campaign_id = campaign_id
        self._events = _newest_events(campaign_id)
        self._older_than = self._events[-1].seq if self._events else 0
        self._summarizer = Summarizer()
        super().__init__(campaign_id, self._older_than)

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

    def last_to_undo(self, viewer: Member) -> int | None:
        """The one of `entries` that "Undo last" takes back."""
        lines = 0
        for search in self._undo_searches(viewer):
            lines += search.lines_passed
            if lines >= LINES:
                return None
            if search.ended:
                return search.found
        return None

    @read_once
    def latest_steps(self) -> dict[str, int]:
        """For each group with a step among the last events, the `seq` of its latest."""
        newest = [(event.group, event.seq) for event in self._events]
        steps = [*newest, *_older_steps(self._campaign_id, self._older_than)]
        return {group: seq for group, seq in reversed(steps) if group}

    def older(self, query: OlderEvents, viewer: Member) -> EventBatch:
        """One batch from before the newest events, shared with all who have the viewer's sight."""
        return self.once(_read, query, sight_of(viewer), self._campaign_id, self._older_than)

    @read_once
    def _newest(self) -> EventBatch:
        return EventBatch(self._events)

    @read_once
    def _newest_heads(self) -> EventBatch:
        return self._newest.part([e for e in self._events if vars(e)["begins_a_line"]])

    def _each_line(self, viewer: Member) -> Iterator[LogLine]:
        older, more_before = _older_lines(viewer, self)
        lines = [*first_lines(viewer, self._newest_heads), *older]
        # In two goes, since the second is needed only if a summary in the first is secret.
        yield from self._summarizer.sum_up(viewer, lines[:LINES])
        yield from self._summarizer.sum_up(viewer, lines[LINES:])
        if more_before:
            yield from lines_before(viewer, more_before, LINES)

    def _batches(self, viewer: Member) -> Iterator[EventBatch]:
        yield self._newest
        yield (older := self.older(_older_events, viewer))
        yield from self._batches_alone(viewer, _more_before(older))

    def _undo_searches(self, viewer: Member) -> Iterator["UndoSearch"]:
        # Always asked for, since the cache drops whatever a redraw did not use.
        older, more_before = _search_older(viewer, self)
        yield _search(viewer, self._newest.reaching(viewer))
        yield older
        for batch in self._batches_alone(viewer, more_before):
            yield _search(viewer, batch.reaching(viewer))

    def _batches_alone(self, viewer: Member, before: int | None) -> Iterator[EventBatch]:
        if before:
            rest = events_of(self._campaign_id).filter(seq__lt=before)
            yield from visible_batches(viewer, rest, LINES, rising=False)


class UndoSearch(NamedTuple):
    """How a search of some events for the one to undo went. It can end without finding one."""

    lines_passed: int
    ended: bool
    found: int | None = None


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


@cached
def _search_older(viewer: Member, log: RecentLog) -> tuple[UndoSearch, int | None]:
    batch = log.older(_older_events, viewer)
    return _search(viewer, batch.reaching(viewer)), _more_before(batch)


@cached
def _older_lines(viewer: Member, log: RecentLog) -> tuple[tuple[LogLine, ...], int | None]:
    """Without their summaries, which change with every step of any resolution."""
    batch = log.older(_older_heads, viewer)
    return tuple(first_lines(viewer, batch)), _more_before(batch)


def _more_before(batch: EventBatch) -> int | None:
    """The `seq` to read on from, unless the log has no more."""
    return batch.events[-1].seq if len(batch.events) == BATCH else None


@uncached()
def _read(query: OlderEvents, sight: Sight, campaign_id: int, before: int) -> EventBatch:
    return EventBatch(sight.events(query, campaign_id, before))


@prepared
def _newest_events(campaign_id: int) -> QuerySet[Event]:
    """Back to a multiple of `MOST_NEWEST`, so that the older ones stay the same for a while."""
    log = Event.objects.filter(campaign=campaign_id).order_by("-seq")
    first = log.values_list(F("seq") - F("seq") % MOST_NEWEST)[:1]
    events = events_of(campaign_id).annotate(begins_a_line=begins_a_line(campaign_id))
    return events.filter(seq__gte=Subquery(first)).order_by("-seq")


@prepared
def _older_steps(campaign_id: int, before: int) -> QuerySet[Event, tuple[str, int]]:
    events = events_before(Event.objects.filter(campaign=campaign_id), before)
    return events.order_by("-seq").values_list("group", "seq")[:LINES]


def _older_events(campaign_id: int, before: int, may_reach: Q) -> QuerySet[Event]:
    return events_before(events_of(campaign_id), before).filter(may_reach).order_by("-seq")[:BATCH]


def _older_heads(campaign_id: int, before: int, may_reach: Q) -> QuerySet[Event]:
    return events_before(heads_reaching(campaign_id, may_reach), before)[:BATCH]
