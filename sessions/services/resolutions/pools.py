"""Forming the pool of an action or a reaction, and keeping favourites."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Line, Name
from campaigns.rules import Audience, Role
from characters.models import Character
from characters.rules.harm import Status
from characters.services.sheets import require_control
from dice.refusals import Invalid, Refusal
from dice.rules.rolling import SYSTEM
from sessions.events.resolutions.parts import Shown
from sessions.events.resolutions.rolls import (
    FavouriteChanged,
    PassiveReactionAllowed,
    PoolFormed,
    RangeExtended,
    StoodAside,
)
from sessions.inputs import Picks
from sessions.models import supply
from sessions.models.board import Board
from sessions.models.resolutions import Resolution
from sessions.models.sessions import Session
from sessions.models.tricks import Favourite
from sessions.rules.plot_points import Reason
from sessions.rules.resolution import picks, pool, rolling
from sessions.rules.resolution.moves import Move
from sessions.rules.resolution.pool import Trait
from sessions.services import traits as table_traits
from sessions.services.resolutions.hand import Hand, Seat, own_hand

MOST_FAVOURITES = 6


def lay(hand: Hand, board: Board, chosen: Sequence[Trait], *, roll: bool) -> PoolFormed:
    """Form the pool, settle what it costs and earns, and roll it unless the dice are real."""
    act = hand.act
    for trait in chosen:
        act.insist(not trait.shut_down, "shut_down", f"{trait.name} is shut down.", field="traits")
    hand.save(pool.form(hand.state, hand.seat, chosen))
    price = pool.price(chosen)
    hand.pay(price, Reason.TRAIT_DIE)
    earned = pool.earnings(chosen) * hand.earn(pool.earnings(chosen), Reason.HINDRANCE)
    act.set(hand.roller, picks=picks.remember(chosen))
    if keys := {trait.key for trait in chosen if trait.from_the_table}:
        for held in board.table_traits:
            if supply.table_key(held) in keys:
                table_traits.use(act, held)
    if roll:
        hand.save(rolling.roll(hand.state, hand.seat, SYSTEM))
    return PoolFormed(by=hand.by, dice=Shown.all(hand.roll.live), price=price, earned=earned)


@command(Role.PLAYER)
def form_reaction(
    act: Act,
    *,
    resolution: Resolution,
    seat: Seat = 1,
    traits: Picks = (),
    extra: Line = "",
    usual: bool = False,
    favourite: Favourite | None = None,
    roll: bool = True,
) -> Resolution:
    """Form a reaction's pool, and roll it. The arguments mean what they do for an action.

    Doom and a crisis bring their own dice, and `traits` adds the actor's harm or a Complication.
    """
    hand = own_hand(act, resolution, seat)
    hand.require(Move.FORM)
    if character := hand.character:
        act.insist(
            character.status is Status.ACTIVE or hand.roller.reacts_passively,
            "cannot_react",
            f"{character.name} is {character.status.phrase}, and needs the GM’s leave to react.",
        )
        board = Board(resolution.session, character)
        chosen = supply.asked_for(
            board, act.by, character, traits, extra, usual=usual, favourite=favourite, acting=False
        )
    else:
        board = Board(resolution.session)
        troubles = supply.troubles(board, act.by, resolution)
        chosen = supply.of_opposition(board, resolution, hand.roller)
        chosen += [*(picks.find(troubles, pick) for pick in traits), *picks.typed(extra)]
        if not (chosen or hand.roll.live):
            raise Refusal("no_such_die", "That pool is empty. Add a die, or let the action stand.")
    return hand.record(lay(hand, board, chosen, roll=roll), rolled=roll)


@command(Role.PLAYER)
def stand_aside(act: Act, *, resolution: Resolution, seat: Seat = 1) -> Resolution:
    """Make no reaction. The action succeeds against this target, with no heroic step."""
    hand = own_hand(act, resolution, seat)
    hand.save(pool.stand_aside(hand.state, seat))
    return hand.record(StoodAside(by=hand.by))


@command(Role.GM)
def allow_passive_reaction(act: Act, *, resolution: Resolution, seat: Seat = 1) -> Resolution:
    """Let an incapacitated character react, for 1 of their Plot Points."""
    hand = Hand(act, resolution, seat)
    hand.require(Move.STAND_ASIDE)
    if not hand.roller.awaits_leave_to_react:
        raise Refusal("not_needed", "That is for an incapacitated character who has yet to react.")
    hand.pay(1, Reason.PASSIVE_REACTION)
    act.set(hand.roller, reacts_passively=True)
    return hand.record(PassiveReactionAllowed(by=hand.by))


@command(Role.PLAYER)
def extend_range(
    act: Act,
    *,
    resolution: Resolution,
    seat: Seat = 0,
    zones: Annotated[int, Field(ge=1, le=10)] = 1,
) -> Resolution:
    """Before the roll, pay 1 Plot Point for each further zone. Distances are not checked."""
    hand = own_hand(act, resolution, seat)
    hand.buy(Move.EXTEND_RANGE, zones)
    return hand.record(RangeExtended(by=hand.by, zones=zones))


@command(Role.PLAYER)
def save_favourite(
    act: Act, *, session: Session, actor: Character, name: Name, traits: Picks
) -> None:
    """Keep a pool of the actor's own traits under a name, in place of any of that name."""
    require_control(act, actor)
    offered = supply.offered(Board(session, actor), act.by, actor)
    kept = picks.remember(picks.find(offered, pick) for pick in traits)
    if not kept:
        raise Invalid("Tap the traits to save first.", field="traits")
    saved = Favourite.objects.filter(character=actor)
    if same := saved.filter(name=name).first():
        act.set(same, picks=kept)
    elif saved.count() >= MOST_FAVOURITES:
        raise Refusal("too_many", f"There is room for {MOST_FAVOURITES} favourites. Forget one.")
    else:
        act.add(Favourite(character=actor, name=name, picks=kept))
    act.record(FavouriteChanged(character=actor.pk, name=name, saved=True), audience=Audience.OWNER)


@command(Role.PLAYER)
def forget_favourite(act: Act, *, favourite: Favourite) -> None:
    """Drop a saved pool."""
    act.remove(favourite)
    forgotten = FavouriteChanged(character=favourite.character_id, name=favourite.name, saved=False)
    act.record(forgotten, audience=Audience.OWNER)
