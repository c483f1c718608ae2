"""Carries the word that a campaign changed, after commit. The event table says how."""

import asyncio
import logging
from collections.abc import Callable

import psycopg
from django.db import connection, transaction

CHANNEL = "htbm_news"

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
    options = connection.get_connection_params()
    del options["cursor_factory"]  # Django's cursor is not for an async connection.
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**options, autocommit=True) as line:
                await line.execute(f"LISTEN {CHANNEL}")
                wake_all()  # Whatever was announced while nobody listened is gone.
                async for notice in line.notifies():
                    wake(int(notice.payload))
        except psycopg.OperationalError as error:
            logger.warning("Lost the database's news, and will try again: %s", error)
            await asyncio.sleep(1)
