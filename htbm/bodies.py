"""Refuses a request that is too large before reading it, and takes one sent in chunks."""

import json

from campaigns.api.routing import MEGABYTE
from campaigns.errors import Error
from campaigns.live.asgi import Application, Message, Receive, Send

MAX_UPLOAD = 16 * MEGABYTE
MAX_ARCHIVE = 128 * MEGABYTE


def limited(application: Application) -> Application:
    async def guard(scope: Message, receive: Receive, send: Send) -> None:
        limit = MAX_ARCHIVE if scope["path"].endswith("/campaigns/import/") else MAX_UPLOAD
        headers = dict(scope["headers"])
        length = int(headers.get(b"content-length", 0))
        if b"transfer-encoding" in headers:  # Django reads only as far as a stated length.
            body = await _read(receive, limit)
            length, receive = len(body), _replay(body)
            scope["headers"].append((b"content-length", b"%d" % length))
        if length > limit:
            await _refuse(send, limit)
        else:
            await application(scope, receive, send)

    return guard


async def _read(receive: Receive, limit: int) -> bytearray:
    body, more = bytearray(), True
    while more and len(body) <= limit:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return body


def _replay(body: bytearray) -> Receive:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return receive


async def _refuse(send: Send, limit: int) -> None:
    error = Error("too_large", f"This request can be at most {limit // MEGABYTE} MB.")
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps(vars(error)).encode()})
