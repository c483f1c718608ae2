"""Runs Django as WSGI, on a fixed pool of threads.

Django's own ASGI handler starts a thread and a database connection for each request. Every view
here is synchronous, so a pool is both faster and bounded.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import Any

from a2wsgi.wsgi import WSGIResponder

from campaigns.live.work_queue import Priority, WorkQueue

THREAD_POOL = ThreadPoolExecutor(8, thread_name_prefix="view")
# The short requests that busy tables make, by the first part of their path. Others start at once.
QUEUED = {"do": Priority.TAP, "waiting": Priority.BACKGROUND}


class Responder(WSGIResponder):
    """Queues a response without limit, so that a thread waits for neither a client nor the loop."""

    def __init__(self, wsgi: Any) -> None:
        super().__init__(wsgi, THREAD_POOL, send_queue_size=0)

    def send(self, message: Any) -> None:
        self.loop.call_soon_threadsafe(self.send_queue.put_nowait, message)


def priority_of(path: str) -> Priority | None:
    return QUEUED.get(path.removeprefix("/").partition("/")[0])


def on_the_pool(wsgi: Any, queue: WorkQueue) -> Any:
    """An ASGI application, for HTTP requests only."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        priority = priority_of(scope["path"])
        async with queue.slot(priority) if priority else nullcontext():
            await Responder(wsgi)(scope, receive, send)

    return application
