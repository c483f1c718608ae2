"""Ending a resolution, which also settles the Plot Points that were pending in it."""

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from dice.refusals import Forbidden, Refusal
from sessions.events.resolutions.parts import Outcome
from sessions.events.resolutions.rolls import (
    ResolutionCancelled,
    ResolutionClosed,
    ResolutionRevealed,
)
from sessions.models.resolutions import Resolution
from sessions.rules.engine.signals import Closed
from sessions.rules.resolution import endings
from sessions.rules.resolution.state import ACTION, Progress
from sessions.services import plot_points
from sessions.services.resolutions import landing, one_use
from sessions.services.resolutions.participant import (
    Participant,
    logged_as,
    own_participant,
    record,
)
from sessions.services.special_rules import cards
from sessions.state import statements


def check_may_close(act: Act, resolution: Resolution) -> None:
    if refusal := resolution.bar_to_closing(act.by):
        raise refusal


def finish(act: Act, resolution: Resolution) -> tuple[Outcome, ...]:
    """Land every waiting effect, so that no harm is lost, and close. Records no event."""
    outcomes = [landing.land(act, effect) for effect in resolution.waiting]
    outcomes += landing.land_recovery(act, resolution)
    act.set(resolution, status=Progress.CLOSED)
    act.signal(Closed(resolution.pk))
    return tuple(outcomes)


def has_pending_plot_points(resolution: Resolution) -> bool:
    """Whether closing the resolution makes any pending Plot Point spendable."""
    return bool(statements.plot_points_held_by(resolution.pk))


@command(Role.PLAYER)
def close_resolution(act: Act, *, resolution: Resolution) -> Resolution:
    """Land any waiting effects, let unused hitches lapse and release pending Plot Points.

    A player must wait until nobody else has anything left to decide. A GM need not.
    """
    participant = Participant(act, resolution, ACTION)
    check_may_close(act, resolution)
    cards.conclude_all(act, resolution)
    outcomes, released = finish(act, resolution), has_pending_plot_points(resolution)
    return participant.record(
        ResolutionClosed(by=participant.by, outcomes=outcomes, released=released)
    )


@command(Role.PLAYER)
def cancel_resolution(act: Act, *, resolution: Resolution) -> Resolution:
    """Call off a resolution, and refund the Plot Points that were spent in it.

    Plot Points earned from the roll itself are voided, and other pending ones become spendable. A
    pool that was never rolled gives back its one-use Assets and Complications. Harm and doom
    already dealt stay, unless they are undone. The GM may cancel at any step, and the actor's
    player until a die is rolled.
    """
    participant = own_participant(act, resolution, ACTION)
    if not act.by.is_gm and not endings.may_call_off(participant.state):
        raise Forbidden("Once dice are rolled, only the GM can cancel.")
    act.set(resolution, status=Progress.CANCELLED)
    plot_points.unwind(act, resolution)
    cards.call_off(act, resolution)
    returned = one_use.give_back(act, resolution)
    return participant.record(ResolutionCancelled(by=participant.by, returned=returned))


@command(Role.GM)
def reveal_resolution(act: Act, *, resolution: Resolution) -> Resolution:
    """Show a secret resolution's card to the table."""
    if not resolution.secret or resolution.status is Progress.VOIDED:
        raise Refusal("not_secret", "There is nothing to reveal.")
    act.set(resolution, secret=False)
    return record(act, resolution, ResolutionRevealed(by=logged_as(resolution.roller(ACTION))))
