"""Turns commands and queries into endpoints."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django.http import HttpResponse
from django.urls import URLPattern, path
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns import access
from campaigns.answers import PRESENTERS
from campaigns.api.access import HasToken
from campaigns.api.errors import refuse
from campaigns.api.handlers import (
    Arguments,
    CalculationHandler,
    CommandHandler,
    Handler,
    QueryHandler,
    UserHandler,
)
from campaigns.commands.command import Command
from campaigns.commands.receipts import once
from campaigns.documents import read_json
from campaigns.errors import status_of
from campaigns.inputs import MAX_ID
from campaigns.models import Campaign, Member, Token
from dice.refusals import Invalid, Refusal, TooLarge, Unknown

Callee = Handler | Command[..., Any] | Callable[..., object]

MEGABYTE = 1024 * 1024

public = Handler
personal = UserHandler
calculation = CalculationHandler


def route(pattern: str, *, body: str = "", megabytes: float = 2.5, **callees: Callee) -> URLPattern:
    """An endpoint. Each keyword is an HTTP method, and its value a command or a query.

    The pattern's parameters are arguments of those. `body` names the argument that takes
    the whole request body, if the body is not itself the arguments, and `megabytes` limits it.
    """
    handlers = {method: _handler(callee) for method, callee in callees.items()}
    is_public = all(handler.is_public for handler in handlers.values())
    attributes = {
        "handlers": handlers,
        "body": body,
        "megabytes": megabytes,
        "permission_classes": [] if is_public else [HasToken],
        **{method: Endpoint.read if method == "get" else Endpoint.write for method in handlers},
    }
    view: type[Endpoint] = type("Endpoint", (Endpoint,), attributes)
    return path(pattern, view.as_view())


def _handler(callee: Callee) -> Handler:
    if isinstance(callee, Handler):
        return callee
    return CommandHandler(callee) if isinstance(callee, Command) else QueryHandler(callee)


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class TokenView(APIView):
    """The base of every endpoint. A hand-written subclass adds `describe(path)` for OpenAPI."""

    permission_classes = [HasToken]
    content_negotiation_class = AlwaysJson

    @property
    def token(self) -> Token:
        assert isinstance(self.request.auth, Token)
        return self.request.auth

    def membership(self, campaign: int) -> Member:
        return access.membership(
            self.token.user, Campaign.named(campaign), only_in=self.token.campaign_id
        )


class Endpoint(TokenView):
    handlers: ClassVar[dict[str, Handler]]
    body: ClassVar[str]
    megabytes: ClassVar[float]

    def initial(self, request: Request, *args: Any, **ids: Any) -> None:
        super().initial(request, *args, **ids)
        for name, id_ in ids.items():
            if isinstance(id_, int) and not 0 < id_ <= MAX_ID:
                raise Unknown(name.replace("_", " "))

    def read(self, request: Request, **ids: Any) -> Response:
        handler = self.handlers["get"]
        with self._access_errors_first(handler, ids):
            arguments = handler.signature.from_form(request.query_params, **ids)
        return Response(self._dump(handler, handler.run(request.auth, arguments, False)))

    def write(self, request: Request, **ids: Any) -> HttpResponse:
        handler = self.handlers[str(request.method).lower()]
        with self._access_errors_first(handler, ids):
            data = self._data(request)
            fingerprint = json.dumps(data, sort_keys=True).encode()
            override = data.pop("override", False) if isinstance(handler, CommandHandler) else False
            if not isinstance(override, bool):
                raise Invalid("override: This should be true or false.", field="override")
            arguments = self._arguments(handler, data, ids)
        if handler.is_public:
            return self._as_json(handler, handler.run(None, arguments, False))
        token = self.token
        if isinstance(handler, CalculationHandler):
            return self._as_json(handler, handler.run(token, arguments, False))

        def work() -> tuple[Any, Any]:
            result = handler.run(token, arguments, override)
            return self._dump(handler, result), self._dump(handler, result, storing=True)

        try:
            answer = once(
                token.user, request._request, fingerprint, work, only_in=token.campaign_id
            )
        except Refusal as refusal:
            if status_of(refusal) != 409 or not isinstance(handler, CommandHandler):
                raise
            return refuse(refusal, self._current(token, handler, arguments))
        return Response(answer, status=204 if answer is None else 200)

    @contextmanager
    def _access_errors_first(self, handler: Handler, ids: Arguments) -> Iterator[None]:
        """If the input is invalid and the caller is not allowed either, answer 403 or 404."""
        try:
            yield
        except Invalid:
            if isinstance(handler, QueryHandler | CommandHandler):
                name = handler.signature.subject
                subject = handler.signature.hints[name].named(ids[name])
                viewer = access.membership(self.token.user, subject, only_in=self.token.campaign_id)
                access.admit(viewer, subject, handler.role)
            raise

    def _data(self, request: Request) -> dict[str, Any]:
        limit = int(self.megabytes * MEGABYTE)
        if len(content := request._request.read(limit + 1)) > limit:
            raise TooLarge(f"This request can be at most {self.megabytes} MB.")
        return read_json(content, "The body") if content else {}

    def _arguments(self, handler: Handler, data: Arguments, ids: Arguments) -> Arguments:
        if self.body:
            data = {self.body: data}
        if repeated := next((name for name in ids if name in data), None):
            raise Invalid(f"{repeated}: The address already says this.", field=repeated)
        try:
            return handler.signature.from_json(data | ids)
        except Invalid as fault:
            if self.body and fault.field:
                fault.field = fault.field.removeprefix(self.body).lstrip(".") or None
            raise

    def _dump(self, handler: Handler, result: object, *, storing: bool = False) -> Any:
        context = self._context(storing=storing)
        return handler.adapter.dump_python(result, mode="json", by_alias=True, context=context)

    def _as_json(self, handler: Handler, result: object) -> HttpResponse:
        """A calculation's answer can be large, and pydantic writes it faster than the renderer."""
        content = handler.adapter.dump_json(result, by_alias=True, context=self._context())
        return HttpResponse(content, content_type="application/json")

    def _context(self, *, storing: bool = False) -> dict[str, object]:
        """What an answer's serializers are given."""
        return {"request": self.request._request, "storing": storing}

    def _current(self, token: Token, handler: Handler, arguments: Arguments) -> Any:
        subject = arguments[handler.signature.subject]
        if type(subject) not in PRESENTERS:
            return None
        query = QueryHandler(PRESENTERS[type(subject)][1])
        return self._dump(query, query.run(token, {query.signature.subject: subject}, False))
