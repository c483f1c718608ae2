"""The order in which a worker runs its short jobs."""

import asyncio
from contextlib import suppress

import pytest
from django.urls import reverse

from campaigns.live import work_queue
from campaigns.live.work_queue import Priority, WorkQueue
from htbm import collecting
from htbm.wsgi_pool import priority_of
from tests.hosting.conftest import in_own_loop

NEVER = 3600


@pytest.fixture(autouse=True)
def _no_limits(monkeypatch):
    monkeypatch.setattr(work_queue, "LONGEST_WAIT_SECONDS", dict.fromkeys(Priority, NEVER))
    monkeypatch.setattr(work_queue, "LONGEST_SLOT_SECONDS", NEVER)


class Jobs:
    """Jobs that run until they are told to end."""

    def __init__(self):
        self.queue, self.started, self.tasks, self.ends = WorkQueue(), [], {}, {}

    async def add(self, name, priority=Priority.TAP):
        async def job():
            async with self.queue.slot(priority):
                self.started.append(name)
                await self.ends[name]

        self.ends[name] = asyncio.Future()
        self.tasks[name] = asyncio.create_task(job())
        await self.settle()

    async def end(self, name):
        self.ends[name].set_result(None)
        await self.settle()

    async def settle(self):
        for _ in range(20):
            await asyncio.sleep(0)


def test_jobs_run_one_at_a_time_by_priority_and_then_by_age():
    async def play():
        jobs = Jobs()
        await jobs.add("running")
        await jobs.add("poll", Priority.BACKGROUND)
        await jobs.add("first tap")
        await jobs.add("second tap")
        await jobs.add("redraw", Priority.REDRAW)
        for count in range(1, 6):
            assert len(jobs.started) == count
            await jobs.end(jobs.started[-1])
        return jobs.started

    assert in_own_loop(play()) == ["running", "redraw", "first tap", "second tap", "poll"]


def test_a_job_that_fails_or_is_cancelled_holds_nobody_up():
    async def play():
        jobs = Jobs()
        for name in ("fails", "leaves while waiting", "leaves while running", "last"):
            await jobs.add(name)
        jobs.tasks["leaves while waiting"].cancel()
        jobs.ends["fails"].set_exception(ValueError())
        with suppress(ValueError):
            await jobs.tasks["fails"]
        await jobs.settle()
        jobs.tasks["leaves while running"].cancel()
        await jobs.settle()
        return jobs.started

    assert in_own_loop(play()) == ["fails", "leaves while running", "last"]


def test_a_slow_job_goes_on_while_the_next_starts(monkeypatch):
    async def play():
        jobs = Jobs()
        monkeypatch.setattr(work_queue, "LONGEST_SLOT_SECONDS", 0)
        await jobs.add("slow")
        monkeypatch.setattr(work_queue, "LONGEST_SLOT_SECONDS", NEVER)
        await jobs.add("next")
        await jobs.add("third")
        await jobs.end("slow")  # The slot is no longer its own to pass on.
        return jobs.started

    assert in_own_loop(play()) == ["slow", "next"]


def test_a_job_that_has_waited_its_limit_runs_beside_the_others():
    work_queue.LONGEST_WAIT_SECONDS[Priority.BACKGROUND] = 0

    async def play():
        jobs = Jobs()
        await jobs.add("running")
        await jobs.add("poll", Priority.BACKGROUND)
        await jobs.add("tap")
        assert jobs.started == ["running", "poll"]
        await jobs.end("running")
        return jobs.started

    assert in_own_loop(play()) == ["running", "poll", "tap"]


def test_garbage_is_collected_only_between_jobs(monkeypatch):
    collected = []
    monkeypatch.setattr(collecting, "EVERY_SECONDS", 0)
    monkeypatch.setattr(collecting.gc, "collect", collected.append)

    async def play():
        jobs = Jobs()
        await jobs.add("tap")
        collector = asyncio.create_task(collecting.collect_garbage(jobs.queue))
        await jobs.settle()
        assert collected == []
        await jobs.end("tap")
        collector.cancel()

    in_own_loop(play())
    assert set(collected) == {1}


def test_only_taps_and_polls_are_queued():
    assert priority_of(reverse("do", args=["undo"])) is Priority.TAP
    assert priority_of(reverse("waiting")) is Priority.BACKGROUND
    assert priority_of(reverse("table", args=[1])) is None
