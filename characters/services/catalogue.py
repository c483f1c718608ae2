"""Editing a campaign's own catalogue entries, and declining custom Abilities."""

from dataclasses import replace

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Line, Name, OptionalName, Prose, Version
from campaigns.models import Campaign
from campaigns.rules import Role
from characters.events.catalogue import AbilityDeclined, CatalogueChanged
from characters.inputs import Cost, Operations
from characters.models.catalogue import CatalogueEntry, catalogue_of
from characters.rules.catalogue import CatalogueKind, Entry
from dice.refusals import Invalid, Refusal, Unknown
from dice.rules import names

MOST_ENTRIES = 1000


@command(Role.GM)
def add_catalogue_entry(
    act: Act,
    *,
    campaign: Campaign,
    kind: CatalogueKind,
    name: Name,
    copy_of: Name | None = None,
    text: Prose | None = None,
    group: OptionalName | None = None,
    cost: Cost | None = None,
    operations: Operations | None = None,
) -> CatalogueEntry:
    """Add an entry. Adding an Ability also approves a custom Ability of that name.

    Fields that are left out are copied from the entry named by `copy_of`. Using a starter entry's
    name replaces that starter entry in this campaign.
    """
    original = catalogue_of(campaign.pk).find(kind, copy_of or name)
    if copy_of and not original:
        raise Unknown(f"{kind.label} to copy", field="copy_of")
    entry = replace(original or Entry(kind, name), name=name)
    entry = entry.altered(text=text, group=group, cost=cost, operations=operations)
    _claim_name(act, kind, name)
    row = act.add(CatalogueEntry(**vars(entry)))
    act.record(CatalogueChanged(entry_kind=kind, name=name, change="added"))
    return row


@command(Role.GM)
def change_catalogue_entry(
    act: Act,
    *,
    entry: CatalogueEntry,
    name: Name | None = None,
    text: Prose | None = None,
    group: OptionalName | None = None,
    cost: Cost | None = None,
    operations: Operations | None = None,
    version: Version | None = None,
) -> CatalogueEntry:
    """Change the given fields. Copies that are already on sheets do not change."""
    act.expect(entry, version)
    altered = entry.entry.altered(text=text, group=group, cost=cost, operations=operations)
    if name and not names.same(name, entry.name):
        _claim_name(act, entry.kind, name)
    act.set(entry, **vars(replace(altered, name=name or entry.name)))
    if act.changed:
        act.bump(entry)
        act.record(CatalogueChanged(entry_kind=entry.kind, name=entry.name, change="changed"))
    return entry


@command(Role.GM)
def remove_catalogue_entry(act: Act, *, entry: CatalogueEntry) -> None:
    """Remove one of the campaign's entries. If it replaced a starter entry, that one returns."""
    act.remove(entry)
    act.record(CatalogueChanged(entry_kind=entry.kind, name=entry.name, change="removed"))


@command(Role.GM)
def decline_ability(act: Act, *, campaign: Campaign, name: Name, reason: Line = "") -> None:
    """Decline a custom Ability. Sheets keep it, marked with the reason, until it is changed."""
    if catalogue_of(campaign.pk).find(CatalogueKind.ABILITY, name):
        raise Refusal("in_catalogue", f"{name} is in the catalogue, so it needs no verdict.")
    _claim_name(act, CatalogueKind.ABILITY, name)
    act.add(CatalogueEntry(kind=CatalogueKind.ABILITY, name=name, text=reason, declined=True))
    act.record(AbilityDeclined(name=name, reason=reason))


def _claim_name(act: Act, kind: CatalogueKind, name: str) -> None:
    """Refuse a name that is taken, or a full catalogue. Delete any row that declined the name."""
    rows = CatalogueEntry.objects.filter(campaign=act.campaign)
    if len(rows) >= MOST_ENTRIES:
        raise Refusal("catalogue_full", f"A campaign has at most {MOST_ENTRIES:,} entries.")
    for row in rows:
        if row.kind is kind and names.same(row.name, name):
            if not row.declined:
                message = f"The campaign already has “{row.name}”. Change that, or pick a new name."
                raise Invalid(message, field="name", code="duplicate")
            act.remove(row)
