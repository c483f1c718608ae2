"""The log as pages show it: a group that has a summary, such as a resolution's, is one line."""

from collections.abc import Hashable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Event, Member
from campaigns.models.log import Identities, Identity, Summaries, Summary
from campaigns.queries.log import EventBatch, LogEntry, events_of, known_names, may_undo

PAGE = 100


class LogLine(NamedTuple):
    """One entry, or the summary of a `group` of steps, which stands where the group began."""

    event: int
    seq: int
    text: str
    author: str
    at: datetime
    undone: bool
    undoable: bool
    group: str


def _is_summed_up() -> Q:
    return Q(group__startswith=Summaries.prefix)


def begins_a_line(campaign_id: int) -> Q:
    """True of every event but the later steps of a group that is summed up."""
    earlier = Event.objects.filter(
        campaign=campaign_id, group=OuterRef("group"), seq__lt=OuterRef("seq")
    )
    return ~_is_summed_up() | Q(~Exists(earlier))


def _heads(campaign_id: int) -> QuerySet[Event]:
    return events_of(campaign_id).filter(begins_a_line(campaign_id)).order_by("-seq")


def heads_reaching(campaign_id: int, reaching: Q) -> QuerySet[Event]:
    """The events that begin the lines which someone may be able to read, newest first."""
    # A group that begins in secret can have public steps, so its summary has the last word.
    return _heads(campaign_id).filter(reaching | _is_summed_up())


def first_lines(viewer: Member, heads: EventBatch) -> Iterator[LogLine]:
    """The lines that these events begin, for a `Summarizer` to finish.

    A line with a `group` has its first step's text so far, or none if that step is secret.
    """
    wording = heads.wording_for(viewer)
    for event in heads.events:
        group = event.group if event.group.startswith(Summaries.prefix) else ""
        text = wording.text(event) if heads.reaches(viewer, event) else ""
        if text or group:
            author, undoable = vars(event)["author_name"], may_undo(viewer, event)
            yield LogLine(
                event.pk, event.seq, text, author, event.at, event.undone, undoable, group
            )


class Summarizer:
    """Loads each group's summary once, and words it once for all who know the same names."""

    def __init__(self) -> None:
        self._summaries: dict[str, Summary | None] = {}
        self._identities: dict[int, Identity] = {}
        self._sentences: dict[Hashable, dict[str, str]] = {}

    def sum_up(self, viewer: Member, lines: Sequence[LogLine]) -> Iterator[LogLine]:
        """Give each group's line its summary, or leave the line out if that is secret."""
        self._load([line.group for line in lines if line.group])
        names = known_names(viewer, self._identities)
        sentences = self._sentences.setdefault(tuple(names.items()), {})
        for line in lines:
            if not line.group:
                yield line
            elif (summary := self._summaries[line.group]) is None:
                if line.text:
                    yield line._replace(group="")
            elif viewer.is_gm or summary.is_public(names):
                if line.group not in sentences:
                    sentences[line.group] = summary.sentence(names)
                yield line._replace(text=sentences[line.group])

    def _load(self, groups: list[str]) -> None:
        if new := [group for group in groups if group not in self._summaries]:
            found = Summaries.load(*new)
            self._summaries |= {group: found.get(group) for group in new}
            named = set[int]().union(*(summary.named for summary in found.values()))
            self._identities |= Identities.load(named - self._identities.keys())


def page_of_lines(viewer: Member, before: int | None) -> tuple[list[LogLine], int | None]:
    """A page of the log, newest first, and the `before` of the next page if there is one."""
    lines = list(islice(lines_before(viewer, before, PAGE + 1), PAGE + 1))
    return lines[:PAGE], lines[PAGE - 1].seq if len(lines) > PAGE else None


def lines_before(viewer: Member, before: int | None, batch: int) -> Iterator[LogLine]:
    """The viewer's lines, newest first, read in batches until the caller has enough."""
    rest = heads = _heads(viewer.campaign_id)
    if not viewer.is_gm:
        reaching = Event.reaching(viewer, Identities.of_campaign(viewer.campaign_id))
        rest = heads = heads_reaching(viewer.campaign_id, reaching)
    if before is not None:
        rest = heads.filter(seq__lt=before)
    while found := list(rest[:batch]):
        yield from Summarizer().sum_up(viewer, list(first_lines(viewer, EventBatch(found))))
        if len(found) < batch:
            return
        rest = heads.filter(seq__lt=found[-1].seq)


def steps_of(viewer: Member, event: int) -> tuple[LogEntry, ...]:
    """The entries of that event's group that the viewer may read, oldest first."""
    events = events_of(viewer.campaign_id)
    group = events.filter(pk=event).exclude(group="").values("group")
    entries = EventBatch(events.filter(group__in=group).order_by("seq")).entries(viewer)
    return tuple(entry for entry in entries if not entry.payload.minor)
