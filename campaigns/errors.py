"""The one shape of every error."""

from dataclasses import dataclass
from typing import Any

from dice.refusals import Forbidden, Invalid, Refusal, TooFast, TooLarge, Unknown

STATUSES = {Invalid: 400, Forbidden: 403, Unknown: 404, TooLarge: 413, TooFast: 429, Refusal: 409}
CODES = {
    400: "invalid",
    401: "unauthenticated",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    429: "too_many_requests",
    500: "server_error",
}


@dataclass(frozen=True)
class Error:
    """`code` is stable, `message` is for a person, and `field` is the input at fault.

    On a 409, `overridable` tells a GM that `"override": true` would go through, and `current`
    is the subject of the request as it stands.
    """

    code: str
    message: str
    field: str | None = None
    overridable: bool = False
    current: dict[str, Any] | None = None

    @classmethod
    def of(cls, refusal: Refusal, current: dict[str, Any] | None = None) -> "Error":
        return cls(refusal.code, refusal.message, refusal.field, refusal.overridable, current)


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in STATUSES.items() if isinstance(refusal, kind))
