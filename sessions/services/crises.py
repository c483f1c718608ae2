"""Crisis pools: formed from doom dice, and worn down by successes."""

from typing import Annotated

from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Name
from campaigns.rules import Role
from dice.refusals import Refusal
from dice.rules.ladder import Die
from dice.rules.pools import MAX_DICE
from sessions.events.doom import CrisisEnded, CrisisFed, CrisisPlanned, CrisisWorn
from sessions.models.doom import Crisis, DoomDie, crisis_pool
from sessions.models.scenes import Scene, running_scene
from sessions.models.sessions import Session
from sessions.rules import doom as rules
from sessions.rules.structure import CrisisState
from sessions.services import doom
from sessions.services.attendance import require_live, require_session
from sessions.services.cast import require_unended

Dice = Annotated[tuple[Die, ...], Field(min_length=1, max_length=MAX_DICE)]


def wear_down(act: Act, crisis: Crisis, effect: Die, *, die: DoomDie | None = None) -> rules.Wear:
    """Apply a success to one of a crisis's dice: by default, the die that it harms most."""
    dice = crisis_pool(crisis)
    if not dice:
        raise Refusal("crisis_resolved", "That crisis has no dice.")
    sizes = [each.size for each in dice]
    wear = rules.wear_down(sizes, effect, die.size if die else rules.best_target(sizes, effect))
    if wear.size not in sizes:
        raise Refusal("no_such_die", f"There is no {wear.size} in that crisis.")
    doom.resize(act, dice[sizes.index(wear.size)], wear.after)
    return wear


def _feed(act: Act, session: Session, crisis: Crisis, dice: Dice) -> Crisis:
    for size in dice:
        doom.resize(act, doom.find(session, size), None)
        doom.add(act, session, size, crisis=crisis)
    act.record(CrisisFed(crisis=crisis.name, dice=dice))
    return crisis


@command(Role.GM)
def form_crisis(act: Act, *, session: Session, name: Name, dice: Dice) -> Crisis:
    """Move dice out of the doom pool, to make a crisis."""
    require_live(session)
    crisis = act.add(Crisis(name=name, scene=running_scene(act.campaign.pk)))
    return _feed(act, session, crisis, dice)


@command(Role.GM)
def plan_crisis(act: Act, *, scene: Scene, name: Name) -> Crisis:
    """Prepare an empty crisis, which players cannot see until doom dice are moved in."""
    require_unended(scene)
    act.record(CrisisPlanned(crisis=name))
    return act.add(Crisis(name=name, scene=scene))


@command(Role.GM)
def feed_crisis(act: Act, *, crisis: Crisis, dice: Dice) -> Crisis:
    """Move dice from the doom pool to a crisis."""
    return _feed(act, require_session(act), crisis, dice)


@command(Role.GM)
def wear_crisis(act: Act, *, crisis: Crisis, effect: Die, die: Die | None = None) -> Crisis:
    """Apply a success: remove a die that is smaller than the effect, or else step one down."""
    session = require_session(act)
    wear = wear_down(act, crisis, effect, die=doom.find(session, die, crisis) if die else None)
    act.record(
        CrisisWorn(crisis=crisis.name, before=wear.size, after=wear.after, resolved=wear.resolved)
    )
    return crisis


@command(Role.GM)
def end_crisis(act: Act, *, crisis: Crisis, return_dice: bool = False) -> None:
    """End a crisis, or delete a planned one. With `return_dice`, its dice go back to doom."""
    if crisis.state is CrisisState.RESOLVED:
        raise Refusal("crisis_resolved", "That crisis is over.")
    if crisis.state is CrisisState.PLANNED:
        act.remove(crisis)
        act.record(CrisisPlanned(crisis=crisis.name, dropped=True))
        return
    for die in crisis_pool(crisis):
        doom.resize(act, die, None)
        if return_dice:
            doom.add(act, require_session(act), die.size)
    act.record(CrisisEnded(crisis=crisis.name, dice_returned=return_dice))
