"""Runs Django as WSGI, on a fixed pool of threads.

Django's own ASGI handler starts a thread and a database connection for each request. Every view
here is synchronous, so a pool is both faster and bounded.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from a2wsgi.wsgi import WSGIResponder

THREAD_POOL = ThreadPoolExecutor(8, thread_name_prefix="view")


class Responder(WSGIResponder):
    """Queues a response without limit, so that a thread waits for neither a client nor the loop."""

    def __init__(self, wsgi: Any) -> None:
        super().__init__(wsgi, THREAD_POOL, send_queue_size=0)

    def send(self, message: Any) -> None:
        self.loop.call_soon_threadsafe(self.send_queue.put_nowait, message)


def on_the_pool(wsgi: Any) -> Any:
    """An ASGI application, for HTTP requests only."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await Responder(wsgi)(scope, receive, send)

    return application
