"""Two hundred tables on PostgreSQL and two workers, each acting every fifteen seconds.

Every table has a Discord webhook, which points at a stand-in on loopback.
"""

import asyncio
import random
import resource
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psycopg

from benchmarks.rig import postgres
from benchmarks.rig.browsers import Table
from benchmarks.rig.client import p95
from benchmarks.rig.floor import floor_site, in_floors
from benchmarks.rig.processes import family
from benchmarks.rig.receiver import receiving
from benchmarks.rig.routine import Fight
from benchmarks.rig.site import Server, Site

TABLES, FEW = 200, 20
EVERY_SECONDS = 15
ROUNDS = 6
FLOORS = 3000  # About 20 seconds of them, since the floor drifts from one second to the next.


async def play(tables: list[Table], rounds: int) -> list[float]:
    """Each table taps once a round, at a moment of its own. An error or a missed update raises."""
    chance = random.Random(0)

    async def keep_playing(table: Table) -> list[float]:
        clock = asyncio.get_running_loop().time
        first, seconds = clock() + chance.uniform(0, EVERY_SECONDS), []
        async with asyncio.TaskGroup() as tasks:
            reports = tasks.create_task(table.keep_reporting(chance.uniform(0, EVERY_SECONDS)))
            for round_ in range(rounds):
                await asyncio.sleep(first + round_ * EVERY_SECONDS - clock())
                seconds.append(await table.tap())
            reports.cancel()
        return seconds

    return [each for times in await asyncio.gather(*map(keep_playing, tables)) for each in times]


def footprint(server: Server, database_url: str) -> str:
    processes = family(server.process.pid)
    megabytes = sum(process.memory_info().rss for process in processes) / 1e6
    threads = sum(process.num_threads() for process in processes)
    with psycopg.connect(database_url) as database:
        others = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
        connections = database.execute(others).rowcount - 1
    return f"{megabytes:.0f} MB (400), {threads} threads, {connections} database connections"


async def measure(
    server: Server, url: str, fights: list[Fight], floor: Callable[[], float]
) -> None:
    tables = [Table(server.port, each) for each in fights]
    async with AsyncExitStack() as stack:
        for newcomers, open_tables in ((tables[:FEW], FEW), (tables[FEW:], TABLES)):
            for number, table in enumerate(newcomers):
                await table.sit_down(stack)
                for _ in range(1 + number % 10):  # Or every table would be at the same step.
                    await table.tap()
            print(f"{open_tables} tables, {open_tables * 6:,} streams: {footprint(server, url)}")
            is_timed = open_tables == TABLES
            floors = [floor() for _ in range(FLOORS if is_timed else 0)]  # Load would raise it.
            seconds = await play(tables[:open_tables], ROUNDS if is_timed else 1)
            print(f"  After play: {footprint(server, url)}")
    print(f"{len(seconds):,} taps, each seen on six screens, with no error")
    print(f"Median: {in_floors(median(seconds), median(floors))}")
    print(f"p95: {in_floors(p95(seconds), median(floors))} (25)")


def main() -> None:
    if not postgres.programs():
        return print("The crowd needs PostgreSQL's server programs, and was skipped.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    with (
        TemporaryDirectory(prefix="htbm-crowd-") as folder,
        postgres.cluster() as cluster,
        receiving() as discord,
    ):
        url = cluster.create("crowd")
        site = Site(Path(folder), DATABASE_URL=url, HTBM_WEBHOOK_NETWORKS="127.0.0.1")
        site.enter()
        from django.db import connection

        from benchmarks.rig.campaigns import connect_discord, new_table

        print(f"Seating {TABLES} tables, which takes a few minutes.")
        fights = [new_table() for _ in range(TABLES)]
        for fight in fights:
            connect_discord(fight, discord.url)
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        with site.serving("--workers", "2") as server, floor_site(cluster.create("floor")) as floor:
            asyncio.run(measure(server, url, fights, floor))
        print(f"The stand-in took {len(discord.accepted)} of {len(discord.requests)} messages")
        if "Traceback" in (log := server.log.read_text()):
            raise RuntimeError(log)
    return None
