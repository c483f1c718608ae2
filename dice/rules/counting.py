"""How many of a pool's possible rolls give each best total, and with which effect.

Thirty dice can fall in up to 12^30 ways, so rolls are counted in bulk. Three ideas do it.

1. Counts by total are a polynomial, whose coefficient of x^n is the number of rolls that total n.
   Rolling dice together multiplies their polynomials. With x a large power of two, a polynomial
   is one integer, and Python's own arithmetic does the work.

2. Fix the face of the last kept die. The total is `keep` times that face, plus whatever higher
   dice show above it; the lower dice matter only by the number of ways in which they can be low.
   That face is the last kept when fewer than `keep` dice pass it, but not when fewer than `keep`
   even reach it. So count the rolls of the first kind, and subtract those of the second.

3. The effect is at most some `cap` when each larger die is either kept or a hitch. Counting under
   each cap, and taking differences, gives the rolls with each effect.
"""

from functools import lru_cache

from dice.rules.ladder import D4, Die

Pool = tuple[Die, ...]  # Sorted, so that the same dice in any order share a cache entry.
Counts = tuple[int, ...]  # The number of rolls, indexed by total.


@lru_cache(maxsize=1024)
def count_totals(pool: Pool, keep: int, cap: Die) -> Counts:
    """Count the rolls that give each best total, leaving out those with an effect above `cap`."""
    width = sum(size.bit_length() for size in pool)  # Enough bits to hold any one count.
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
    """For each possible effect die, count the rolls that give each best total with that effect."""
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
    """Count rolls by how many dice show `face` or more. The list's index is that number of dice.

    Each item is a packed polynomial over the sum by which those dice exceed `face`. A die larger
    than `cap` that shows less than `face` must be a hitch. With `untied`, such a die may not show
    exactly `face` either.
    """
    ways = [1] + [0] * keep
    counts = range(keep, 0, -1)
    for size in pool:
        if size < face:
            # The pool is sorted, so no earlier die can reach `face` and only `ways[0]` is non-zero.
            ways[0] *= size if size <= cap else 1
            continue
        # This die's faces from `face` up are 1 + x + ... + x^n, or (x^(n+1) - 1) / (x - 1).
        # Multiplying by the numerator takes only shifts. The denominators are divided out below.
        top = (size - face + 1) * width
        low, bottom = (face - 1, 0) if size <= cap else (1, untied * width)
        for count in counts:
            fewer = ways[count - 1]
            ways[count] = ways[count] * low + (fewer << top) - (fewer << bottom)
        ways[0] *= low
    for count in counts:
        ways[count] //= ((1 << width) - 1) ** count
    return ways
