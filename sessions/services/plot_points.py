"""Every gain and spend of Plot Points. Each adds a line to the ledger."""

from typing import Annotated

from django.db.models import Sum
from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from characters.models import Character
from characters.rules.clauses.words import When
from characters.services.sheets import require_control
from dice.refusals import Forbidden, Invalid, Refusal
from sessions.events.plot_points import PlotPointsChanged, PlotPointsSet
from sessions.models.plot_points import PlotPointEntry, purses
from sessions.models.resolutions import Resolution
from sessions.models.sessions import Session
from sessions.rules.engine.signals import Happened
from sessions.rules.plot_points import Purse, Reason
from sessions.services.attendance import enter, require_live
from sessions.state import statements


def purse(session: Session, character: Character) -> Purse:
    return purses(session.pk)[character.pk]


def gain(
    act: Act,
    session: Session,
    character: Character,
    amount: int,
    reason: Reason,
    *,
    resolution: Resolution | None = None,
) -> PlotPointEntry | None:
    """Give a major character Plot Points, and return the ledger line.

    The points are pending until `resolution` closes or, if none is given, until the oldest open
    resolution that the character rolls in closes.
    """
    if not character.is_major:
        return None  # Minors and minions hold no Plot Points.
    enter(act, session, character)
    rolling_in = () if resolution else statements.open_with_roller(session.pk, character.pk)
    line = PlotPointEntry(session=session, character=character, change=amount, reason=reason)
    line.cause, line.escrow = resolution, resolution or next(iter(rolling_in), None)
    return act.add(line)


def spend(
    act: Act,
    session: Session,
    character: Character,
    amount: int,
    reason: Reason,
    *,
    resolution: Resolution | None = None,
) -> None:
    """Charge a character, or refuse if they cannot pay.

    If the GM overrides the refusal, the missing points are granted first, so that no balance is
    ever negative.
    """
    if not character.is_major or not amount:
        return  # The Reserve pays for minors and minions.
    enter(act, session, character)
    held = purse(session, character)
    if missing := held.shortfall(amount):
        act.refuse_unless_overridden(
            Refusal("not_enough_plot_points", held.excuse(character.name, amount))
        )
        _write(act, session, character.pk, missing, Reason.GRANT, resolution)
    _write(act, session, character.pk, -amount, reason, resolution)
    act.signal(Happened(When.SPEND, character.pk))


def refund(
    act: Act, resolution: Resolution, character: Character, most: int, reason: Reason
) -> int:
    """Give back up to `most` of what was spent for `reason` in a resolution. Returns how many."""
    lines = resolution.plot_points.filter(character=character, reason__in=(reason, Reason.REFUND))
    amount = min(most, -sum(line.change for line in lines))
    _write(act, resolution.session, character.pk, amount, Reason.REFUND, resolution)
    return amount


def unwind(act: Act, resolution: Resolution) -> None:
    """Refund the Plot Points spent in a cancelled resolution, and take back those it earned."""
    nets = resolution.plot_points.values_list("character_id").annotate(net=Sum("change"))
    for character, net in nets.order_by("character_id"):
        reason = Reason.REFUND if net < 0 else Reason.VOIDED
        _write(act, resolution.session, character, -net, reason, resolution)


def return_all(act: Act, session: Session) -> None:
    for character, held in purses(session.pk).items():
        _write(act, session, character, -held.total, Reason.SESSION_END)


def _write(
    act: Act,
    session: Session,
    character_id: int,
    change: int,
    reason: Reason,
    cause: Resolution | None = None,
) -> None:
    if change:
        line = PlotPointEntry(session=session, character_id=character_id, change=change)
        line.reason, line.cause = reason, cause
        act.add(line)


@command(Role.PLAYER)
def change_plot_points(
    act: Act,
    *,
    session: Session,
    character: Character,
    change: Annotated[int, Field(ge=-100, le=100)],
) -> Session:
    """Give Plot Points (the GM only), or spend a character's own with a negative change."""
    require_control(act, character)
    if change > 0 and not act.by.is_gm:
        raise Forbidden("Only a GM gives Plot Points.")
    if not change:
        raise Invalid("change: This should not be 0.", field="change")
    _require_purse(session, character)
    pending = False
    if change < 0:
        spend(act, session, character, -change, Reason.SPENT)
    elif line := gain(act, session, character, change, Reason.GIFT):
        pending = line.escrow is not None
    act.record(PlotPointsChanged(character=character.pk, change=change, pending=pending))
    return session


@command(Role.GM)
def set_plot_points(
    act: Act,
    *,
    session: Session,
    character: Character,
    spendable: Annotated[int, Field(ge=0, le=100)],
) -> Session:
    """Set a character's spendable Plot Points, even in a resolution. Pending ones are kept."""
    _require_purse(session, character)
    enter(act, session, character)
    before = purse(session, character).spendable
    reason = Reason.GRANT if spendable > before else Reason.SPENT
    _write(act, session, character.pk, spendable - before, reason)
    if act.changed:
        act.record(PlotPointsSet(character=character.pk, before=before, spendable=spendable))
    return session


def _require_purse(session: Session, character: Character) -> None:
    require_live(session)
    if not character.is_major:
        raise Refusal("not_major", "Only major characters hold Plot Points.")
