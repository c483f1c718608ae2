"""Finds the streams whose sign-in or token has ended since they were opened."""

from collections.abc import Iterable
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Now
from django.http import HttpRequest

from campaigns.cache.prepared import prepared
from campaigns.models import Member, Token, User

# Random or salted strings that must all stay in the database for a stream to stay open.
Credentials = tuple[str, ...]


def of_sign_in(request: HttpRequest, user: User) -> Credentials:
    """Signing out deletes the session's row, and a new password replaces the user's hash.

    Django has already checked the session against this hash, so no redraw needs to decode it.
    """
    assert request.session.session_key, "A signed-in request has a session."
    return request.session.session_key, user.password


def of_token(token: Token) -> Credentials:
    return (token.digest,)


def still_valid(campaign_id: int, credentials: Iterable[str]) -> set[str]:
    """Those of a campaign's credentials that still work, found with one query."""
    distinct = set(credentials)
    return {value for (value,) in _valid(campaign_id, *distinct)} if distinct else set()


@prepared
def _valid(campaign: int, *values: str) -> QuerySet[Any, tuple[str]]:
    sessions = Session.objects.filter(session_key__in=values, expire_date__gt=Now())
    tokens = Token.objects.filter(Q(expires_at=None) | Q(expires_at__gt=Now()), digest__in=values)
    # A subquery for each member, since PostgreSQL would answer a join by reading every user.
    password = Subquery(User.objects.filter(pk=OuterRef("user")).values("password"))
    members = Member.objects.filter(campaign=campaign)
    return sessions.values_list("session_key").union(
        tokens.values_list("digest"), members.values_list(password), all=True
    )
