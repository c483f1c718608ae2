"""The middle of the table page: the cards, and the GM's desk or a player's own pool form."""

from campaigns.live.regions import Region, region
from campaigns.models import Member
from characters.models import Character
from sessions.queries import table as shown
from sessions.state.rolls import TableWithRolls
from sessions.views.desk import desk_region
from sessions.views.pools import pool_region
from sessions.views.resolutions import card_regions
from sessions.views.special_rules import prompts_region


def stage_region(viewer: Member, table: TableWithRolls, my_hunter: int | None) -> Region:
    """Whatever is being rolled, then a player's next moves: passing the turn, and their pool."""
    hunter = table.known[my_hunter] if my_hunter else None
    cards = card_regions(viewer, table)
    return region(
        "stage",
        "sessions/table/stage.html",
        idle=not (cards or hunter or viewer.is_gm),
        # A region of its own, so that a new card does not resend everyone's pool form.
        cards=region("cards", "sessions/table/stage.html#cards", cards=cards),
        prompts=prompts_region(viewer, table) if hunter or viewer.is_gm else None,
        desk=desk_region(viewer, table) if viewer.is_gm else None,
        busy=_busy(table) if viewer.is_gm else None,
        order=hunter and _order(viewer, table, hunter),
        pool=hunter and pool_region(viewer, table, hunter),
    )


def _busy(table: TableWithRolls) -> Region:
    """Says whether a card needs the middle of the dashboard, without resending card or desk."""
    busy = any(each.is_open and not each.rests for each in table.resolutions)
    return region("busy", "sessions/table/stage.html#busy", busy=busy)


def _order(viewer: Member, table: TableWithRolls, hunter: Character) -> Region:
    contenders = shown.contenders(viewer, table)
    nameable = tuple(each for each in contenders if each.next)
    return region(
        "order",
        "sessions/table/stage.html#order",
        scene=table.scene and table.scene.pk,
        nameable=nameable,
        rolled=bool(nameable) and _has_rolled(table, hunter),
        waiting=tuple(each for each in contenders if each.standing is shown.Standing.WAITING),
    )


def _has_rolled(table: TableWithRolls, hunter: Character) -> bool:
    """Whether one of the cards on show is this hunter's action in the current round."""
    now = table.scene and (table.scene.pk, table.scene.round, hunter.pk)
    panels = filter(None, (resolution.panel for resolution in table.resolutions))
    return any((panel.scene_id, panel.round, panel.focus_id) == now for panel in panels)
