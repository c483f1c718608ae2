"""How higher apps hand the live layer their pages."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from campaigns.commands.signature import Signature
from campaigns.live.regions import Region
from campaigns.models import Member

T = TypeVar("T")


class Snapshot:
    """Loads each thing once for a change, however many viewers need it."""

    def __init__(self) -> None:
        self._loaded: dict[Hashable, Any] = {}

    def __call__(self, load: Callable[..., T], *arguments: Hashable) -> T:
        if (key := (load, arguments)) not in self._loaded:
            self._loaded[key] = load(*arguments)
        return self._loaded[key]  # type: ignore[no-any-return]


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
    members = Member.objects.filter(campaign_id=campaign_id, user__isnull=False)
    return {member.pk: member for member in members.select_related("campaign")}
