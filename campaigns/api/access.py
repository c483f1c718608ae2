"""The API's authentication, permission and throttle classes."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

from campaigns.models import Token, User


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _, code = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        token = Token.opened_by(code.strip()).select_related("user").first()
        if token is None:
            raise AuthenticationFailed("That token is unknown, revoked or expired.")
        now = timezone.now()
        # Updated at most once a minute, so that most GET requests write nothing.
        if token.last_used_at is None or now - token.last_used_at > timedelta(minutes=1):
            Token.objects.filter(pk=token.pk).update(last_used_at=now)
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasToken(BasePermission):
    message = "This token is read-only."

    def has_permission(self, request: Request, view: Any) -> bool:
        token = request.auth
        return isinstance(token, Token) and (request.method in SAFE_METHODS or not token.read_only)


class CallerThrottle(SimpleRateThrottle):
    """Limits requests for each token, or for each IP address that sends no token."""

    scope = "anon"

    def allow_request(self, request: Request, view: Any) -> bool:
        if request.auth:
            self.num_requests, self.duration = self.parse_rate(self.THROTTLE_RATES["token"])
        return super().allow_request(request, view)

    def get_cache_key(self, request: Request, view: Any) -> str:
        token = request.auth
        return f"rate:{token.digest if isinstance(token, Token) else self.get_ident(request)}"
