"""One of several server processes, as the supervisor starts it."""

import os
import signal
import sys
from functools import partial
from socket import socket

from htbm.hosting.gathering import Gathering
from htbm.wsgi_pool import THREAD_POOL

# REST framework and uvicorn import these wherever they are installed, for features that a worker
# never uses. Together they would take 7 MB.
UNUSED_PACKAGES = ("pygments", "requests", "watchfiles")


async def send_heartbeat(pipe: int) -> None:
    """From the event loop, by way of a view's thread, so that it stops if either is stuck."""
    THREAD_POOL.submit(_write, pipe)


def _write(pipe: int) -> None:
    try:
        os.write(pipe, b".")
    except BrokenPipeError:  # The supervisor was killed. Free the port for the next one.
        os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    for name in UNUSED_PACKAGES:
        sys.modules[name] = None  # type: ignore[assignment]  # Its import now raises ImportError.
    from htbm.asgi import application
    from htbm.hosting.server import serve

    number, workers, fileno, *proxies, heartbeats = sys.argv[1:]
    serve(
        socket(fileno=int(fileno)),
        proxies,
        partial(send_heartbeat, int(heartbeats)),
        lambda: Gathering(application(), int(number), int(workers)),
    )
