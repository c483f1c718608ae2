"""Tells every worker which campaign changed, after commit. Workers then read its events."""

import asyncio
import logging
from collections.abc import Callable

from django.db import connection, transaction

CHANNEL = "htbm_news"
RETRY_SECONDS = 0.25

logger = logging.getLogger(__name__)
_local_listeners: list[Callable[[int], object]] = []


def announce(campaign_id: int) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # PostgreSQL holds this back until the commit.
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_id)])
    else:
        transaction.on_commit(lambda: [listener(campaign_id) for listener in _local_listeners])


async def listen(wake: Callable[[int], None], wake_all: Callable[[], None]) -> None:
    """Call `wake` on this event loop for each announcement, until cancelled."""
    if connection.vendor == "postgresql":
        await _listen_to_postgresql(wake, wake_all)
    loop = asyncio.get_running_loop()
    _local_listeners.append(listener := lambda id_: loop.call_soon_threadsafe(wake, id_))
    try:
        await asyncio.Future()
    finally:
        _local_listeners.remove(listener)


async def _listen_to_postgresql(wake: Callable[[int], None], wake_all: Callable[[], None]) -> None:
    import psycopg  # Here, because a site on SQLite may have no libpq.

    options = connection.get_connection_params()
    del options["cursor_factory"]  # Django's cursor is not for an async connection.
    options.setdefault("keepalives_idle", 30)  # An idle connection cannot otherwise tell it is cut.
    lost = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**options, autocommit=True) as line:
                await line.execute(f"LISTEN {CHANNEL}")
                if lost:
                    # Replace the pool's dead connections at once, not one for each request.
                    await asyncio.to_thread(connection.pool.check)  # type: ignore[attr-defined]
                    logger.warning("The database is back.")
                    lost = False
                wake_all()  # Notifications sent while disconnected are lost.
                async for notice in line.notifies():
                    wake(int(notice.payload))
        except Exception as error:  # If this task ended, every open page would silently freeze.
            if not lost:
                unexpected = not isinstance(error, psycopg.OperationalError)
                message = "Lost the database, and will keep trying: %s"
                logger.warning(message, error, exc_info=unexpected)
            lost = True
            await asyncio.sleep(RETRY_SECONDS)
