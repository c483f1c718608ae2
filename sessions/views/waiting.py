"""Tells open pages what waits on their viewer, and the GM whom the table is waiting for."""

from hashlib import blake2s

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.cache.prepared import one_cursor
from campaigns.commands.signature import Signature
from campaigns.inputs import Id, Line, Version
from campaigns.live.regions import Region, region
from campaigns.live.screens import Snapshot, current_members
from campaigns.models import Campaign, Member
from campaigns.queries.campaigns import memberships
from campaigns.rules import Role
from campaigns.services.calls import note_presence
from campaigns.views.pages import user_of, visit
from sessions.queries.thread import read_by_watching
from sessions.queries.waiting.everywhere import waits_away_from_table, waits_on
from sessions.queries.waiting.play import waits_at_table
from sessions.queries.waiting.whereabouts import list_whereabouts
from sessions.services.posts import mark_posts_read
from sessions.state.rolls import TableWithRolls

PARTS = "sessions/waiting/parts.html"


def _report(
    *,
    campaign: Id | None = None,
    looking: bool = False,
    changed: bool = False,
    at_table: bool = False,
    known: Line = "",
    watched_since: Version | None = None,
) -> None:
    """What waiting.js sends. Only its signature is used.

    A page that is `at_table` gets the table's waits from its stream. `known` is the `version` of
    the last answer. `watched_since` is the `seq` from which the table has been in view.
    """


_REPORT = Signature(_report)


@require_safe
@never_cache
@one_cursor()
def poll(request: HttpRequest) -> HttpResponse:
    """Answers at once, so a background tab holds no connection. 204 means no change."""
    members, report = memberships(user_of(request)), _REPORT.from_form(request.GET)
    here = next((each for each in members if each.campaign_id == report.get("campaign")), None)
    if here:
        note_presence(
            here, looking=bool(report.get("looking")), changed=bool(report.get("changed"))
        )
        if since := report.get("watched_since"):
            _mark_watched(here, since)
    streamed = here if report.get("at_table") else None
    # What waits changes with a command, with reading a whisper, or with the calendar (the hour).
    state = [(each.pk, each.campaign.seq, each.read_seq, each == streamed) for each in members]
    version = blake2s(f"{state} {timezone.now():%j %H}".encode(), digest_size=8).hexdigest()
    if report.get("known") == version:
        return HttpResponse(status=204)
    waits = [
        {"key": wait.key, "text": wait.text}
        for member in members
        for wait in (waits_away_from_table if member == streamed else waits_on)(member)
    ]
    nudges = {each.campaign_id: each.nudged_seq for each in members}
    seq = here.campaign.seq if here and here.read_seq else None
    return JsonResponse({"version": version, "waits": waits, "nudges": nudges, "seq": seq})


def _mark_watched(viewer: Member, since: int) -> None:
    if viewer.read_seq < viewer.campaign.seq:
        mark_posts_read(viewer, campaign=viewer.campaign, seq=read_by_watching(viewer, since))


def calls_region(viewer: Member, table: TableWithRolls) -> Region | None:
    """The table's waits, for waiting.js, so that a page in view need not ask after every tap."""
    if not viewer.role.covers(Role.PLAYER):
        return None
    waits = tuple((wait.key, wait.text) for wait in waits_at_table(viewer, table))
    return region("calls", f"{PARTS}#calls", waits=waits, nudge=viewer.nudged_seq)


def awaited_region(viewer: Member, table: TableWithRolls, snapshot: Snapshot) -> Region | None:
    if not viewer.is_gm:
        return None
    members = snapshot(current_members, viewer.campaign_id).values()
    players = sorted((each for each in members if each.role is Role.PLAYER), key=lambda m: m.pk)
    names = tuple(player.name for player in players if waits_at_table(player, table))
    return region("awaited", f"{PARTS}#awaited", campaign=viewer.campaign_id, names=names)


def tray(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, row = visit(request, Campaign, campaign, Role.GM)
    people = list_whereabouts(viewer, campaign=row).results
    return render(request, "sessions/trays/whereabouts.html", {"people": people, "campaign": row})
