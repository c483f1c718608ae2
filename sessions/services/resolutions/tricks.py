"""SFX, Limits, Stunts and invokes. They can interrupt at any step, or outside any resolution."""

from typing import Annotated

from pydantic import Field

from campaigns import access
from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.events.happening import Happening
from campaigns.inputs import Line, Name
from campaigns.rules import Role
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.models.entries import Entry
from characters.rules import catalogue
from characters.rules.entries import EntryKind
from characters.rules.operations import Operation, Verb, variants
from characters.rules.sheet import Sfx, Vocation
from characters.services.sheets import require_control
from dice.refusals import Invalid, Refusal, Unknown
from sessions.events.resolutions.tricks import (
    StuntAnswered,
    StuntAsked,
    TrickUsed,
    VocationInvoked,
)
from sessions.models.board import Board
from sessions.models.resolutions import Resolution, Stunt
from sessions.rules.plot_points import Reason
from sessions.rules.resolution import tricks
from sessions.rules.resolution.state import MOST_TARGETS
from sessions.rules.resolution.tricks import STUNT_PRICE, Advantage
from sessions.services import plot_points
from sessions.services.attendance import enter, require_session
from sessions.services.resolutions.hand import (
    DieId,
    Hand,
    Seat,
    own_hand,
    record,
    require_open,
)
from sessions.services.resolutions.tools import Bench

Variant = Annotated[int, Field(ge=0, description="Which of its alternatives, from 0.")]
Times = Annotated[int, Field(ge=1, le=MOST_TARGETS, description="Runs for one payment.")]


@command(Role.PLAYER)
def use_trick(
    act: Act,
    *,
    entry: Entry,
    resolution: Resolution | None = None,
    variant: Variant = 0,
    die: DieId | None = None,
    ability: Entry | None = None,
    times: Times = 1,
) -> Character:
    """Pay for an SFX or a Limit and run its operations, on the character's roll in `resolution`.

    `die` or `ability` is the trait that it acts on, where it takes one.
    """
    character = entry.character
    require_control(act, character)
    if entry.kind not in (EntryKind.SFX, EntryKind.LIMIT):
        raise Invalid("That is neither an SFX nor a Limit.", field="entry")
    if ability and (ability.character_id, ability.kind) != (character.pk, EntryKind.ABILITY):
        raise Invalid("That is not one of this character’s Abilities.", field="ability")
    operations = _variant(entry.operations, variant)
    down = entry.shut_down or (entry.parent is not None and entry.parent.shut_down)
    usable = tricks.is_usable(operations, shut_down=down, is_sfx=entry.kind is EntryKind.SFX)
    act.insist(usable, "shut_down", f"{entry.name} is shut down.")
    session, hand = require_session(act), _hand_of(act, resolution, character)
    reason = Reason.SFX if entry.kind is EntryKind.SFX else Reason.LIMIT
    if hand:
        hand.pay(entry.cost, reason, reserve_may=True)
    else:
        plot_points.spend(act, session, character, entry.cost, reason, resolution=resolution)
    bench = Bench(act, session, character, hand, entry.name, entry, die, ability)
    bench.run(_repeated(operations, times, hand))
    used = _used(character, entry.kind.label, entry.name, entry.cost, operations)
    _record(act, resolution, used, operations)
    return character


@command(Role.PLAYER)
def ask_for_stunt(act: Act, *, resolution: Resolution, seat: Seat = 0, name: Name) -> Resolution:
    """Ask for any SFX of the catalogue for this Panel. The GM's own asking is consent."""
    hand = own_hand(act, resolution, seat)
    act.insist(act.campaign.stunts_allowed, "no_stunts", "This campaign does not allow Stunts.")
    if not hand.character:
        raise Invalid("Only a character can pull a Stunt.", field="seat")
    known = catalogue_of(act.campaign.pk).find(catalogue.CatalogueKind.SFX, name)
    sfx = Sfx(known.name, known.text, known.cost, known.operations) if known else Sfx(name)
    held = Board(resolution.session).stunts(resolution, hand.character)
    if any(stunt.sfx.name == sfx.name for stunt in held):
        raise Refusal("already_asked", f"{sfx.name} has been asked for already.", field="name")
    stunt = act.add(Stunt(resolution=resolution, character=hand.character, sfx=sfx))
    if act.by.is_gm:
        return _grant(hand, stunt)
    return hand.record(StuntAsked(character=stunt.character_id, name=sfx.name))


@command(Role.PLAYER)
def answer_stunt(act: Act, *, resolution: Resolution, stunt: Stunt, grant: bool) -> Resolution:
    """The GM grants a Stunt, which then costs 2 Plot Points. Either side may drop the request."""
    hand = _stunt_hand(act, resolution, stunt)
    if stunt.granted:
        raise Refusal("out_of_order", "That Stunt has been granted already.")
    if grant:
        access.require(act.by, Role.GM)
        return _grant(hand, stunt)
    act.remove(stunt)
    name = stunt.sfx.name
    return hand.record(StuntAnswered(character=stunt.character_id, name=name, granted=False))


@command(Role.PLAYER)
def use_stunt(
    act: Act,
    *,
    resolution: Resolution,
    stunt: Stunt,
    variant: Variant = 0,
    die: DieId | None = None,
    times: Times = 1,
) -> Resolution:
    """Use a granted Stunt, paying the SFX's own cost."""
    hand, sfx = _stunt_hand(act, resolution, stunt), stunt.sfx
    if not stunt.granted:
        raise Refusal("needs_the_gm", "The GM has not granted that Stunt yet.")
    operations = _variant(sfx.operations, variant)
    hand.pay(sfx.cost, Reason.SFX, reserve_may=True)
    if tricks.spends_itself(operations):
        act.remove(stunt)
    bench = Bench(act, resolution.session, stunt.character, hand, sfx.name, die=die)
    bench.run(_repeated(tricks.without_a_sheet(operations), times, hand))
    _record(
        act, resolution, _used(stunt.character, "Stunt", sfx.name, sfx.cost, operations), operations
    )
    return resolution


@command(Role.PLAYER)
def invoke_vocation(
    act: Act,
    *,
    entry: Entry,
    resolution: Resolution | None = None,
    ally: Character | None = None,
    advantage: Advantage | None = None,
    note: Line = "",
) -> Character:
    """Use one of a Vocation's invokes, for its owner or an `ally`.

    An `advantage` changes their roll in `resolution`, whose pool must hold the Vocation's die.
    Any other advantage is the table's to apply, and `note` may describe it.
    """
    character = entry.character
    require_control(act, character)
    if entry.kind is not EntryKind.VOCATION or entry.die is None:
        raise Invalid("Only a Vocation can be invoked.", field="entry")
    session = require_session(act)
    with act.lasting():
        enter(act, session, character)
    entry.refresh_from_db()  # Entering refreshes invokes.
    left = Vocation(entry.name, entry.die, invokes_used=entry.invokes_used).invokes_left
    act.insist(left, "no_invokes", f"{entry.name} has no invokes left this session.")
    act.set(entry, invokes_used=entry.invokes_used + bool(left))
    hand = _hand_of(act, resolution, ally or character)
    if advantage:
        holds = hand and tricks.holds_vocation(hand.roll, entry.name, own=ally in (None, character))
        act.insist(holds, "not_in_pool", f"{entry.name}’s die is not in that pool.")
        Bench(act, session, character, hand, entry.name).run([advantage.operation])
    invoked = VocationInvoked(
        character=character.pk,
        name=entry.name,
        ally=ally.pk if ally and ally != character else None,
        advantage=advantage.operation.phrase if advantage else note,
        left=max(left - 1, 0),
    )
    _record(act, resolution, invoked, ())
    return character


def _hand_of(act: Act, resolution: Resolution | None, character: Character) -> Hand | None:
    if resolution is None:
        return None
    require_open(resolution)
    seat = resolution.seat_of(character.pk)
    return None if seat is None else Hand(act, resolution, seat)


def _stunt_hand(act: Act, resolution: Resolution, stunt: Stunt) -> Hand:
    hand = _hand_of(act, resolution, stunt.character)
    if not hand or not stunt.lasts_for(resolution):
        raise Unknown("Stunt in this Panel", field="stunt")
    return hand


def _grant(hand: Hand, stunt: Stunt) -> Resolution:
    hand.pay(STUNT_PRICE, Reason.STUNT)
    hand.act.set(stunt, granted=True)
    name = stunt.sfx.name
    return hand.record(StuntAnswered(character=stunt.character_id, name=name, granted=True))


def _variant(operations: tuple[Operation, ...], variant: int) -> tuple[Operation, ...]:
    ways = variants(operations)
    if variant >= len(ways):
        raise Invalid(f"variant: This should be less than {len(ways)}.", field="variant")
    return ways[variant]


def _repeated(
    operations: tuple[Operation, ...], times: int, hand: Hand | None
) -> tuple[Operation, ...]:
    if times > (tricks.repeats(operations, hand.state, hand.seat) if hand else 1):
        raise Invalid("Only an SFX for further targets repeats, once for each.", field="times")
    return operations * times


def _used(
    character: Character, noun: str, name: str, price: int, operations: tuple[Operation, ...]
) -> TrickUsed:
    deeds = tricks.told(operations)
    return TrickUsed(character=character.pk, noun=noun, name=name, price=price, deeds=deeds)


def _record(
    act: Act, resolution: Resolution | None, happening: Happening, ran: tuple[Operation, ...]
) -> None:
    if resolution:
        record(act, resolution, happening, rolled=any(op.verb is Verb.REROLL for op in ran))
    else:
        act.record(happening)
