"""How doom and Plot Points rose and fell over a night, laid out for a chart."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate, pairwise

# A longer silence is a break for food, or a week's pause, and must not flatten the chart.
LONGEST_LULL = timedelta(minutes=10)


@dataclass(frozen=True)
class Level:
    """A value, from the point `at` which it was reached: 0 is the night's start, 100 its end."""

    at: float
    value: int


@dataclass(frozen=True)
class Tide:
    """A quantity over the night."""

    levels: tuple[Level, ...]
    peak: int
    last: int

    @property
    def path(self) -> str:
        """The area under its steps, as SVG path data in a box 100 wide and 100 high."""
        steps = (
            f"H{level.at:g}V{100 - 100 * level.value / (self.peak or 1):.4g}"
            for level in self.levels
        )
        return f"M0 100{''.join(steps)}H100V100"


def timeline(moments: Iterable[datetime]) -> dict[datetime, float]:
    """Where each moment falls between 0 and 100."""
    ordered = sorted(set(moments))
    lulls = (min(later - earlier, LONGEST_LULL) for earlier, later in pairwise(ordered))
    elapsed = list(accumulate(lulls, initial=timedelta()))
    whole = elapsed[-1] or LONGEST_LULL
    return {at: round(100 * gone / whole, 1) for at, gone in zip(ordered, elapsed, strict=False)}


def tide(changes: Iterable[tuple[datetime, int]], places: Mapping[datetime, float]) -> Tide:
    """Changes that fall on one spot, such as dealing everyone in, make one step."""
    total, peak, reached = 0, 0, {}
    for moment, change in sorted(changes, key=lambda each: each[0]):
        total += change
        peak = max(peak, total)
        reached[places[moment]] = total
    levels = tuple(Level(at, value) for at, value in reached.items())
    return Tide(levels, peak, last=total)
