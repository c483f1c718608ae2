"""Writes an import's rows without holding up the rest of the site, and all or nothing.

On PostgreSQL an import is one transaction, which blocks nobody. SQLite has one writer at a time,
so there it is many short ones. The campaign is marked `is_importing` and has no users until the
last of them, so nobody can see it half made. If the import fails, its rows are deleted. If the
process is killed, the next start or the next import deletes them.

Every commit leaves each foreign key valid, so a backup or a migration can run on a half import.
"""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from itertools import islice
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import F

from campaigns.models import Campaign, Row
from htbm.archive.sections import Section, sections

T = TypeVar("T")

BATCH = 250  # Rows in one transaction.


class Writer:
    """Writes one campaign's rows in batches, holding SQLite's write lock at most half the time."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._next_turn = 0.0
        self._postponed: list[tuple[Section, int, str, int]] = []

    def reserve_ids(self, section: Section, count: int) -> list[int]:
        """Ids in rising order that no other writer will be given."""
        table = section.model._meta.db_table
        with self._turn(), connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                sql = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
                cursor.execute(sql, [table, count])
                return [id_ for (id_,) in cursor.fetchall()]
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
            last = cursor.fetchone()[0] or 0
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + count])
            return list(range(last + 1, last + 1 + count))

    def insert(self, section: Section, rows: Iterable[Row]) -> None:
        """A reference to a row that is not yet written stays null until `link` is called."""
        for batch in _batches(rows):
            for row in batch:
                self._postpone_references(section, row)
            with self._turn():
                section.model._default_manager.bulk_create(batch)

    def link(self) -> None:
        for batch in _batches(self._postponed):
            with self._turn():
                for section, pk, column, target in batch:
                    section.model._default_manager.filter(pk=pk).update(**{column: target})

    def discard(self) -> None:
        """Delete the campaign by the steps that wrote it, in reverse."""
        for section in sections():
            for key in section.keys_pointing_ahead:
                rows = section.rows(self.campaign)
                last_behind = F("pk") if key.related_model is section.model else 0
                ahead = rows.filter(**{f"{key.attname}__gt": last_behind})
                for ids in _batches(list(ahead.values_list("pk", flat=True))):
                    with self._turn():
                        rows.filter(pk__in=ids).update(**{key.attname: None})
        for section in reversed(sections()):
            newest_first = section.rows(self.campaign).order_by("-pk").values_list("pk", flat=True)
            # Plain SQL, since the ORM would load every row to look for its dependants.
            sql = f"DELETE FROM {section.model._meta.db_table} WHERE campaign_id = %s AND id >= %s"
            for ids in _batches(list(newest_first)):
                with self._turn(), connection.cursor() as cursor:
                    cursor.execute(sql, [self.campaign.pk, ids[-1]])
        Campaign.objects.filter(pk=self.campaign.pk).delete()

    def _postpone_references(self, section: Section, row: Row) -> None:
        for key in section.keys_pointing_ahead:
            target = getattr(row, key.attname)
            if target and (key.related_model is not section.model or target > row.pk):
                self._postponed.append((section, row.pk, key.attname, target))
                setattr(row, key.attname, None)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """A transaction. SQLite has no queue: a waiting writer polls, and needs a gap to get in."""
        if connection.in_atomic_block:  # Nothing commits here, so a pause would help nobody.
            yield
            return
        time.sleep(max(self._next_turn - time.monotonic(), 0))
        with transaction.atomic():
            began = time.monotonic()
            yield
        ended = time.monotonic()
        self._next_turn = ended + (ended - began)


@contextmanager
def staging(**settings: Any) -> Iterator[Writer]:
    """Make a campaign, which is kept only if the block sets its `is_importing` to False."""
    discard_abandoned_imports()
    with _import_in_progress():
        writer = Writer(Campaign.objects.create(**settings, is_importing=True))
        try:
            with _savepoint():
                yield writer
        finally:
            if Campaign.objects.filter(pk=writer.campaign.pk, is_importing=True).exists():
                writer.discard()


def discard_abandoned_imports() -> None:
    """Delete what killed imports left."""
    for campaign in _abandoned():
        Writer(campaign).discard()


def _abandoned() -> list[Campaign]:
    unfinished = Campaign.objects.filter(is_importing=True)
    if not unfinished.exists():
        return []
    if connection.vendor != "sqlite":  # A running import is uncommitted, so it is not among these.
        return list(unfinished)
    with closing(_lock_file(timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:  # An import is running, and it may be any of these.
            return []
        return list(unfinished)


@contextmanager
def _import_in_progress() -> Iterator[None]:
    """On PostgreSQL, a transaction. On SQLite, a shared lock that says an import is running."""
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    with closing(_lock_file(timeout=20)) as lock:
        lock.execute("BEGIN")
        lock.execute("SELECT count(*) FROM sqlite_master")  # The first read takes the lock.
        yield


def _savepoint() -> AbstractContextManager[None]:
    """A failed statement breaks the transaction around it, if any, which the clean-up needs."""
    return transaction.atomic() if connection.in_atomic_block else nullcontext()


def _lock_file(timeout: float) -> sqlite3.Connection:
    """An empty database, used for its file locks: they work everywhere, and end with a process."""
    return sqlite3.connect(f"{connection.settings_dict['NAME']}-importing", timeout=timeout)


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch
