"""Helpers that every page of a campaign uses, and the view that opens a page's stream."""

from typing import Any, TypeVar
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse

from campaigns import access
from campaigns.live import credentials
from campaigns.live.asgi import hand_off
from campaigns.live.feeds import PageFeed, resume_from, while_a_member
from campaigns.live.screens import SCREENS, Screen, Snapshot
from campaigns.models import Campaign, Member, Row, User
from campaigns.rules import Role
from dice.refusals import Forbidden, Unknown

R = TypeVar("R", bound=Row)


def user_of(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Forbidden("You are signed out. Sign in, then try again.")
    return request.user


def visit(
    request: HttpRequest, model: type[R], pk: int, role: Role = Role.SPECTATOR
) -> tuple[Member, R]:
    """The visitor's membership, and the row that the page is about."""
    viewer = access.membership(user_of(request), model.named(pk))
    row = access.find(viewer, model, pk)
    access.require(viewer, role)
    return viewer, row


def render_page(
    request: HttpRequest, viewer: Member, template: str, **context: Any
) -> HttpResponse:
    """A page inside a campaign. Its template extends campaigns/base.html."""
    return render(request, template, {"viewer": viewer, "campaign": viewer.campaign, **context})


def render_live(
    request: HttpRequest,
    viewer: Member,
    template: str,
    screen: Screen,
    ids: dict[str, int] | None = None,
    **context: Any,
) -> HttpResponse:
    """Like `render_page`, with a `{{ screen }}` that the page's stream keeps up to date."""
    ids = ids or {}
    # The stream resumes from `campaign.seq`, which was read before the screen's data. A change
    # made between the two reads is therefore sent again, and never missed.
    stream = f"{reverse('stream', args=[viewer.campaign_id, screen.__name__])}?{urlencode(ids)}"
    drawn = screen(viewer, Snapshot(), **ids)
    return render_page(request, viewer, template, screen=drawn, stream=stream, **context)


def stream(request: HttpRequest, campaign: int, name: str) -> HttpResponseBase:
    viewer, _ = visit(request, Campaign, campaign)
    if name not in SCREENS:
        raise Unknown("page")
    user = user_of(request)
    feed = PageFeed(
        campaign_id=campaign,
        watcher=while_a_member(viewer),
        seq=resume_from(request, 0),
        screen=SCREENS[name].function,
        ids=SCREENS[name].from_form(request.GET),
        owner=user.username,
        credentials=credentials.of_sign_in(request, user),
    )
    return hand_off(request, feed)
