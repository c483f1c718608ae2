"""Runs uvicorn on a socket that is already bound. It imports nothing of Django."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from socket import socket

import uvicorn


def serve(listener: socket, proxies: Sequence[str]) -> None:
    config = uvicorn.Config(
        "htbm.asgi:application",
        factory=True,
        workers=1,
        forwarded_allow_ips=list(proxies),
        access_log=False,
        log_config=None,
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=65,  # Longer than the pause between one person's taps.
        timeout_graceful_shutdown=1,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":  # As one of several workers.
    fileno, *trusted = sys.argv[1:]
    serve(socket(fileno=int(fileno)), trusted)
