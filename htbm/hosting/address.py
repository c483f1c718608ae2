"""Handles requests with the wrong host, the wrong origin or no trailing slash."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware

from campaigns.views import errors


class AddressMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            return errors.say_no(request, 400, _wrong_host(request.headers.get("Host", "")))
        if settings.SECURE_SSL_REDIRECT:
            # Behind a proxy that omits this header, every request would redirect to HTTPS again.
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return self.get_response(request)


class SameMethodRedirect(HttpResponsePermanentRedirect):
    status_code = 308


class SlashMiddleware(CommonMiddleware):
    """Appends the slash with a 308. After Django's 301, clients repeat a POST as a GET."""

    response_redirect_class = SameMethodRedirect


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    ours = settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
    origin = request.headers.get("Origin", ours)
    if origin == ours:
        return errors.csrf_failure(request, reason)
    return errors.say_no(
        request,
        403,
        f"That came from a page at {origin[:200]}, but this site is at {ours}. Open it there. "
        "If you host it, set HTBM_URL to the address that people use, and restart it.",
    )


def _wrong_host(host: str) -> str:
    if not settings.SITE_URL:
        return f"“{host[:200]}” is not a valid host name. Open the address that the server printed."
    return (
        f"You asked for {host[:200]}, but this site is at {settings.SITE_URL}. Open it there. "
        "If you host it, set HTBM_URL to the address that people use, "
        "and have your proxy pass on the Host header."
    )
