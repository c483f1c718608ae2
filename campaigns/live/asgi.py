"""Sends a stream after its view has returned, so that it holds no thread or database connection."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, Coroutine, MutableMapping
from contextlib import suppress
from functools import partial
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse

from campaigns.live.feeds import Feed
from campaigns.live.hub import Hub, Stream
from campaigns.live.quota import StreamQuota
from campaigns.live.work_queue import WorkQueue

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]
Background = Callable[[], Coroutine[None, None, None]]

PATIENCE_SECONDS = 20  # How long a send may wait for a client that has stopped reading.


def hand_off(request: HttpRequest, feed: Feed) -> StreamingHttpResponse:
    """What a view returns once it has authorised a stream. `Streaming` then sends the body."""
    if scope := request.META.get("asgi.scope"):  # Django's test client has none.
        scope["stream_quota"].take(feed.owner)
        scope["feed"] = feed
    headers = {
        "Cache-Control": "no-store",
        "Content-Encoding": "identity",  # Stops GZipMiddleware from labelling the body as gzip.
        "X-Accel-Buffering": "no",
    }
    return StreamingHttpResponse((), content_type="text/event-stream", headers=headers)


async def _pass_on(frames: bytes | None, send: Send) -> bool:
    """Send the frames, and return whether the stream continues.

    A variable in the caller's loop would keep the last frames in memory while it waits for more.
    """
    if frames is not None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await send({"type": "http.response.body", "body": frames, "more_body": True})
    return frames is not None


class Streaming:
    def __init__(self, application: Application, queue: WorkQueue, *background: Background) -> None:
        """Each of `background` runs for as long as the server does."""
        self.application = application
        self.background = background
        self.hub = Hub(queue)
        self.quota = StreamQuota()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)

        async def send_unless_streaming(message: Message) -> None:
            if "feed" not in scope or message["type"] == "http.response.start":
                await send(message)

        scope["stream_quota"] = self.quota
        try:
            await self.application(scope, receive, send_unless_streaming)
            if "feed" in scope:
                await self._stream(self.hub.join(scope["feed"]), receive, send)
        finally:
            if "feed" in scope:
                self.quota.release(scope["feed"].owner)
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
        running = [asyncio.create_task(run()) for run in (self.hub.run, *self.background)]
        if threading.current_thread() is threading.main_thread():
            # uvicorn sends the lifespan's shutdown only once every response has ended, so the
            # streams must be closed on the signal itself.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, partial(self._on_signal, signal.getsignal(number)))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for task in running:
            task.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    def _on_signal(self, servers_handler: Any, *arguments: object) -> None:
        asyncio.get_running_loop().call_soon_threadsafe(self.hub.close)
        servers_handler(*arguments)
