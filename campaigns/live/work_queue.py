"""Runs one process's short jobs one after another, the most urgent first.

Python runs one thread at a time, so two taps that overlap would both finish late. The queue only
ever delays a job, and never for long: one that has waited its limit runs beside the others.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from enum import IntEnum
from operator import itemgetter


class Priority(IntEnum):
    """A redraw comes before a tap, because it finishes an earlier one."""

    REDRAW = 1
    TAP = 2
    BACKGROUND = 3


LONGEST_WAIT_SECONDS = {Priority.REDRAW: 0.15, Priority.TAP: 0.15, Priority.BACKGROUND: 1.0}
# A job that takes longer, such as one that waits for a lock, goes on while the next one starts.
LONGEST_SLOT_SECONDS = 0.1


class WorkQueue:
    """For use on one event loop. A job's ticket is set when the job may start."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, Priority] = {}
        self._running: asyncio.Event | None = None

    @asynccontextmanager
    async def slot(self, priority: Priority) -> AsyncIterator[None]:
        ticket = asyncio.Event()
        self._waiting[ticket] = priority
        try:
            self._start_next()
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_SECONDS[priority]):
                    await ticket.wait()
            self._waiting.pop(ticket, None)
            yield
        finally:
            self._finish(ticket)

    def _start_next(self) -> None:
        if self._waiting and self._running is None:
            ticket, _ = min(self._waiting.items(), key=itemgetter(1))  # Of equals, the earliest.
            del self._waiting[ticket]
            self._running = ticket
            ticket.set()
            asyncio.get_running_loop().call_later(LONGEST_SLOT_SECONDS, self._finish, ticket)

    def _finish(self, ticket: asyncio.Event) -> None:
        self._waiting.pop(ticket, None)
        if self._running is ticket:
            self._running = None
            self._start_next()
