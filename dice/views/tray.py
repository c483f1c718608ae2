"""What is on the dice page. All of it lives in the page's address, so a link shares it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from dice.refusals import Invalid
from dice.rules.ladder import Die
from dice.rules.notation import Labelled, parse, write, write_labelled
from dice.rules.outcome import Side
from dice.rules.pools import KEEP, MAX_DICE, MAX_KEEP, MAX_TOTAL
from dice.rules.rolling import Rolled, Source, roll_die

KEEPS = range(KEEP, MAX_KEEP + 1)


@dataclass(frozen=True)
class Slot:
    """A die in a pool, and its face once it has one."""

    die: Labelled
    face: int | None = None


@dataclass(frozen=True)
class Hand:
    """One side's pool. Text that cannot be read is kept, with the `fault` in it."""

    side: Side
    text: str = ""
    slots: tuple[Slot, ...] = ()
    keep: int = KEEP
    fault: str = ""

    @property
    def sizes(self) -> tuple[Die, ...]:
        return tuple(slot.die.size for slot in self.slots)

    @property
    def for_chat(self) -> str:
        return write(self.sizes)

    @property
    def full(self) -> bool:
        return len(self.slots) == MAX_DICE

    @property
    def rolled(self) -> tuple[Rolled, ...]:
        """The roll, or nothing until every die has a face."""
        dice = tuple(Rolled(slot.die.size, slot.face) for slot in self.slots if slot.face)
        return dice if len(dice) == len(self.slots) else ()

    @property
    def fields(self) -> list[tuple[str, Slot]]:
        """Each face's name in the address. It has the size, so retyping a die drops its face."""
        return [(f"{self.side}.{n}.{slot.die.size}", slot) for n, slot in enumerate(self.slots)]

    def holding(self, slots: tuple[Slot, ...]) -> "Hand":
        return Hand(self.side, write_labelled(slot.die for slot in slots), slots, self.keep)


@dataclass(frozen=True)
class Tray:
    action: Hand
    reaction: Hand
    total_text: str = ""  # A locked total to beat, in place of the reaction pool.
    total: int | None = None
    total_fault: str = ""

    @property
    def query(self) -> str:
        fields: dict[str, object] = {"action": self.action.text, "reaction": self.reaction.text}
        fields |= {"keep": self.action.keep != KEEP and self.action.keep, "total": self.total_text}
        fields |= {name: slot.face for name, slot in self.action.fields + self.reaction.fields}
        return urlencode({name: value for name, value in fields.items() if value})


def read(query: Mapping[str, str]) -> Tray:
    tray = Tray(_hand(Side.ACTION, query), _hand(Side.REACTION, query), query.get("total", ""))
    if not tray.total_text.strip():
        return tray
    try:
        return replace(tray, total=_number(tray.total_text, range(MAX_TOTAL + 1), "A total"))
    except Invalid as fault:
        return replace(tray, total_fault=fault.message)


def tapped(tray: Tray, query: Mapping[str, str], source: Source) -> Tray:
    """The tray after whichever button sent this query."""
    action, reaction = (_tapped(hand, query, source) for hand in (tray.action, tray.reaction))
    return replace(tray, action=action, reaction=reaction)


def _hand(side: Side, query: Mapping[str, str]) -> Hand:
    hand = Hand(side, query.get(side, ""))
    try:
        if side is Side.ACTION and query.get("keep"):
            hand = replace(hand, keep=_number(query["keep"], KEEPS, "The number kept"))
        if not hand.text.strip():
            return hand
        typed = parse(hand.text)
        if typed.keep and typed.keep not in (KEEPS if side is Side.ACTION else [KEEP]):
            raise Invalid(f"Here an action keeps {KEEP} to {MAX_KEEP} dice, and a reaction {KEEP}.")
        hand = replace(hand, slots=tuple(map(Slot, typed.dice)), keep=typed.keep or hand.keep)
        slots = (_faced(slot, query.get(name, "")) for name, slot in hand.fields)
        return replace(hand, slots=tuple(slots))
    except Invalid as fault:
        return replace(hand, fault=fault.message)


def _faced(slot: Slot, text: str) -> Slot:
    size = slot.die.size
    return Slot(slot.die, _number(text, range(1, size + 1), f"A {size}’s face")) if text else slot


def _number(text: str, allowed: range, noun: str) -> int:
    digits = text.strip()
    if digits.isdecimal() and len(digits) < 10 and int(digits) in allowed:
        return int(digits)
    raise Invalid(f"{noun} is from {allowed[0]} to {allowed[-1]}, not “{digits[:20]}”.")


def _tapped(hand: Hand, query: Mapping[str, str], source: Source) -> Hand:
    slots = hand.slots
    match query.get("tap", "").split():
        case [side, *_] if side != hand.side:
            return hand
        case [_, "clear"]:
            return hand.holding(())
        case _ if hand.fault and not slots:
            return hand  # Any other tap would overwrite what was typed.
        case [_, "add", size] if size.upper() in Die.__members__ and not hand.full:
            return hand.holding((*slots, Slot(Labelled(Die[size.upper()]))))
        case [_, "drop", place]:
            return hand.holding(tuple(slot for n, slot in enumerate(slots) if str(n) != place))
        case [_, "keep", count] if hand.side is Side.ACTION and count in map(str, KEEPS):
            return replace(hand.holding(slots), keep=int(count))
        case [_, "roll"]:
            faces = (Slot(slot.die, roll_die(slot.die.size, source).face) for slot in slots)
            return replace(hand, slots=tuple(faces), fault="")
    return hand
