"""The log. Entries are worded on reading, so a revealed NPC's name appears in old ones too."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Annotated, Self

from django.db.models import F, Q, QuerySet
from pydantic import Field, PlainSerializer

from campaigns.answers import Page, presents
from campaigns.cache.prepared import by_id, prepared, unaffected_by_new_rows
from campaigns.events.happening import KINDS, Happening
from campaigns.inputs import Version
from campaigns.models import Campaign, Event, Member
from campaigns.models.log import CONSEQUENCES, Identities, Identity
from campaigns.rules import Audience, Role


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


def events_of(campaign_id: int) -> QuerySet[Event]:
    """A campaign's events as `EventBatch` needs them: with author names, and without journals."""
    return (
        Event.objects.filter(campaign_id=campaign_id)
        .defer("journal")
        .annotate(author_name=F("author__name"), reversible=Q(journal__isnull=False))
    )


def events_before(events: QuerySet[Event], seq: int) -> QuerySet[Event]:
    """Narrow a prepared query to the events before a `seq` that the log has already reached.

    No new event or member can then change its rows, so a redraw may cache what comes of them.
    """
    return unaffected_by_new_rows(events.filter(seq__lt=seq), Event, Member)


@prepared
def _payloads_of(before: int, *ids: int) -> QuerySet[Event]:
    events = Event.objects.filter(pk__in=ids).only("campaign", "seq", "kind", "payload")
    return events_before(events, before)


def known_names(viewer: Member, identities: Mapping[int, Identity]) -> dict[int, str]:
    """What the viewer calls each of these characters, leaving out those they do not know of."""
    return {
        pk: identity.name_for(viewer)
        for pk, identity in identities.items()
        if identity.shows(viewer, Audience.TABLE)
    }


class Wording:
    """Words events for all viewers who know the same `names`, and may not read the same sheets."""

    def __init__(
        self, payloads: Mapping[int, Happening], names: dict[int, str], unread: frozenset[int]
    ) -> None:
        self._payloads = payloads
        self._names = names
        self._unread = unread
        self._shown: dict[int, Happening] = {}
        self._texts: dict[int, str] = {}

    def payload(self, event_id: int) -> Happening:
        if event_id not in self._shown:
            self._shown[event_id] = self._without_secrets(self._payloads[event_id])
        return self._shown[event_id]

    def _without_secrets(self, payload: Happening) -> Happening:
        if payload.about in self._unread:
            payload = payload.without_the_sheet()
        known = payload.named() <= self._names.keys()
        return payload if known else payload.veiled(lambda who: who in self._names)

    def text(self, event: Event) -> str:
        if event.pk not in self._texts:
            text = self.payload(event.pk).with_asides(self._name)
            if event.undoes_id:
                text += " " + self.payload(event.undoes_id).with_asides(self._name)
            if event.overridden:
                text += " (The GM overrode a rule.)"
            self._texts[event.pk] = text
        return self._texts[event.pk]

    def _name(self, character: int | None) -> str:
        return self._names.get(character or 0, "Someone")


class EventBatch:
    """Some events with the characters that they name: loaded once, read by many viewers."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        every = {event.pk: event for event in self.events}
        if undone := {event.undoes_id for event in self.events if event.undoes_id} - every.keys():
            every |= by_id(_payloads_of(max(event.seq for event in self.events), *sorted(undone)))
        self._payloads = {
            pk: KINDS[e.kind].model_validate(e.payload).as_things_stand(e.campaign_id, e.seq)
            for pk, e in every.items()
        }
        ids = set[int]().union(*(payload.named() for payload in self._payloads.values()))
        self._identities = Identities.load(ids) if ids else {}
        quoting = (payload for payload in self._payloads.values() if payload.quotes_a_sheet)
        self._quoted = self._identities.keys() & {payload.about for payload in quoting}
        self._wordings: dict[Hashable, Wording] = {}
        self._wording_of_viewer: dict[Member, Wording] = {}

    def part(self, events: list[Event]) -> Self:
        """A batch of some of these events, which loads and words nothing a second time."""
        part = copy(self)
        part.events = events
        return part

    def entries(self, viewer: Member) -> tuple[LogEntry, ...]:
        return tuple(self.each_entry(viewer))

    def reaches(self, viewer: Member, event: Event) -> bool:
        return event.reaches(viewer, self._identities)

    def reaching(self, viewer: Member) -> Iterator[Event]:
        return (event for event in self.events if self.reaches(viewer, event))

    def each_entry(self, viewer: Member) -> Iterator[LogEntry]:
        """Words an entry only when it is reached."""
        wording = self.wording_for(viewer)
        for event in self.reaching(viewer):
            yield LogEntry(
                id=event.pk,
                seq=event.seq,
                kind=event.kind,
                text=wording.text(event),
                payload=wording.payload(event.pk),
                author=vars(event)["author_name"],
                at=event.at,
                undone=event.undone,
                undoable=may_undo(viewer, event),
            )

    def wording_for(self, viewer: Member) -> Wording:
        if viewer not in self._wording_of_viewer:
            names = known_names(viewer, self._identities)
            unread = frozenset(
                pk for pk in self._quoted if not self._identities[pk].shows(viewer, Audience.SHEET)
            )
            self._wording_of_viewer[viewer] = self._wordings.setdefault(
                (tuple(names.items()), unread), Wording(self._payloads, names, unread)
            )
        return self._wording_of_viewer[viewer]


def may_undo(viewer: Member, event: Event) -> bool:
    if not vars(event)["reversible"]:
        return False
    if viewer.is_gm:
        return True
    own = viewer.role is Role.PLAYER and event.author_id == viewer.pk
    return own and not event.rolled and (not event.group or event.group.startswith(CONSEQUENCES))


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
    batches = visible_batches(viewer, events, limit + 1, rising=after is not None)
    visible = (entry for batch in batches for entry in batch.each_entry(viewer))
    entries = tuple(islice(visible, limit + 1))
    if len(entries) <= limit:
        return Page(entries)
    cursors["before" if after is None else "after"] = entries[limit - 1].seq
    query = "&".join(f"{name}={seq}" for name, seq in cursors.items() if seq is not None)
    return Page(entries[:limit], f"?{query}&limit={limit}")


def visible_batches(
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
