"""How a character grew, from the Advances ledger."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from campaigns import access
from campaigns.inputs import Id
from campaigns.live.regions import Region, region
from campaigns.live.screens import Snapshot, screen
from campaigns.models import Member
from campaigns.views.pages import render_live, visit
from characters.models import Character
from characters.queries.building import visible_plan
from characters.queries.characters import glance
from characters.queries.timeline import list_ledger


@screen
def timeline_screen(viewer: Member, snapshot: Snapshot, *, character: Id) -> Region:
    row = access.find(viewer, Character, character)
    return region(
        "timeline",
        "characters/timeline.html#timeline",
        character=glance(viewer, row),
        moments=list_ledger(viewer, character=row).results,
        plan=visible_plan(viewer, row),
        gm=viewer.is_gm,
    )


@login_required
def timeline(request: HttpRequest, character: int) -> HttpResponse:
    viewer, row = visit(request, Character, character)
    ids, template = {"character": character}, "characters/timeline.html"
    return render_live(request, viewer, template, timeline_screen, ids, name=row.name_for(viewer))
