"""How doom and Plot Points rose and fell over a night, laid out for a chart."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate, pairwise

# A longer gap, such as a meal or a week's pause, is drawn this long so as not to squash the rest.
LONGEST_LULL = timedelta(minutes=10)


@dataclass(frozen=True)
class Level:
    """One step of a chart. `at` runs from 0, the session's start, to 100, its end."""

    at: float
    value: int


@dataclass(frozen=True)
class Tide:
    """One line of the chart: doom, or Plot Points, over a session."""

    levels: tuple[Level, ...]
    peak: int
    last: int

    @property
    def path(self) -> str:
        """The area under the line, as SVG path data in a box 100 wide and 100 high."""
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
    """Add up timed changes into a line. Changes at the same place on the chart make one step."""
    total, peak, reached = 0, 0, {}
    for moment, change in sorted(changes, key=lambda each: each[0]):
        total += change
        peak = max(peak, total)
        reached[places[moment]] = total
    levels = tuple(Level(at, value) for at, value in reached.items())
    return Tide(levels, peak, last=total)
