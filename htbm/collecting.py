"""Collects garbage between jobs, so that no tap is paused for it."""

import asyncio
import gc
from itertools import cycle

from campaigns.live.work_queue import Priority, WorkQueue

EVERY_SECONDS = 0.5
# A full collection scans the cached state of every open page, and pauses all requests meanwhile.
YOUNG_BETWEEN_FULL = 1200
# Python still collects by itself, if a job makes this much garbage between two of ours.
THRESHOLDS = (10_000, 4, 100)


async def collect_garbage(queue: WorkQueue) -> None:
    """Until cancelled."""
    for generation in cycle([1] * YOUNG_BETWEEN_FULL + [2]):
        await asyncio.sleep(EVERY_SECONDS)
        async with queue.slot(Priority.BACKGROUND):
            gc.collect(generation)
