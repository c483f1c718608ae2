"""Keeps a worker running on each of several sockets. uvicorn's own gives them all the same one."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from socket import socket
from typing import NoReturn

PYTHON = (sys.executable, "-Pm")


def become_supervisor(listeners: Sequence[socket], proxies: Sequence[str]) -> NoReturn:
    """Start this process afresh, since watching workers needs none of the site's 100 MB."""
    for listener in listeners:
        listener.set_inheritable(True)
    filenos = ",".join(str(listener.fileno()) for listener in listeners)
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # Or glibc keeps a heap for every thread.
    os.execv(sys.executable, [*PYTHON, __name__, filenos, *proxies])


def supervise(filenos: Sequence[int], proxies: Sequence[str]) -> None:
    """While a worker is being replaced, its socket stays open, and its requests wait."""

    def start(fileno: int) -> subprocess.Popen[bytes]:
        command = [*PYTHON, "htbm.hosting.server", str(fileno), *proxies]
        return subprocess.Popen(command, pass_fds=[fileno])

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[subprocess.Popen[bytes]] = []
    with suppress(KeyboardInterrupt):
        workers += map(start, filenos)
        while True:
            time.sleep(1)
            for place, worker in enumerate(workers):
                if (status := worker.poll()) is not None:
                    print(f"A worker ended with status {status}. Starting another.", flush=True)
                    workers[place] = start(filenos[place])
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.wait()


if __name__ == "__main__":
    listed, *trusted = sys.argv[1:]
    supervise([int(fileno) for fileno in listed.split(",")], trusted)
