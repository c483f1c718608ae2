"""Delivers webhooks in the background of each worker. No tap waits for it, or tells it anything.

It has one thread for the database. Requests run on the event loop, so that a receiver which hangs
holds no thread and delays no other webhook.
"""

import asyncio
import logging
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections

from campaigns.live.redraws import DATABASE_AWAY
from campaigns.live.work_queue import Priority, WorkQueue
from campaigns.models import Webhook
from campaigns.webhooks import outbox

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

POLL_SECONDS = 1.0
MOST_AT_ONCE = 100

logger = logging.getLogger(__name__)


class Courier:
    def __init__(self, queue: WorkQueue) -> None:
        self._queue = queue
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="webhooks")
        self._under_way: set[int] = set()

    async def run(self) -> None:
        """Deliver until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                # Uneven, since workers that kept in step would all race for the same webhooks.
                await asyncio.sleep(POLL_SECONDS * random.uniform(0.5, 1.5))
                with _surviving():
                    room = MOST_AT_ONCE - len(self._under_way)
                    for webhook in await self._on_thread(outbox.due, room):
                        if webhook.pk not in self._under_way:
                            self._under_way.add(webhook.pk)
                            tasks.create_task(self.deliver(webhook))

    async def deliver(self, webhook: Webhook) -> None:
        """Send one batch of a webhook's messages, in order, as far as the first that must wait."""
        with _surviving():
            if batch := await self._on_thread(outbox.take, webhook):
                # Only now, so that a site with no webhook spends no memory on an HTTP client.
                sending = await self._on_thread(import_module, "campaigns.webhooks.sending")
                goes_on = True
                while goes_on:
                    outcome = await sending.send(batch.webhook, batch.messages[0])
                    goes_on = await self._on_thread(outbox.record, batch, outcome)
        self._under_way.discard(webhook.pk)

    async def _on_thread(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        def run() -> T:
            try:
                return work(*arguments)
            finally:
                close_old_connections()

        async with self._queue.slot(Priority.BACKGROUND):
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)


@contextmanager
def _surviving() -> Iterator[None]:
    """Whatever was under way is taken up again when its lease ends."""
    try:
        yield
    except DATABASE_AWAY as error:
        logger.info("Webhooks are waiting for the database: %s", error)
    except Exception:
        logger.exception("A webhook's delivery broke off, and will be tried again.")
