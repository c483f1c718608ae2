"""Every change to a sheet goes through `write`, which checks it, pays for it and stores it."""

from collections.abc import Callable

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from characters.events.sheets import SheetChanged
from characters.inputs import SheetDraft
from characters.models import Character, Entry
from characters.models.catalogue import catalogue_of
from characters.models.entries import COLUMNS, sheet_of
from characters.rules import entries, legality
from characters.rules.growth import Difference, differences
from characters.rules.pricing import bill
from characters.rules.sheet import Exploit, Sheet
from characters.services import advances
from dice.refusals import Forbidden, Refusal

Edit = Callable[[Sheet], Sheet]
LONGEST_QUOTE = 300


def require_control(act: Act, character: Character) -> None:
    if not character.controlled_by(act.by):
        raise Forbidden("That is someone else's character.")


def expect(held: object, was: object, wanted: object) -> None:
    """Refuse to write over a value that has changed since the writer saw it as `was`."""
    if was is not None and _as_sent(held) not in (_as_sent(was), _as_sent(wanted)):
        quote = str(held)[:LONGEST_QUOTE] + ("…" if len(str(held)) > LONGEST_QUOTE else "")
        message = f"This has just been changed to “{quote}”. Try again to use yours."
        raise Refusal("stale", message, field="was")


def _as_sent(value: object) -> str:
    """A form sends every value as text, and a die as its size."""
    return str(int(value) if isinstance(value, int) else value).strip()


def mark_played(act: Act, character: Character) -> None:
    """Record that a character has been played.

    This also bumps `revision`, which blocks undoing earlier purchases. Otherwise a player could use
    undo to get a refund without the GM.
    """
    if not character.has_played:
        act.set(character, has_played=True, revision=act.campaign.seq + 1)


@command(Role.PLAYER)
def save_sheet(act: Act, *, character: Character, sheet: SheetDraft) -> Character:
    """Change the keys that are given, and pay the difference. A stale `version` is refused."""
    require_control(act, character)
    if sheet.version not in (None, character.revision):
        message = "Someone else changed the sheet meanwhile. Make your change on the current one."
        raise Refusal("stale", message, field="version")
    revise(act, character, lambda old: sheet.applied_to(old, catalogue_of(act.campaign.pk)))
    return character


def revise(act: Act, character: Character, edit: Edit) -> None:
    """Apply `edit` to the current sheet, and record an event if anything changed."""
    before, tier = sheet_of(character), character.tier
    if (after := edit(before)) != before:
        changes = write(act, character, before, after)
        act.record(
            SheetChanged(
                character=character.pk,
                changes=tuple(change.label for change in changes),
                advances=sum(change.advances for change in changes) if character.is_major else 0,
                tier=character.tier if character.tier != tier else None,
            )
        )


def write(act: Act, character: Character, before: Sheet, after: Sheet) -> tuple[Difference, ...]:
    after = entries.numbered(legality.check(after))
    changes = differences(before, after)
    if not act.by.is_gm:
        _check_exploit_prices(before, after)
    if character.has_played and not character.npc:
        _check_after_first_play(act, changes)
    if character.is_major:
        advances.pay(act, character, changes)
    if entries.parts(after) != entries.parts(before):
        _store_entries(act, character, after)
    act.set(
        character,
        distinctions=after.distinctions,
        starting_plot_points=after.starting_plot_points,
        aptitudes=after.aptitudes,
        tier=bill(after).tier.die if character.is_major else character.tier,
        revision=act.campaign.seq + 1,
    )
    return changes


def _check_exploit_prices(before: Sheet, after: Sheet) -> None:
    asked = {e.id: e.price for e in entries.walk(before) if isinstance(e, Exploit)}
    for entry in entries.walk(after):
        if isinstance(entry, Exploit) and entry.price < asked.get(entry.id, Exploit.price):
            raise Forbidden("Only the GM can lower the price of a Signature Exploit.")


def _check_after_first_play(act: Act, changes: tuple[Difference, ...]) -> None:
    for change in changes:
        if change.needs_gm and not act.by.is_gm:
            message = f"After first play, refunds and new Limits need the GM. ({change.label})"
            raise Refusal("needs_gm", message)
    if any(change.advances > 0 for change in changes):
        window = act.campaign.spending_window.label
        message = f"Advances may be spent only {window}. Until then, put it in a plan."
        act.insist(act.campaign.may_spend_advances, "spending_closed", message)


def _store_entries(act: Act, character: Character, sheet: Sheet) -> None:
    """Write only the rows that differ, so that ids are stable and undo has little to reverse."""
    unvisited = {row.pk: row for row in Entry.objects.filter(character=character)}

    def store(node: entries.Node, parent: Entry | None) -> None:
        for siblings in entries.parts(node).values():
            position = 0
            for entry in siblings:
                kind, row = entries.KINDS[type(entry)], unvisited.pop(entry.id or 0, None)
                # Keep gaps in `position`, so that removing an entry rewrites no other row.
                position = max(position + 1, row.position if row else 0)
                values = {name: getattr(entry, name) for name in COLUMNS[kind] if name != "id"}
                values["position"] = position
                if row is None:
                    row = act.add(Entry(character=character, parent=parent, kind=kind, **values))
                elif any(getattr(row, name) != value for name, value in values.items()):
                    act.set(row, **values)
                store(entry, row)

    store(sheet, None)
    for row in unvisited.values():
        if row.parent_id not in unvisited:  # Otherwise deleting its parent cascades to it.
            act.remove(row)
