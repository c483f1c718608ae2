"""Keeps a worker running on each of several sockets. uvicorn's own gives them all the same one."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from socket import socket
from typing import NoReturn

from htbm.hosting.obstacles import Obstacle

PYTHON = (sys.executable, "-Pm")
# These count ticks, one a second. Unlike a clock, ticks stop while the machine is suspended.
HUNG_AFTER = 60
STABLE_AFTER = 30
MAX_FAILURES = 5
STOP_SECONDS = 10


def become_supervisor(listeners: Sequence[socket], proxies: Sequence[str]) -> NoReturn:
    """Start this process afresh, since watching workers needs none of the site's 100 MB."""
    for listener in listeners:
        listener.set_inheritable(True)
    filenos = ",".join(str(listener.fileno()) for listener in listeners)
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
    # Otherwise glibc keeps a heap for each thread, and holds on to the room that large pages took.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(128 * 1024))
    os.execv(sys.executable, [*PYTHON, __name__, filenos, *proxies])


class Worker:
    """Runs `command`, and runs it again whenever it ends or stops sending heartbeats.

    A heartbeat is a byte written to the file descriptor in the command's last argument.
    """

    def __init__(self, command: Sequence[str], inherited: Sequence[int] = ()) -> None:
        self.command, self.inherited = command, inherited
        self.failures = 0  # Processes in a row that did not last until STABLE_AFTER.
        self.restart_in = 0
        self.age = self.last_heard = 0  # In ticks since the current process started.
        self._heartbeats, self._writing_end = os.pipe()
        os.set_blocking(self._heartbeats, False)
        self._start()

    def tick(self) -> None:
        if self.restart_in:
            self.restart_in -= 1
            if not self.restart_in:
                self._start()
            return
        self.age += 1
        with suppress(BlockingIOError):
            os.read(self._heartbeats, 4096)
            self.last_heard = self.age
        if (status := self.process.poll()) is not None:
            self._plan_restart(f"ended with status {status}")
        elif self.age - self.last_heard >= HUNG_AFTER:
            self.process.kill()
            self.process.wait()
            self._plan_restart(f"answered nothing for {HUNG_AFTER} seconds, and was killed")

    def close(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(STOP_SECONDS)
        self.process.kill()
        self.process.wait()
        os.close(self._heartbeats)
        os.close(self._writing_end)

    def _start(self) -> None:
        self.process = subprocess.Popen(
            [*self.command, str(self._writing_end)], pass_fds=[*self.inherited, self._writing_end]
        )
        self.age = self.last_heard = 0

    def _plan_restart(self, what_happened: str) -> None:
        self.failures = 0 if self.last_heard >= STABLE_AFTER else self.failures + 1
        if self.failures == MAX_FAILURES:
            # Its socket would go on accepting a share of the connections, and never answer them.
            raise Obstacle(
                f"A worker failed {MAX_FAILURES} times in a row, so HTBM has stopped",
                "Put right the error above, and start it again",
            )
        self.restart_in = 2 ** max(self.failures - 1, 0)
        print(f"A worker {what_happened}. Starting another in {self.restart_in} s.", flush=True)


def supervise(filenos: Sequence[int], proxies: Sequence[str]) -> None:
    """While a worker is being replaced, its socket stays open, and its requests wait."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        workers = []
        for number, fileno in enumerate(filenos):
            arguments = map(str, (number, len(filenos), fileno))
            command = [*PYTHON, "htbm.hosting.worker", *arguments, *proxies]
            workers.append(stack.enter_context(closing(Worker(command, [fileno]))))
        while True:
            time.sleep(1)
            for worker in workers:
                worker.tick()


if __name__ == "__main__":
    listed, *trusted = sys.argv[1:]
    try:
        supervise([int(fileno) for fileno in listed.split(",")], trusted)
    except Obstacle as obstacle:
        sys.exit(str(obstacle))
