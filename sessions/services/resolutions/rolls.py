"""From a formed pool to a locked total."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from dice.refusals import Refusal
from dice.rules.ladder import D4, D12, Die
from dice.rules.pools import MAX_DICE
from dice.rules.rolling import SYSTEM
from sessions.events.resolutions.parts import Shown
from sessions.events.resolutions.rolls import (
    DiceRolled,
    DieRerolled,
    DoomLent,
    FaceEntered,
    TotalLocked,
)
from sessions.models.resolutions import Resolution
from sessions.rules.doom import Use
from sessions.rules.plot_points import Reason
from sessions.rules.resolution import rolling, tools, totals
from sessions.rules.resolution.moves import Move
from sessions.rules.resolution.state import ACTION, RollerKind
from sessions.services import doom
from sessions.services.resolutions.hand import DieId, DieIds, Hand, Seat, own_hand

Count = Annotated[int, Field(ge=0, le=MAX_DICE)]
Face = Annotated[int, Field(ge=1, le=D12.value)]


@command(Role.PLAYER)
def roll_dice(act: Act, *, resolution: Resolution, seat: Seat = 0) -> Resolution:
    """Roll every die of a formed pool that has no face yet."""
    hand = own_hand(act, resolution, seat)
    hand.save(rolling.roll(hand.state, seat, SYSTEM))
    return _rolled(hand, real=False)


@command(Role.PLAYER)
def enter_face(act: Act, *, resolution: Resolution, die: DieId, face: Face) -> Resolution:
    """Say what one real die shows."""
    hand = own_hand(act, resolution, resolution.state.seat_of(die))
    hand.save(rolling.enter_face(hand.state, die, face))
    if not hand.roll.rolled:
        shown = Shown(size=hand.roll.die(die).size, face=face)
        return hand.record(FaceEntered(by=hand.by, die=shown), rolled=True)
    return _rolled(hand, real=True)


@command(Role.PLAYER)
def reroll_die(act: Act, *, resolution: Resolution, die: DieId, real: bool = False) -> Resolution:
    """Pay 1 Plot Point to reroll one die, once. A `real` die then waits for its new face."""
    hand = own_hand(act, resolution, resolution.state.seat_of(die))
    before = hand.roll.die(die)
    act.insist(not before.rerolled, "already_rerolled", rolling.once_only(before), field="die")
    hand.buy(Move.REROLL)
    hand.save(rolling.reroll(hand.state, die, None if real else SYSTEM, override=act.override))
    was, face = Shown(size=before.size, face=before.face), hand.roll.die(die).face
    return hand.record(DieRerolled(by=hand.by, die=was, face=face), rolled=True)


@command(Role.PLAYER)
def lock_total(
    act: Act, *, resolution: Resolution, seat: Seat = 0, dice: DieIds | None = None
) -> Resolution:
    """Lock the total of these dice, or the suggested one. Each further die costs 1 Plot Point."""
    hand = own_hand(act, resolution, seat)
    price = totals.price(hand.roll, len(dice or ()))
    hand.save(totals.lock(hand.state, seat, dice))
    hand.pay(price, Reason.TOTAL_DIE)
    return _locked(hand, price)


@command(Role.PLAYER)
def call_out(
    act: Act,
    *,
    resolution: Resolution,
    seat: Seat = 0,
    total: Annotated[int, Field(ge=0, le=MAX_DICE * D12)],
    effect: Die = D4,
    hitches: Count = 0,
    bought: Count = 0,
) -> Resolution:
    """Lock a roll of real dice by its result alone. `bought` is the dice paid into the total."""
    hand = own_hand(act, resolution, seat)
    keeping = hand.state.with_roll(seat, replace(hand.roll, keep=hand.roll.keep + bought))
    hand.save(totals.call_out(keeping, seat, total=total, effect=effect, hitches=hitches))
    hand.pay(bought, Reason.TOTAL_DIE)
    return _locked(hand, bought)


@command(Role.GM)
def spend_doom_on_roll(
    act: Act,
    *,
    resolution: Resolution,
    seat: Seat = 0,
    die: Die,
    use: Literal[Use.JOIN_POOL, Use.ADD_TO_TOTAL, Use.PLOT_POINT],
) -> Resolution:
    """Spend a doom die on an NPC's roll: into its pool, onto its total, or as its Plot Point."""
    hand = Hand(act, resolution, seat)
    act.insist(not hand.roller.is_pc, "not_for_pcs", "Doom dice help only the GM’s side.")
    is_doom, bonus = hand.roller.kind is RollerKind.DOOM, hand.roll.bonus
    if use is Use.PLOT_POINT:
        hand.save(hand.state.with_roll(seat, replace(hand.roll, credit=hand.roll.credit + 1)))
    elif use is Use.ADD_TO_TOTAL:
        hand.save(totals.add_doom_face(hand.state, seat, die, SYSTEM, from_own_dice=is_doom))
    elif is_doom:
        raise Refusal("already_in", "The doom pool rolls all of its dice as it is.")
    else:
        hand.save(tools.join_from_doom(hand.state, seat, die))
    doom.spend(act, resolution.session, doom.find(resolution.session, die), use)
    lent = DoomLent(by=hand.by, die=die, use=use, added=hand.roll.bonus - bonus)
    return hand.record(lent, rolled=use is Use.ADD_TO_TOTAL)


def _rolled(hand: Hand, *, real: bool) -> Resolution:
    dice = Shown.all(tuple(die for die in hand.roll.dice if die.face))
    return hand.record(DiceRolled(by=hand.by, dice=dice, real=real), rolled=True)


def _locked(hand: Hand, price: int) -> Resolution:
    decided = hand.seat != ACTION and hand.state.action.total is not None
    won = hand.state.beaten_by(ACTION)
    locked = TotalLocked(
        by=hand.by,
        total=hand.roll.total or 0,
        hitches=sum(die.hitch for die in hand.roll.dice),
        price=price,
        called=hand.roll.called,
        beaten=hand.seat in won if decided else None,
        heroic=won.get(hand.seat, 0),
    )
    return hand.record(locked, rolled=hand.roll.called)
