"""The one undo command, which reverses any other command."""

from django.db import transaction

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.commands.reversal import entry_in_the_way, reverse
from campaigns.events.log import Undone
from campaigns.models import Event, Member
from campaigns.models.obstacles import InTheWay
from campaigns.queries.log import get_event
from campaigns.rules import Role
from dice.refusals import Forbidden, Refusal


@command(Role.PLAYER, undoable=False)
def undo(act: Act, *, event: Event) -> Event:
    """Reverse an entry of the log, with the rest of its group. Returns the new "Undone" entry."""
    entries = [event]
    if event.group and event.journal is not None:
        group = Event.objects.filter(campaign=act.campaign, group=event.group)
        entries = sorted(group.filter(journal__isnull=False), key=lambda entry: entry.seq)
    if not act.by.is_gm:
        if any(entry.author_id != act.by.pk for entry in entries):
            raise Forbidden("Only the GM can undo what someone else did.")
        if any(entry.rolled for entry in entries):
            raise Forbidden("Only the GM can undo a roll of the dice.")
    if event.undone:
        raise Refusal("already_undone", "That was already undone.")
    if event.journal is None:
        raise Refusal("final", "That entry is final, and cannot be undone.")

    try:
        with transaction.atomic():  # So that the entry in the way is worded as things stand.
            reverse(act, entries)
    except InTheWay as obstacle:
        advice = _advice(act.by, entry_in_the_way(entries, obstacle))
        raise Refusal(obstacle.code, f"{obstacle.message} {advice}".strip()) from None
    with act.direct_writes(Event):
        undone = Event.objects.filter(pk__in=[entry.pk for entry in entries])
        undone.update(undone=True, journal=None)
    first = entries[0]
    reversal = act.record(Undone(seqs=tuple(e.seq for e in entries)), audience=first.audience)
    reversal.about, reversal.undoes = first.about, first
    return reversal


def _advice(viewer: Member, blocker: Event | None) -> str:
    """Say which entry to undo first. A secret entry gets the same words as no entry at all."""
    if blocker is None or not blocker.known_to(viewer):
        return "" if viewer.is_gm else "Ask the GM."
    entry = get_event(viewer, event=blocker)
    return f"{'Undo' if entry.undoable else 'Ask the GM to undo'} this first: {entry.text}"
