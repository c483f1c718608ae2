"""The supervisor's decisions, a tick at a time, over workers that are one line of shell."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from htbm.hosting import supervisor, worker
from htbm.hosting.obstacles import Obstacle
from htbm.hosting.supervisor import HUNG_AFTER, STABLE_AFTER, Worker
from tests.hosting.conftest import in_own_loop, posix_only

pytestmark = posix_only

CRASHES = ["sh", "-c", "exit 3"]
WAITS = ["sh", "-c", "exec sleep 600"]


def tick(watched, times, *, beating):
    for _ in range(times):
        if beating:
            os.write(int(watched.process.args[-1]), b".")
        watched.tick()


def ticks_until_replaced(watched):
    """Counted from the tick that finds the process ended."""
    ended, ticks = watched.process, 0
    ended.wait()
    watched.tick()
    while watched.process is ended:
        watched.tick()
        ticks += 1
    return ticks


def test_a_worker_that_keeps_failing_is_retried_ever_later_and_then_stops_the_server(capsys):
    with closing(Worker(CRASHES)) as watched:
        assert [ticks_until_replaced(watched) for _ in range(4)] == [1, 2, 4, 8]
        with pytest.raises(Obstacle, match="failed 5 times in a row"):
            ticks_until_replaced(watched)
    assert "A worker ended with status 3. Starting another in 8 s." in capsys.readouterr().out


def test_a_worker_that_lasted_wipes_out_earlier_failures():
    with closing(Worker(WAITS)) as watched:
        waits = []
        for lasts in 0, 0, 0, STABLE_AFTER, 0:
            tick(watched, lasts, beating=True)
            watched.process.kill()
            waits.append(ticks_until_replaced(watched))
    assert waits == [1, 2, 4, 1, 1]


def test_a_worker_is_killed_only_once_its_heartbeats_stop(capsys):
    with closing(Worker(WAITS)) as watched:
        first = watched.process
        tick(watched, 2 * HUNG_AFTER, beating=True)
        tick(watched, HUNG_AFTER - 1, beating=False)
        assert first.poll() is None
        tick(watched, 2, beating=False)
        assert (first.poll(), watched.process.poll()) == (-signal.SIGKILL, None)
    assert "A worker answered nothing for 60 seconds" in capsys.readouterr().out


def test_a_hung_worker_does_not_hold_up_stopping(monkeypatch):
    monkeypatch.setattr(supervisor, "STOP_SECONDS", 0)
    with closing(Worker(WAITS)) as watched:
        watched.process.send_signal(signal.SIGSTOP)
        os.waitpid(watched.process.pid, os.WUNTRACED)
    assert watched.process.poll() in (-signal.SIGKILL, -signal.SIGTERM)


def test_a_worker_whose_threads_are_all_stuck_sends_no_heartbeat(monkeypatch):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    stuck = threading.Event()
    with os.fdopen(reading, "rb", 0) as heartbeats, os.fdopen(writing, "wb"):
        with ThreadPoolExecutor(1) as threads:
            monkeypatch.setattr(worker, "THREAD_POOL", threads)
            threads.submit(stuck.wait, 60)
            in_own_loop(worker.send_heartbeat(writing))
            while_stuck = heartbeats.read(1)
            stuck.set()
        assert (while_stuck, heartbeats.read(1)) == (None, b".")
