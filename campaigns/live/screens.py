"""A screen is the function that draws a live page. Apps register theirs with `@screen`."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from django.db.models import QuerySet

from campaigns.cache.prepared import by_id, linked, prepared
from campaigns.commands.signature import Signature
from campaigns.live.regions import Region
from campaigns.models import Campaign, Member

T = TypeVar("T")


class Snapshot:
    """`snapshot(load, id)` calls `load(id)` once in a redraw, however many viewers need it."""

    def __init__(self) -> None:
        self._loaded: dict[Hashable, Any] = {}

    def __call__(self, load: Callable[..., T], *arguments: Hashable) -> T:
        if (load, arguments) not in self._loaded:
            self._loaded[load, arguments] = load(*arguments)
        return self._loaded[load, arguments]  # type: ignore[no-any-return]


# Called as `screen(viewer, snapshot, **ids)`. A screen checks access on every redraw.
Screen = Callable[..., Region]
S = TypeVar("S", bound=Screen)

SCREENS: dict[str, Signature] = {}


def screen(draw: S) -> S:
    assert draw.__name__ not in SCREENS, f"Two screens are called {draw.__name__}."
    SCREENS[draw.__name__] = Signature(draw)
    return draw


def current_members(campaign_id: int) -> dict[int, Member]:
    """Everyone who belongs to the campaign now, by member id."""
    # Read the campaign first, so that the members are at least as new as its `seq`.
    campaigns = by_id(_campaign(campaign_id))
    return by_id(linked(_members(campaign_id), campaign=campaigns))


@prepared
def _campaign(pk: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=pk)


@prepared
def _members(campaign: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign, user__isnull=False)
