"""What a benchmark knows of a table, and the taps that it makes there."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle

GM = 0


@dataclass(frozen=True)
class Fight:
    """A GM and five players, in mid-Scene. `cookies[GM]` signs the GM in."""

    campaign: int
    session: int
    scene: int
    cookies: list[str]
    hunters: list[int]
    pools: list[list[dict[str, str]]]
    npcs: list[int]
    newcomer: int  # The first player's second character, who has not played yet.


@dataclass(frozen=True)
class Tap:
    browser: int
    command: str
    fields: dict[str, object]


def routine(fight: Fight, newest_resolution: Callable[[], int]) -> Iterator[Tap]:
    """Each hunter in turn attacks an NPC, gains and spends a Plot Point, is hurt and recovers."""
    turns = cycle(enumerate(zip(fight.hunters, fight.pools, strict=True), 1))
    for (player, (hunter, pool)), npc in zip(turns, cycle(fight.npcs)):
        turn = {"scene": fight.scene, "character": hunter, "override": "true"}
        yield Tap(GM, "pass_turn", turn)  # The NPCs never act, so no round would end.
        attack = {"actor": hunter, "traits": json.dumps(pool), "targets": json.dumps([npc])}
        yield Tap(player, "open_resolution", {"session": fight.session, **attack})
        card: dict[str, object] = {"resolution": newest_resolution()}
        yield Tap(player, "lock_total", card)
        yield Tap(GM, "form_reaction", card | {"usual": "true"})
        yield Tap(GM, "lock_total", card | {"seat": 1})
        yield Tap(GM, "close_resolution", card)
        purse: dict[str, object] = {"session": fight.session, "character": hunter}
        yield Tap(GM, "change_plot_points", purse | {"change": 1})
        yield Tap(player, "change_plot_points", purse | {"change": -1})
        wound: dict[str, object] = {"character": hunter, "type": "stress", "track": "body"}
        yield Tap(GM, "deal_harm", wound | {"die": 6})
        yield Tap(GM, "set_harm", wound | {"die": ""})
