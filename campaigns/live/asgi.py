"""Streams after Django has finished, so that an open stream holds no thread or connection."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from functools import partial
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse

from campaigns.live.feeds import Feed
from campaigns.live.hub import Hub, Stream

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

PATIENCE_SECONDS = 20  # For a client that has stopped reading.


def hand_off(request: HttpRequest, feed: Feed) -> StreamingHttpResponse:
    """A view that has authorised a stream returns this. `Streaming` keeps the response open."""
    request.META.get("asgi.scope", {})["feed"] = feed
    headers = {
        "Cache-Control": "no-store",
        "Content-Encoding": "identity",  # Or GZipMiddleware would claim it.
        "X-Accel-Buffering": "no",
    }
    return StreamingHttpResponse((), content_type="text/event-stream", headers=headers)


async def _pass_on(frames: bytes | None, send: Send) -> bool:
    """Whether the stream goes on. Apart from its loop, which would keep the frames as it waits."""
    if frames is not None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await send({"type": "http.response.body", "body": frames, "more_body": True})
    return frames is not None


class Streaming:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.hub = Hub()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)

        async def send_unless_streaming(message: Message) -> None:
            if "feed" not in scope or message["type"] == "http.response.start":
                await send(message)

        await self.application(scope, receive, send_unless_streaming)
        if "feed" in scope:
            await self._stream(self.hub.join(scope["feed"]), receive, send)
        return None

    async def _stream(self, stream: Stream, receive: Receive, send: Send) -> None:
        async def end_on_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            stream.queue.put_nowait(None)

        watching = asyncio.create_task(end_on_disconnect())
        try:
            with suppress(TimeoutError):
                while await _pass_on(await stream.queue.get(), send):
                    if stream.queue.empty():
                        self.hub.drained(stream)
                await send({"type": "http.response.body"})
        finally:
            watching.cancel()
            self.hub.leave(stream)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        running = asyncio.create_task(self.hub.run())
        if threading.current_thread() is threading.main_thread():
            # The server waits for open responses before it reports a shutdown, so hear it first.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, partial(self._on_signal, signal.getsignal(number)))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        running.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    def _on_signal(self, servers_handler: Any, *arguments: object) -> None:
        asyncio.get_running_loop().call_soon_threadsafe(self.hub.close)
        servers_handler(*arguments)
