"""Layout of the totals chart. Lengths are percentages, so the bars scale but the text does not."""

from dataclasses import dataclass
from math import ceil

Chances = tuple[tuple[int, float], ...]
MOST_LABELS = 13  # As many as fit under the chart on a small phone.


@dataclass(frozen=True)
class Column:
    total: int
    action: float
    reaction: float
    action_at_least: float
    x: float  # The column's centre.
    labelled: bool


@dataclass(frozen=True)
class TotalsChart:
    columns: tuple[Column, ...]
    bar_width: float
    peak: float


def totals_chart(action: Chances, reaction: Chances = ()) -> TotalsChart:
    ours, theirs = dict(action), dict(reaction)
    totals = range(max(ours | theirs) + 1)
    width = 100 / len(totals)
    label_every = ceil(len(totals) / MOST_LABELS)
    columns = tuple(
        Column(
            total=total,
            action=ours.get(total, 0),
            reaction=theirs.get(total, 0),
            action_at_least=sum(chance for other, chance in action if other >= total),
            x=round((total + 0.5) * width, 2),
            labelled=total % label_every == 0,
        )
        for total in totals
    )
    return TotalsChart(columns, round(width * 0.8, 2), max(*ours.values(), *theirs.values()))
