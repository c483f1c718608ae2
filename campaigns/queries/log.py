"""The log, worded for each viewer as things stand now, so that it follows reveals."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Annotated

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from pydantic import Field, PlainSerializer

from campaigns.answers import Page, presents
from campaigns.events.happening import KINDS, Happening
from campaigns.inputs import Version
from campaigns.models import Campaign, Event, Member
from campaigns.models.log import Identities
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
    """Events as a `Stretch` wants them: with their authors, and without their journals."""
    return (
        Event.objects.filter(campaign_id=campaign_id)
        .select_related("author", "undoes")
        .defer("journal", "undoes__journal")
        .annotate(reversible=ExpressionWrapper(Q(journal__isnull=False), BooleanField()))
    )


class Stretch:
    """Some events with the characters that they name: loaded once, read by many viewers."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        every = self.events + [event.undoes for event in self.events if event.undoes]
        self._payloads = {e.pk: KINDS[e.kind].model_validate(e.payload) for e in every}
        self._named = {pk: payload.named() for pk, payload in self._payloads.items()}
        ids = set[int]().union(*self._named.values())
        self._identities = Identities.load(ids) if ids else {}

    def entries(self, viewer: Member, most: int | None = None) -> tuple[LogEntry, ...]:
        known = (event for event in self.events if event.reaches(viewer, self._identities))
        return tuple(self._entry(viewer, event) for event in islice(known, most))

    def _shows(self, viewer: Member, character: int) -> bool:
        identity = self._identities.get(character)
        return identity is not None and identity.shows(viewer, Audience.TABLE)

    def _payload(self, viewer: Member, event: Event) -> Happening:
        payload = self._payloads[event.pk]
        if viewer.is_gm or all(self._shows(viewer, who) for who in self._named[event.pk]):
            return payload
        return payload.veiled(lambda who: self._shows(viewer, who))

    def _entry(self, viewer: Member, event: Event) -> LogEntry:
        def name(character: int | None) -> str:
            identity = self._identities.get(character or 0)
            return identity.name_for(viewer) if identity else "Someone"

        payload = self._payload(viewer, event)
        text = payload.sentence(name)
        if event.undoes:
            text += " " + self._payload(viewer, event.undoes).sentence(name)
        if event.overridden:
            text += " (The GM overrode a rule.)"
        return LogEntry(
            id=event.pk,
            seq=event.seq,
            kind=event.kind,
            text=text,
            payload=payload,
            author=event.author.name,
            at=event.at,
            undone=event.undone,
            undoable=event.reversible and _may_undo(viewer, event),  # type: ignore[attr-defined]
        )


def _may_undo(viewer: Member, event: Event) -> bool:
    own = viewer.role is Role.PLAYER and event.author_id == viewer.pk
    return viewer.is_gm or (own and not event.rolled and not event.group)


def latest(campaign_id: int) -> Stretch:
    """What a live page shows of the log, newest first."""
    return Stretch(events_of(campaign_id).order_by("-seq")[:30])


@presents
def get_event(viewer: Member, *, event: Event) -> LogEntry:
    """One entry of the log."""
    return Stretch(events_of(event.campaign_id).filter(pk=event.pk)).entries(viewer)[0]


def list_events(
    viewer: Member,
    *,
    campaign: Campaign,
    before: Version | None = None,
    after: Version | None = None,
    limit: Annotated[int, Field(ge=1, le=500)] = 100,
) -> Page[LogEntry]:
    """The log, newest first; or oldest first from `after`. Both cursors are values of `seq`.

    Secret entries are left out, so a page may be short and still have a `next`.
    """
    events = events_of(campaign.pk).order_by("-seq" if after is None else "seq")
    if not viewer.is_gm:
        events = events.exclude(audience=Audience.GM)
    cursors = {"before": before, "after": after}
    if before is not None:
        events = events.filter(seq__lt=before)
    if after is not None:
        events = events.filter(seq__gt=after)
    found = list(events[: limit + 1])
    entries = Stretch(found[:limit]).entries(viewer)
    if len(found) <= limit:
        return Page(entries)
    cursors["before" if after is None else "after"] = found[limit - 1].seq
    query = "&".join(f"{name}={seq}" for name, seq in cursors.items() if seq is not None)
    return Page(entries, f"?{query}&limit={limit}")
