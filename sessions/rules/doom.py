"""The doom pool, and the crisis pools that are formed from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from dice.refusals import Refusal
from dice.rules.ladder import D4, D6, D8, D10, D12, Die


class Use(StrEnum):
    """What the GM spends a doom die on."""

    JOIN_POOL = "join_pool"
    ADD_TO_TOTAL = "add_to_total"
    PLOT_POINT = "plot_point"
    ASSET = "asset"
    COMPLICATION = "complication"
    EXTRA = "extra"
    SCENE_DISTINCTION = "scene_distinction"
    INTERRUPT = "interrupt"
    BRING_IN = "bring_in"
    SPLIT_GROUP = "split_group"
    END_SCENE = "end_scene"
    HARSH_LIMIT = "harsh_limit"
    OTHER = "other"

    @property
    def smallest(self) -> Die:
        return _SMALLEST.get(self, D4)

    @property
    def purpose(self) -> str:
        """The words that follow "spends a die to"."""
        return _PURPOSES[self]


_SMALLEST = {
    Use.PLOT_POINT: D6,
    Use.SCENE_DISTINCTION: D8,
    Use.SPLIT_GROUP: D10,
    Use.END_SCENE: D12,
    Use.HARSH_LIMIT: D12,
}
_PURPOSES = {
    Use.JOIN_POOL: "join a pool",
    Use.ADD_TO_TOTAL: "add to a total",
    Use.PLOT_POINT: "act as a Plot Point",
    Use.ASSET: "create an Asset",
    Use.COMPLICATION: "create a Complication",
    Use.EXTRA: "bring on an extra",
    Use.SCENE_DISTINCTION: "create a Scene Distinction",
    Use.INTERRUPT: "interrupt the Action Order",
    Use.BRING_IN: "bring in an NPC",
    Use.SPLIT_GROUP: "split the group",
    Use.END_SCENE: "end the Scene",
    Use.HARSH_LIMIT: "trigger a harsh Limit",
    Use.OTHER: "turn the story",
}


def check_spend(size: Die, use: Use) -> None:
    if size < use.smallest:
        raise Refusal(
            "doom_die_too_small",
            f"It takes at least a {use.smallest} to {use.purpose}, and that is a {size}.",
            overridable=True,
        )


def check_step_by_hitch(size: Die, hitched: Die) -> None:
    """A hitch steps up only a die that is at least as large as the one that hitched."""
    if size < hitched:
        raise Refusal(
            "doom_die_too_small",
            f"A hitch on a {hitched} cannot step up a {size}. Add a {hitched} instead.",
            overridable=True,
        )


@dataclass(frozen=True)
class Wear:
    """What a success does to a crisis: a die of `size` becomes `after`, or is removed if None."""

    size: Die
    after: Die | None
    resolved: bool


def best_target(crisis: Sequence[Die], effect: Die) -> Die:
    """The largest die that the effect would remove or, if there is none, the smallest die."""
    return max((size for size in crisis if size < effect), default=min(crisis))


def wear_down(crisis: Sequence[Die], effect: Die, target: Die) -> Wear:
    after = None if target < effect else target.stepped_down()
    return Wear(target, after, resolved=after is None and len(crisis) == 1)
