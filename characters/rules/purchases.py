"""Who may make which change to a sheet, and when. Whether they can pay is checked by the ledger."""

from collections.abc import Iterator, Sequence

from characters.rules.entries import walk
from characters.rules.growth import Difference
from characters.rules.sheet import Exploit, Sheet
from dice.refusals import Forbidden, Refusal


def objections(
    before: Sheet,
    after: Sheet,
    changes: Sequence[Difference],
    *,
    by_gm: bool,
    played: bool,
    window: str,
) -> Iterator[Refusal]:
    """Each reason to refuse `changes`, which turn `before` into `after`.

    `played` is true for a PC who has attended a session. `window` says when Advances may be
    spent, as in "between sessions", and is empty if they may be spent now.
    """
    if not by_gm and _lowers_an_exploits_price(before, after):
        yield Forbidden("Only the GM can lower the price of a Signature Exploit.")
    for change in changes:
        if played and change.needs_gm and not by_gm:
            message = (
                "After first play, refunds, renames and new or emptied Limits need the GM, "
                "who can make this change for you."
            )
            yield Refusal("needs_gm", f"{message} ({change.label})")
        if change.declined:
            message = "The GM has declined this Ability, so it cannot be added or raised."
            yield Refusal("declined", f"{message} ({change.label})")
    if played and window and any(change.advances > 0 for change in changes):
        message = f"Advances may be spent only {window}. Until then, a plan can hold the purchase."
        yield Refusal("spending_closed", message)


def _lowers_an_exploits_price(before: Sheet, after: Sheet) -> bool:
    asked = {entry.id: entry.price for entry in walk(before) if isinstance(entry, Exploit)}
    return any(
        isinstance(entry, Exploit) and entry.price < asked.get(entry.id, Exploit.price)
        for entry in walk(after)
    )
