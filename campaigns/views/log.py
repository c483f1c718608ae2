"""The page that shows a campaign's whole log, and the lines that the table shows too."""

from collections.abc import Iterable
from zlib import crc32

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.cache.results import cached
from campaigns.inputs import Version
from campaigns.live.regions import Region, region
from campaigns.live.screens import SCREENS, Snapshot, screen
from campaigns.models import Campaign, Event, Member
from campaigns.queries.lines import LogLine, page_of_lines, steps_of
from campaigns.queries.recent import RecentLog
from campaigns.views.pages import render_live, visit

LOG = "campaigns/log.html"


def line_regions(campaign: int, lines: Iterable[LogLine], recent: RecentLog) -> tuple[Region, ...]:
    """One region for each line, so that a redraw renders only the lines that changed."""
    latest_steps = recent.latest_steps
    return tuple(_line(campaign, line, latest_steps.get(line.group)) for line in lines)


@cached
def _line(campaign: int, line: LogLine, latest_step: int | None) -> Region:
    if not line.group:
        return region(f"entry-{line.event}", f"{LOG}#entry", line=line)
    # Steps are fetched when the line is opened, and again whenever this stamp changes.
    stamp = crc32(f"{line.text} {latest_step}".encode())
    return region(f"entry-{line.event}", f"{LOG}#group", campaign=campaign, line=line, stamp=stamp)


@screen
def log_screen(viewer: Member, snapshot: Snapshot, *, before: Version | None = None) -> Region:
    lines, older = page_of_lines(viewer, before)
    entries = line_regions(viewer.campaign_id, lines, snapshot(RecentLog, viewer.campaign_id))
    return region("log", f"{LOG}#log", entries=entries, older=older)


@login_required
def log(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    cursor = SCREENS["log_screen"].from_form(request.GET)
    ids = {name: seq for name, seq in cursor.items() if seq is not None}
    return render_live(request, viewer, LOG, log_screen, ids)


@login_required
def steps(request: HttpRequest, campaign: int, event: int) -> HttpResponse:
    """The steps of a line. Its first event may be secret, so that is not looked up as a row."""
    viewer, _ = visit(request, Campaign, campaign)
    return render(request, f"{LOG}#steps", {"steps": steps_of(viewer, Event.named(event).pk)})
