"""The page that shows a campaign's whole log."""

from datetime import datetime

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from campaigns.cache.results import cached
from campaigns.inputs import Version
from campaigns.live.regions import Region, region
from campaigns.live.screens import SCREENS, Snapshot, screen
from campaigns.models import Campaign, Member
from campaigns.queries.log import LogEntry, list_events
from campaigns.views.pages import render_live, visit


def entry_regions(entries: tuple[LogEntry, ...]) -> tuple[Region, ...]:
    """One region for each entry, so that a redraw renders only the entries that changed."""
    return tuple(
        _entry(entry.id, entry.text, entry.author, entry.at, entry.undone, entry.undoable)
        for entry in entries
        if not entry.payload.minor
    )


@cached
def _entry(
    event: int, text: str, author: str, at: datetime, undone: bool, undoable: bool
) -> Region:
    return region(
        f"entry-{event}",
        "campaigns/log.html#entry",
        event=event,
        text=text,
        author=author,
        at=at,
        undone=undone,
        undoable=undoable,
    )


@screen
def log_screen(viewer: Member, snapshot: Snapshot, *, before: Version | None = None) -> Region:
    page = list_events(viewer, campaign=viewer.campaign, before=before)
    entries = entry_regions(page.results)
    return region("log", "campaigns/log.html#log", entries=entries, older=page.next)


@login_required
def log(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    cursor = SCREENS["log_screen"].from_form(request.GET)
    ids = {name: seq for name, seq in cursor.items() if seq is not None}
    return render_live(request, viewer, "campaigns/log.html", log_screen, ids)
