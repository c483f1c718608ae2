"""Gives the API's refusals, and Django REST framework's own, the one error shape."""

from typing import Any

from django.core.exceptions import TooManyFieldsSent
from rest_framework.exceptions import APIException, NotAuthenticated
from rest_framework.response import Response
from rest_framework.views import exception_handler

from campaigns.errors import CODES, Error, status_of
from dice.refusals import Invalid, Refusal, TooFast

NO_TOKEN = "This needs a token. Send it as the header “Authorization: Bearer TOKEN”."


def refuse(refusal: Refusal, current: dict[str, Any] | None = None) -> Response:
    headers = {"Retry-After": str(refusal.seconds)} if isinstance(refusal, TooFast) else None
    return Response(vars(Error.of(refusal, current)), status=status_of(refusal), headers=headers)


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        return refuse(error)
    if isinstance(error, TooManyFieldsSent):
        return refuse(Invalid("The address has too many parameters."))
    response = exception_handler(error, context)
    if response and isinstance(error, APIException):
        code = CODES.get(error.status_code, error.default_code)
        message = NO_TOKEN if isinstance(error, NotAuthenticated) else str(error.detail)
        response.data = vars(Error(code, message))
    return response
