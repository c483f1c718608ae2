"""Error responses: an HTML page for a browser, and JSON for the API and for htmx requests."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import resolve_url
from django.template.loader import render_to_string

from campaigns.errors import CODES, Error, status_of
from dice.refusals import Refusal, TooFast, Unknown

SIGNED_OUT = "You are signed out. Sign in, then try again."
HEADINGS = {
    403: "That door is barred",
    404: "Nothing lurks here",
    429: "Not so fast",
    500: "Something broke loose",
}


class Removed(Unknown):
    """The 404 for someone who knew of the page until a GM removed them."""

    def __init__(self) -> None:
        super().__init__("campaign")
        self.message = "A GM removed you from this campaign. Only a new invitation lets you back."


def say_no(request: HttpRequest, status: int, reason: str | Refusal) -> HttpResponse:
    error = Error.of(reason) if isinstance(reason, Refusal) else Error(CODES[status], reason)
    if request.path.startswith("/api/") or request.headers.get("HX-Request"):
        return JsonResponse(vars(error), status=status)
    heading = "You were removed" if isinstance(reason, Removed) else HEADINGS.get(status)
    context = {"status": status, "heading": heading or "That did not work"}
    # Rendered without the request, because loading `request.user` may be what failed.
    return HttpResponse(render_to_string("error.html", context | {"error": error}), status=status)


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # htmx would follow `login_required`'s redirect, and swap the sign-in page into this one.
        if request.headers.get("HX-Request") and _leads_to_sign_in(response):
            return say_no(request, 403, SIGNED_OUT)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        response = say_no(request, status_of(error), error)
        if isinstance(error, TooFast):
            response["Retry-After"] = error.seconds
        return response


def _leads_to_sign_in(response: HttpResponse) -> bool:
    location = response.get("Location", "")
    return bool(location) and location.startswith(resolve_url(settings.LOGIN_URL))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return say_no(request, 413, "That is more than the site takes in one request.")
    return say_no(request, 400, "The site could not understand that request.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return say_no(request, 403, "You are not allowed to do that.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return say_no(request, 403, "This page is out of date, or cookies are off. Reload and retry.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return say_no(request, 404, "There is nothing at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    return say_no(request, 500, "The site failed. Its host can find the cause in the log.")
