"""API tokens."""

from datetime import timedelta
from typing import Annotated

from django.utils import timezone
from pydantic import Field

from campaigns import access
from campaigns.inputs import Id, Name
from campaigns.models import Campaign, Token, User
from campaigns.services.sign_ins import recheck_streams


def issue_token(
    user: User,
    *,
    name: Name,
    read_only: bool = False,
    campaign: Campaign | None = None,
    days: Annotated[int, Field(ge=1, le=3650)] | None = None,
) -> str:
    token = Token(
        user=user,
        name=name,
        read_only=read_only,
        campaign=access.membership(user, campaign).campaign if campaign else None,
        expires_at=timezone.now() + timedelta(days=days) if days else None,
    )
    code = token.mint()
    token.save()
    return code


def revoke_token(user: User, *, token: Id) -> None:
    user.tokens.filter(pk=token).delete()
    recheck_streams(user)


def revoke_all_tokens(user: User) -> int:
    """Returns how many the user had."""
    count, _ = user.tokens.all().delete()
    recheck_streams(user)
    return count
