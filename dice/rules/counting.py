"""How many of a pool's possible rolls give each best total, and with which effect.

Thirty dice can fall in up to 12^30 ways, so rolls are counted in bulk. Three ideas do it.

1. Counts by total are a polynomial, whose coefficient of x^n is the number of rolls that total n.
   Rolling dice together multiplies their polynomials. With x a large power of two, a polynomial
   is one integer, and Python's own arithmetic does the work.

2. Fix the face of the last kept die. The total is `keep` times that face, plus whatever higher
   dice show above it; the lower dice matter only by the number of ways in which they can be low.
   That face is the last kept when fewer than `keep` dice pass it, but not when fewer than `keep`
   even reach it: one count less another.

3. The effect is at most some `cap` when each larger die is either kept or a hitch. Counting under
   each cap, and taking differences, gives the rolls with each effect.
"""

from functools import lru_cache

from dice.rules.ladder import D4, Die

Pool = tuple[Die, ...]  # Sorted, so that equal pools share a place in the cache.
Counts = tuple[int, ...]  # The number of rolls, indexed by total.


@lru_cache(maxsize=1024)
def count_totals(pool: Pool, keep: int, cap: Die) -> Counts:
    """Rolls by their best total, among those whose effect is no larger than `cap`."""
    width = sum(size.bit_length() for size in pool)  # Bits that no count can outgrow.
    highest = pool[-1]
    reaching = _split(pool, keep, cap, width, face=2)
    # With too few usable dice to fill the total, all of them are kept.
    packed = sum(ways << 2 * high * width for high, ways in enumerate(reaching[:keep]))
    for face in range(2, highest + 1):
        passing = _split(pool, keep, cap, width, face + 1)
        # Equal faces are spent smallest die first, so a die over the cap can show this face only
        # when exactly `keep` dice reach it. Those rolls are `reaching[keep]` less `untied[keep]`.
        untied = _split(pool, keep, cap, width, face, untied=True) if cap < highest else reaching
        excess = reaching[keep] - sum(untied)
        for high in range(keep):
            excess += passing[high] << high * width
        packed += excess << keep * face * width
        reaching = passing
    mask = (1 << width) - 1
    return tuple([packed >> total * width & mask for total in range(sum(pool[-keep:]) + 1)])


def count_effects(pool: Pool, keep: int) -> dict[Die, Counts]:
    """Rolls by their best total, for each effect that the pool can leave."""
    by_effect = {}
    smaller: Counts = (0,) * len(count_totals(pool, keep, pool[-1]))
    for cap in sorted({D4, *pool}):
        capped = count_totals(pool, keep, cap)
        by_effect[cap] = tuple([ways - fewer for ways, fewer in zip(capped, smaller, strict=True)])
        smaller = capped
    return by_effect


def _split(
    pool: Pool, keep: int, cap: Die, width: int, face: int, untied: bool = False
) -> list[int]:
    """For 0 to `keep` dice reaching `face`: the rolls, by how far those dice exceed it in all.

    A die over the cap that falls short must be a hitch. If `untied`, it may not show `face` itself.
    """
    ways = [1] + [0] * keep
    counts = range(keep, 0, -1)
    for size in pool:
        if size < face:
            ways[0] *= size if size <= cap else 1  # The pool is sorted: none has reached it yet.
            continue
        # Its faces from here up are 1 + x + ... + x^n, or (x^(n+1) - 1) / (x - 1). Multiplying by
        # the numerator takes only shifts, and every die's denominator can wait until the end.
        top = (size - face + 1) * width
        low, bottom = (face - 1, 0) if size <= cap else (1, untied * width)
        for count in counts:
            fewer = ways[count - 1]
            ways[count] = ways[count] * low + (fewer << top) - (fewer << bottom)
        ways[0] *= low
    for count in counts:
        ways[count] //= ((1 << width) - 1) ** count
    return ways
