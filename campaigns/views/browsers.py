"""Remembers which memberships a browser has been signed in to, in a cookie of its own.

A removed guest could otherwise sign out, and join again as a new guest by the same invitation.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaigns.models import Invitation, Removal, User

COOKIE = "memberships"
MAX_REMEMBERED = 100

View = Callable[..., HttpResponseBase]


def remembers_memberships(view: View) -> View:
    """For each view that can change who is signed in."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, **arguments)
        before = _memberships_of(request.user)
        response = view(request, **arguments)
        if ids := _remembered(request) | before | _memberships_of(request.user):
            response.set_signed_cookie(
                COOKIE,
                ".".join(map(str, sorted(ids)[-MAX_REMEMBERED:])),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return wrapper


def removal_since(request: HttpRequest, invitation: Invitation) -> Removal | None:
    """The removal, after the invitation was made, of anyone who has used this browser."""
    memberships = _remembered(request) | _memberships_of(request.user)
    return Removal.since(invitation).filter(member__in=memberships).select_related("member").first()


def _remembered(request: HttpRequest) -> set[int]:
    cookie = request.get_signed_cookie(COOKIE, default="") or ""
    return {int(id_) for id_ in cookie.split(".") if id_}


def _memberships_of(user: object) -> set[int]:
    """The ids of the user's memberships, with those that they were removed from."""
    if not isinstance(user, User):
        return set()
    current = user.seats.values_list("pk", flat=True)
    return {*current, *user.removals.values_list("member", flat=True)}
