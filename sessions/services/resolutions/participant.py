"""What every command on a roll shares: checking access, paying, saving the state and logging."""

from dataclasses import dataclass, replace
from typing import Annotated

from django.db.models import F
from pydantic import Field

from campaigns.cache.prepared import by_id, linked
from campaigns.commands.act import Act
from campaigns.events.happening import Happening
from campaigns.inputs import MAX_ID
from campaigns.models import Member
from campaigns.rules import Audience, Role
from characters.models import Character
from dice.refusals import Forbidden, Refusal
from dice.rules.outcome import step_effect
from dice.rules.pools import MAX_DICE
from sessions.events.resolutions.parts import Rolling
from sessions.models.resolutions import Resolution, Roller
from sessions.models.sessions import live_session
from sessions.rules.plot_points import Reason
from sessions.rules.resolution import moves
from sessions.rules.resolution.state import MOST_TARGETS, Roll, State
from sessions.services import plot_points
from sessions.services.attendance import require_session

Seat = Annotated[int, Field(ge=0, le=MOST_TARGETS, description="A roll’s index: 0 is the action.")]
DieId = Annotated[int, Field(ge=1, le=MAX_ID, description="A die's `id` on the card.")]
DieIds = Annotated[tuple[DieId, ...], Field(max_length=MAX_DICE)]


@dataclass(frozen=True)
class Participant:
    """One roll of an open resolution and its roller, as one command works on them."""

    act: Act
    resolution: Resolution
    seat: int

    def __post_init__(self) -> None:
        require_open(self.resolution)
        self.resolution.roller(self.seat)
        if not Resolution.session.is_cached(self.resolution):
            # The command's follow-ups read the live session too, so they share this query.
            live = live_session(self.resolution.campaign_id)
            linked([self.resolution], session=by_id([live] if live else []))

    @property
    def roller(self) -> Roller:
        return self.resolution.roller(self.seat)

    @property
    def character(self) -> Character | None:
        return self.roller.character

    @property
    def state(self) -> State:
        return self.resolution.state

    @property
    def roll(self) -> Roll:
        return self.state.rolls[self.seat]

    @property
    def by(self) -> Rolling:
        return logged_as(self.roller)

    def require(self, move: moves.Move) -> None:
        """Refuse an illegal move, unless the GM overrides, which the log then notes."""
        moves.require(self.state, self.seat, move, override=self.act.override)
        if refusal := moves.obstacle(self.state, self.seat, move):
            self.act.refuse_unless_overridden(refusal)

    def save(self, state: State) -> None:
        with (
            self.act.not_undoable()
        ):  # Undo only marks the resolution voided: its dice stay in view.
            self.act.set(self.resolution, state=state)

    def save_with_effects(self, state: State) -> None:
        """`save`, for a change that may step effects, which then reaches those already aimed."""
        rolls = zip(self.state.rolls, state.rolls, strict=True)
        steps = [after.effect_steps - before.effect_steps for before, after in rolls]
        self.save(state)
        for effect in self.resolution.waiting if any(steps) else ():
            if steps[effect.seat] and not effect.by_rule:
                stepped = step_effect(effect.die, steps[effect.seat] + effect.beyond)
                self.act.set(effect, die=stepped.die, beyond=stepped.beyond)

    def pay(self, price: int, reason: Reason, *, reserve_may_pay: bool = False) -> None:
        """Spend doom dice that act as Plot Points first, then a major character's own.

        Other rollers have no Plot Points, so they are refused, unless `reserve_may_pay` lets the
        GM's Reserve pay.
        """
        covered = min(self.roll.credit, price)
        spent = replace(self.roll, credit=self.roll.credit - covered)
        self.save(self.state.with_roll(self.seat, spent))
        if self.character and self.character.is_major:
            session, owed = self.resolution.session, price - covered
            plot_points.spend(
                self.act, session, self.character, owed, reason, resolution=self.resolution
            )
        elif price > covered and not reserve_may_pay:
            message = "Only major characters have Plot Points. A doom die can act as one."
            self.act.refuse_unless_overridden(Refusal("not_enough_plot_points", message))

    def refund(self, amount: int, reason: Reason) -> None:
        """Reverse `pay`: the character's own Plot Points come back first, then doom dice's."""
        if self.character:
            amount -= plot_points.refund(self.act, self.resolution, self.character, amount, reason)
        restored = replace(self.roll, credit=self.roll.credit + amount)
        self.save(self.state.with_roll(self.seat, restored))

    def buy(self, move: moves.Move, times: int = 1, *, reserve_may_pay: bool = False) -> None:
        self.require(move)
        self.pay(times, moves.SPENDS[move], reserve_may_pay=reserve_may_pay)

    def earn(self, amount: int, reason: Reason) -> bool:
        """Give the roller Plot Points, pending until the resolution closes.

        Returns whether they got any: a minor, a minion or a pool cannot hold them.
        """
        if not (amount and self.character):
            return False
        session, resolution = self.resolution.session, self.resolution
        line = plot_points.gain(
            self.act, session, self.character, amount, reason, resolution=resolution
        )
        return line is not None

    def record(self, happening: Happening, *, rolled: bool = False) -> Resolution:
        return record(self.act, self.resolution, happening, rolled=rolled)


def own_participant(act: Act, resolution: Resolution, seat: int) -> Participant:
    """The participant at index `seat`. Refuses a caller who does not control that roll."""
    if not resolution.roller(seat).controlled_by(act.by):
        raise Forbidden("That roll is someone else’s.")
    return Participant(act, resolution, seat)


def stand_in(act: Act) -> Member:
    """The GM in whose name a step plays itself."""
    if act.by.is_gm:
        return act.by
    gms = Member.objects.filter(campaign=act.campaign, role=Role.GM)
    return gms.order_by(F("user").asc(nulls_last=True))[0]


def charge(
    act: Act, resolution: Resolution | None, payer: Character, price: int, reason: Reason
) -> None:
    """Take Plot Points from a character, who may or may not have a roll in the resolution."""
    if resolution and (seat := resolution.seat_of(payer.pk)) is not None:
        Participant(act, resolution, seat).pay(price, reason, reserve_may_pay=True)
    else:
        plot_points.spend(act, require_session(act), payer, price, reason, resolution=resolution)


def require_open(resolution: Resolution) -> None:
    if not resolution.is_open:
        raise Refusal("resolution_over", f"That resolution is {resolution.status}.")


def logged_as(roller: Roller) -> Rolling:
    """The roller, as an event's payload names them."""
    return Rolling(character=roller.character_id, pool=roller.name)


def record(
    act: Act, resolution: Resolution, happening: Happening, *, rolled: bool = False
) -> Resolution:
    audience = Audience.GM if resolution.secret else None
    act.record(happening, audience=audience, group=resolution.undo_group, rolled=rolled)
    return resolution
