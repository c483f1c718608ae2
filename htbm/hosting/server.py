"""Runs uvicorn on a socket that is already bound. It imports nothing of Django."""

import os
import sys
from collections.abc import Sequence
from socket import socket
from typing import NoReturn

import uvicorn
from uvicorn.supervisors import Multiprocess


def serve_alone(listener: socket, proxies: Sequence[str]) -> None:
    uvicorn.Server(_config(1, proxies)).run([listener])


def become_supervisor(listener: socket, workers: int, proxies: Sequence[str]) -> NoReturn:
    """Start this process afresh, since watching workers needs none of the site's 100 MB."""
    listener.set_inheritable(True)
    command = [sys.executable, "-Pm", __name__, str(listener.fileno()), str(workers), *proxies]
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # Or glibc keeps a heap for every thread.
    os.execv(sys.executable, command)


def _config(workers: int, proxies: Sequence[str]) -> uvicorn.Config:
    return uvicorn.Config(
        "htbm.asgi:application",
        factory=True,
        workers=workers,
        forwarded_allow_ips=list(proxies),
        access_log=False,
        log_config=None,
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=65,  # Longer than the pause between one person's taps.
        timeout_graceful_shutdown=1,
        timeout_worker_healthcheck=30,
    )


if __name__ == "__main__":
    fileno, count, *trusted = sys.argv[1:]
    Multiprocess(_config(int(count), trusted), [socket(fileno=int(fileno))]).run()
