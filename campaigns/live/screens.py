"""How higher apps hand the live layer their pages."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from django.db.models import QuerySet

from campaigns.commands.signature import Signature
from campaigns.live.regions import Region
from campaigns.models import Campaign, Member
from campaigns.models.memory import Cache
from campaigns.models.prepared import by_id, linked, prepared

T = TypeVar("T")


class Snapshot(Cache):
    """Loads each thing once for a change, however many viewers need it."""

    def __call__(self, load: Callable[..., T], *arguments: Hashable) -> T:
        return self.once(load, *arguments)


# Called as `screen(viewer, snapshot, **ids)`. It checks access itself, on every change.
Screen = Callable[..., Region]
S = TypeVar("S", bound=Screen)

SCREENS: dict[str, Signature] = {}


def screen(draw: S) -> S:
    assert draw.__name__ not in SCREENS, f"Two screens are called {draw.__name__}."
    SCREENS[draw.__name__] = Signature(draw)
    return draw


def seats(campaign_id: int) -> dict[int, Member]:
    """Everyone at the table now, by member id."""
    # The campaign first, so that no member is older than the event that it counts up to.
    campaigns = by_id(_campaign(campaign_id))
    return by_id(linked(_members(campaign_id), campaign=campaigns))


@prepared
def _campaign(pk: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=pk)


@prepared
def _members(campaign: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign, user__isnull=False)
