"""The People page: a campaign's members, its invitations and its guests' sign-in links."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaigns.answers import absolute
from campaigns.commands.command import Command
from campaigns.live.regions import Region, region
from campaigns.live.screens import Snapshot, screen
from campaigns.models import Campaign, Member
from campaigns.queries.people import list_invitations, list_members
from campaigns.rules import Role
from campaigns.views.pages import render_live, visit
from campaigns.views.taps import perform


@screen
def people_screen(viewer: Member, snapshot: Snapshot) -> Region:
    campaign = viewer.campaign
    return region(
        "people",
        "campaigns/people.html#people",
        campaign=campaign.pk,
        gm=viewer.is_gm,
        roles=tuple(Role),
        members=list_members(viewer, campaign=campaign).results,
        invitations=list_invitations(viewer, campaign=campaign).results if viewer.is_gm else (),
    )


@login_required
def people(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    return render_live(request, viewer, "campaigns/people.html", people_screen)


@require_POST
def issue(request: HttpRequest, command: Command[..., Any], heading: str) -> HttpResponse:
    """Run a command that returns a secret `url`, and show the link once, with its QR code."""

    def show(issued: Any) -> str:
        context = {"heading": heading, "issued": issued, "url": absolute(request, issued.url)}
        return render_to_string("campaigns/issued.html", context)

    html = perform(request, command, show, secret=True)
    return HttpResponse(html) if html else HttpResponse(status=204)
