"""Exact odds beside icepool, each with its caches emptied before every run."""

import json
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, cycle, islice
from math import isclose
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import icepool

from benchmarks.rig.client import Client, timed
from benchmarks.rig.floor import floor_site
from benchmarks.rig.site import Site
from dice.rules import counting, odds
from dice.rules.ladder import D12, LADDER, Die

CONTESTS = [(4, 2), (6, 5), (10, 8), (20, 18)]
RUNS = 31
# Every size is present, so each cap is counted, and most dice have the most faces.
# No two are alike, so that a server's cache is no help.
HARDEST = [(*LADDER, *[D12] * 22, *rest) for rest in combinations_with_replacement(LADDER, 3)]


def cycling(count: int) -> tuple[Die, ...]:
    return tuple(islice(cycle(LADDER), count))


def icepool_success(action: tuple[Die, ...], reaction: tuple[Die, ...]) -> float:
    ours, theirs = (
        icepool.Pool([icepool.d(size.value).map({1: 0}) for size in pool]).highest(2).sum()
        for pool in (action, reaction)
    )
    return float((ours >= theirs).probability(True))


def forget() -> None:
    counting.count_totals.cache_clear()
    odds._odds.cache_clear()
    icepool.d.cache_clear()
    icepool.generator.pool.PoolSource._new_raw.cache_clear()
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)


def cold_seconds(*tasks: Callable[[], object]) -> list[float]:
    """Median processor time of each task. They take turns, so that noise falls on all alike."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(RUNS):
        for task, taken in zip(tasks, times, strict=True):
            forget()
            start = process_time()
            task()
            taken.append(process_time() - start)
    return [median(taken) for taken in times]


def cold_megabytes(task: Callable[[], object]) -> float:
    forget()
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def hardest_request_seconds() -> tuple[float, float]:
    """The medians of the floor and of the hardest request, taking turns."""
    with (
        TemporaryDirectory(prefix="htbm-dice-") as folder,
        Site(Path(folder)).serving() as server,
        floor_site() as floor,
    ):
        client = Client(server.port, {"Content-Type": "application/json"})

        def ask(pool: tuple[Die, ...]) -> float:
            body = json.dumps({"action": pool, "reaction": pool, "keep": 5})
            return timed(lambda: client.send("/api/v1/dice/odds/", body))

        for count in range(1, 10):
            ask(cycling(count))  # Warms the server's code, with other pools.
        floors, requests = zip(*((floor(), ask(pool)) for pool in HARDEST), strict=True)
    return median(floors), median(requests)


def main() -> None:
    print("Dice, times faster than icepool's success alone")
    print(f"{'Pools':<10}{'icepool':>10}{'Success (15)':>15}{'Report (3)':>13}")
    for ours, theirs in CONTESTS:
        pools = cycling(ours), cycling(theirs)
        # icepool's task lets a botch tie with a botch, and so differs by that sliver.
        assert isclose(icepool_success(*pools), odds.chance(*pools), abs_tol=1e-4)
        rival, success, report = cold_seconds(
            *(partial(task, *pools) for task in (icepool_success, odds.chance, odds.odds))
        )
        print(
            f"{f'{ours} v {theirs}':<10}{rival * 1000:>7.1f} ms"
            f"{rival / success:>15.1f}{rival / report:>13.1f}"
        )
    floor, request = hardest_request_seconds()
    megabytes = cold_megabytes(partial(odds.odds, HARDEST[-1], HARDEST[-1], keep=5))
    print(
        f"30 v 30 keeping five, over HTTP: {request / floor:.1f} floors (10) of"
        f" {floor * 1000:.1f} ms, {megabytes:.2f} MB (10)"
    )
