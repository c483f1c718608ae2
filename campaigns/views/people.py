"""The People page: a campaign's members, its invitations and its guests' sign-in links."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaigns.answers import THIS_MACHINE, absolute
from campaigns.commands.command import Command
from campaigns.live.regions import Region, region
from campaigns.live.screens import Snapshot, screen
from campaigns.models import Campaign, Member
from campaigns.queries.people import list_invitations, list_members, list_sign_in_links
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
        links=list_sign_in_links(viewer, campaign=campaign).results if viewer.is_gm else (),
    )


@login_required
def people(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    return render_live(request, viewer, "campaigns/people.html", people_screen)


@require_POST
def issue(request: HttpRequest, command: Command[..., Any], template: str) -> HttpResponse:
    """Run a command that returns a secret `url`, and show the link once, with its QR code."""

    def show(issued: Any) -> str:
        url = absolute(request, issued.url)
        host, _ = split_domain_port(urlsplit(url).netloc)
        context = {"issued": issued, "url": url, "local_host": host if host in THIS_MACHINE else ""}
        return render_to_string(template, context)

    html = perform(request, command, show, secret=True)
    return HttpResponse(html) if html else HttpResponse(status=204)
