"""One table on SQLite: a tap, a builder click and the dashboard, in a new and an old campaign."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rig.browsers import Table, until_seen
from benchmarks.rig.client import p95, timed
from benchmarks.rig.floor import floor_site, in_floors
from benchmarks.rig.routine import GM, Tap
from benchmarks.rig.site import Site

OLD = 100_000
WARM_UP, RUNS = 50, 400

Measure = Callable[[], Awaitable[float]]
Prepare = Callable[[Table, AsyncExitStack], Awaitable[Measure]]
Summary = Callable[[Sequence[float]], float]


async def taps(table: Table, stack: AsyncExitStack) -> Measure:
    await table.sit_down(stack)
    return table.tap


async def clicks(table: Table, stack: AsyncExitStack) -> Measure:
    """An Aptitude steps down and up again, until the builder shows its new bill."""
    player, character, dice = table.browsers[1], table.fight.newcomer, cycle((4, 6))
    await stack.enter_async_context(player.showing(f"/characters/{character}/build/"))

    def click() -> Awaitable[float]:
        fields = {"character": character, "aptitude": "violence", "die": next(dice)}
        return until_seen(player, Tap(1, "set_aptitude", fields), [player])

    return click


async def dashboards(table: Table, stack: AsyncExitStack) -> Measure:
    """Play moves on before each load, so that no load is a repeat of the last."""
    await table.sit_down(stack)

    async def load() -> float:
        await table.tap()
        return timed(lambda: table.browsers[GM].client.send(table.path))

    return load


MEASURES: dict[str, tuple[Prepare, Summary, int]] = {
    "A tap until the sixth screen, p95": (taps, p95, 10),
    "A builder click, median": (clicks, median, 4),
    "The whole dashboard, median": (dashboards, median, 8),
}


async def compare(new: Table, old: Table, floor: Callable[[], float]) -> None:
    for name, (prepare, summary, target) in MEASURES.items():
        async with AsyncExitStack() as stack:
            in_new, in_old = await prepare(new, stack), await prepare(old, stack)
            # They take turns, so that a busy moment on the machine slows all three alike.
            runs = [(floor(), await in_new(), await in_old()) for _ in range(WARM_UP + RUNS)]
        floors, news, olds = zip(*runs[WARM_UP:], strict=True)
        unit, fresh, aged = median(floors), summary(news), summary(olds)
        print(f"{name}: {in_floors(fresh, unit)} ({target})")
        print(f"  After {OLD:,} events: {aged * 1e3:.1f} ms, {aged / fresh:.2f} times that (1.25)")


def main() -> None:
    with TemporaryDirectory(prefix="htbm-table-") as folder:
        site = Site(Path(folder))
        site.enter()
        from benchmarks.rig.campaigns import new_table, old_table

        new, old = new_table(), old_table(OLD)
        with site.serving() as server, floor_site() as floor:
            asyncio.run(compare(Table(server.port, new), Table(server.port, old), floor))
