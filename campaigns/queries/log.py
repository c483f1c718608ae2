"""The log. Entries are worded on reading, so a revealed NPC's name appears in old ones too."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Annotated, TypeVar

from django.db.models import F, Q, QuerySet
from django.utils.functional import cached_property
from pydantic import Field, PlainSerializer

from campaigns.answers import Page, presents
from campaigns.cache.prepared import prepared
from campaigns.events.happening import KINDS, Happening
from campaigns.events.log import Undone
from campaigns.inputs import Version
from campaigns.models import Campaign, Event, Member
from campaigns.models.log import CONSEQUENCES, Identities, Identity
from campaigns.queries.sight import Sight, sight_of
from campaigns.rules import Audience, Role

LINES = 12
BATCH = 16


def _with_kind(payload: Happening) -> dict[str, object]:
    return {"kind": payload.kind, **payload.model_dump(mode="json")}


@dataclass(frozen=True)
class LogEntry:
    """One event of the log. `payload` has the shape that belongs to its `kind`."""

    id: int
    seq: int
    kind: str
    text: str
    payload: Annotated[Happening, PlainSerializer(_with_kind)]
    author: str
    at: datetime
    undone: bool
    undoable: bool


Logged = TypeVar("Logged", Event, LogEntry)


def events_of(campaign_id: int) -> QuerySet[Event]:
    """A campaign's events as `EventBatch` needs them: with author names, and without journals."""
    return (
        Event.objects.filter(campaign_id=campaign_id)
        .defer("journal")
        .annotate(author_name=F("author__name"), reversible=Q(journal__isnull=False))
    )


def known_names(viewer: Member, identities: Mapping[int, Identity]) -> dict[int, str]:
    """What the viewer calls each of these characters, leaving out those they do not know of."""
    return {
        pk: identity.name_for(viewer)
        for pk, identity in identities.items()
        if identity.shows(viewer, Audience.TABLE)
    }


class EventBatch:
    """Some events with the characters that they name: loaded once, read by many viewers."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        every = {event.pk: event for event in self.events}
        if undone := {event.undoes_id for event in self.events} - {None, *every}:
            every |= Event.objects.only("campaign", "seq", "kind", "payload").in_bulk(undone)
        self._payloads = {
            pk: KINDS[e.kind].model_validate(e.payload).as_things_stand(e.campaign_id, e.seq)
            for pk, e in every.items()
        }
        self._named = {pk: payload.named() for pk, payload in self._payloads.items()}
        ids = set[int]().union(*self._named.values())
        self._identities = Identities.load(ids) if ids else {}
        quoting = (payload for payload in self._payloads.values() if payload.quotes_a_sheet)
        self._quoted = self._identities.keys() & {payload.about for payload in quoting}
        self._worded: dict[Hashable, dict[tuple[int, bool], LogEntry]] = {}

    def entries(self, viewer: Member) -> tuple[LogEntry, ...]:
        return tuple(self.each_entry(viewer))

    def reaching(self, viewer: Member) -> Iterator[Event]:
        return (event for event in self.events if event.reaches(viewer, self._identities))

    def each_entry(self, viewer: Member) -> Iterator[LogEntry]:
        """Words an entry only when it is reached."""
        names = known_names(viewer, self._identities)
        unread = frozenset(
            pk for pk in self._quoted if not self._identities[pk].shows(viewer, Audience.SHEET)
        )
        # Viewers who know the same names and sheets read the same sentences.
        worded = self._worded.setdefault((tuple(names.items()), unread), {})
        for event in self.reaching(viewer):
            undoable = _may_undo(viewer, event)
            if (event.pk, undoable) not in worded:
                worded[event.pk, undoable] = self._entry(event, names, unread, undoable)
            yield worded[event.pk, undoable]

    def _payload(self, event: int, names: dict[int, str], unread: frozenset[int]) -> Happening:
        """`unread` holds the characters whose sheets the viewer may not read."""
        payload = self._payloads[event]
        if payload.about in unread:
            payload = payload.without_the_sheet()
        known = self._named[event] <= names.keys()
        return payload if known else payload.veiled(lambda who: who in names)

    def _entry(
        self, event: Event, names: dict[int, str], unread: frozenset[int], undoable: bool
    ) -> LogEntry:
        def name(character: int | None) -> str:
            return names.get(character or 0, "Someone")

        payload = self._payload(event.pk, names, unread)
        text = payload.with_asides(name)
        if event.undoes_id:
            text += " " + self._payload(event.undoes_id, names, unread).with_asides(name)
        if event.overridden:
            text += " (The GM overrode a rule.)"
        return LogEntry(
            id=event.pk,
            seq=event.seq,
            kind=event.kind,
            text=text,
            payload=payload,
            author=vars(event)["author_name"],
            at=event.at,
            undone=event.undone,
            undoable=undoable,
        )


def _may_undo(viewer: Member, event: Event) -> bool:
    own = viewer.role is Role.PLAYER and event.author_id == viewer.pk
    is_one_tap = not event.group or event.group.startswith(CONSEQUENCES)
    allowed = viewer.is_gm or (own and not event.rolled and is_one_tap)
    return allowed and bool(vars(event)["reversible"])


class RecentLog:
    """The latest entries, newest first, for a live page to announce and to undo."""

    def __init__(self, campaign_id: int) -> None:
        self._campaign_id = campaign_id
        self._last = EventBatch(_last_lines(campaign_id))
        self._before_last: dict[Sight, EventBatch] = {}

    def entries(self, viewer: Member) -> Iterator[LogEntry]:
        """Enough to fill `LINES` lines. Older entries make up for secret and minor ones."""
        batches = self._batches(viewer)
        return _filling_lines(entry for batch in batches for entry in batch.each_entry(viewer))

    def last_to_undo(self, viewer: Member) -> int | None:
        """The one of `entries` that "Undo last" takes back.

        If only the GM can undo a player's latest action, the button must not reach an older one.
        """
        events = (event for batch in self._batches(viewer) for event in batch.reaching(viewer))
        for event in _filling_lines(events):
            if _may_undo(viewer, event):
                return event.pk
            still_stands = not event.undone and event.kind != Undone.kind
            if still_stands and not viewer.is_gm and event.author_id == viewer.pk:
                return None
        return None

    @cached_property
    def latest_steps(self) -> dict[str, int]:
        """For each group with a step among the last events, the `seq` of its latest."""
        return {event.group: event.seq for event in reversed(self._last.events) if event.group}

    def _batches(self, viewer: Member) -> Iterator[EventBatch]:
        """All viewers share one batch, and players a second. Past those, each reads alone."""
        yield self._last
        if len(self._last.events) < LINES:
            return
        oldest = self._last.events[-1].seq
        if not viewer.is_gm:
            if (sight := sight_of(viewer)) not in self._before_last:
                events = sight.events(_older, self._campaign_id, oldest)
                self._before_last[sight] = EventBatch(events)
            batch = self._before_last[sight]
            yield batch
            if len(batch.events) < BATCH:
                return
            oldest = batch.events[-1].seq
        rest = events_of(self._campaign_id).filter(seq__lt=oldest)
        yield from _visible_batches(viewer, rest, LINES, rising=False)


def _filling_lines(newest_first: Iterable[Logged]) -> Iterator[Logged]:
    """As many as fill `LINES` lines, of which a minor entry takes none."""
    lines = 0
    for each in newest_first:
        yield each
        lines += not KINDS[each.kind].minor
        if lines == LINES:
            return


@prepared
def _last_lines(campaign_id: int) -> QuerySet[Event]:
    return events_of(campaign_id).order_by("-seq")[:LINES]


def _older(campaign_id: int, before: int, may_reach: Q) -> QuerySet[Event]:
    return events_of(campaign_id).filter(may_reach, seq__lt=before).order_by("-seq")[:BATCH]


@presents
def get_event(viewer: Member, *, event: Event) -> LogEntry:
    """One entry of the log."""
    return EventBatch(events_of(event.campaign_id).filter(pk=event.pk)).entries(viewer)[0]


def list_events(
    viewer: Member,
    *,
    campaign: Campaign,
    before: Version | None = None,
    after: Version | None = None,
    limit: Annotated[int, Field(ge=1, le=500)] = 100,
) -> Page[LogEntry]:
    """The log, newest first; or oldest first from `after`. Both cursors are values of `seq`."""
    events = events_of(campaign.pk)
    cursors = {"before": before, "after": after}
    if before is not None:
        events = events.filter(seq__lt=before)
    if after is not None:
        events = events.filter(seq__gt=after)
    batches = _visible_batches(viewer, events, limit + 1, rising=after is not None)
    visible = (entry for batch in batches for entry in batch.each_entry(viewer))
    entries = tuple(islice(visible, limit + 1))
    if len(entries) <= limit:
        return Page(entries)
    cursors["before" if after is None else "after"] = entries[limit - 1].seq
    query = "&".join(f"{name}={seq}" for name, seq in cursors.items() if seq is not None)
    return Page(entries[:limit], f"?{query}&limit={limit}")


def _visible_batches(
    viewer: Member, events: QuerySet[Event], batch: int, *, rising: bool
) -> Iterator[EventBatch]:
    """The events that the viewer may see, read in batches until the caller has enough."""
    events = events.filter(Event.reaching(viewer, Identities.of_campaign(viewer.campaign_id)))
    rest = events = events.order_by("seq" if rising else "-seq")
    while found := list(rest[:batch]):
        yield EventBatch(found)
        if len(found) < batch:
            return
        last = found[-1].seq
        rest = events.filter(seq__gt=last) if rising else events.filter(seq__lt=last)
