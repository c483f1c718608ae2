"""The page that shows a campaign's whole log, and the lines that the table shows too."""

from collections.abc import Iterable
from zlib import crc32

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.cache.results import cached
from campaigns.inputs import Version
from campaigns.live.regions import Region, region
from campaigns.live.screens import SCREENS, Snapshot, current_members, screen
from campaigns.models import Campaign, Event, Member
from campaigns.queries.lines import LogLine, page_of_lines, steps_of
from campaigns.queries.recent import RecentLog
from campaigns.queries.sight import names_stamp
from campaigns.views.pages import render_live, visit

LOG = "campaigns/log.html"


def line_regions(
    viewer: Member, snapshot: Snapshot, lines: Iterable[LogLine]
) -> tuple[Region, ...]:
    """One region for each line, so that a redraw renders only the lines that changed."""
    campaign = viewer.campaign_id
    latest_steps = snapshot(RecentLog, campaign).latest_steps
    authors = sorted(member.name for member in snapshot(current_members, campaign).values())
    names = snapshot(names_stamp, viewer, *authors)
    return tuple(
        _group(campaign, line, latest_steps.get(line.group), names) if line.group else _entry(line)
        for line in lines
    )


@cached
def _entry(line: LogLine) -> Region:
    return region(f"entry-{line.event}", f"{LOG}#entry", line=line)


@cached
def _group(campaign: int, line: LogLine, latest_step: int | None, names: int) -> Region:
    # Steps are fetched when the line is opened, and again whenever this stamp changes.
    stamp = crc32(f"{line.text} {latest_step} {names}".encode())
    return region(f"entry-{line.event}", f"{LOG}#group", campaign=campaign, line=line, stamp=stamp)


@screen
def log_screen(viewer: Member, snapshot: Snapshot, *, before: Version | None = None) -> Region:
    lines, older = page_of_lines(viewer, before)
    entries = line_regions(viewer, snapshot, lines)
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
