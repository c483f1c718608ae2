"""The entries of all sheets: Vocations, Abilities, SFX, Goals and so on.

Every kind shares one table, so that one query loads any number of sheets.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from django.db import models
from django.db.models.lookups import In

from campaigns.cache.prepared import prepared
from campaigns.cache.results import cached, uncached
from campaigns.models import CampaignRow, DieField, Member, ValueField, WordField
from campaigns.models.fields import SparseValueField
from characters.models.characters import Character
from characters.rules.approvals import Declined
from characters.rules.clauses.clause import Clause
from characters.rules.durations import Duration
from characters.rules.entries import PLACES, EntryKind
from characters.rules.mechanics import clauses_of
from characters.rules.milestones import Frequency
from characters.rules.operations import Operation
from characters.rules.reveals import Reveal
from characters.rules.rewards import Difficulty
from characters.rules.sheet import Aptitudes, Sheet
from dice.rules.ladder import Die


class Entry(CampaignRow):
    """One entry on a sheet. Each `kind` uses only the columns named by its dataclass in `rules`."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="entries")
    parent = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    kind: WordField[EntryKind, EntryKind] = WordField(EntryKind)
    position = models.PositiveIntegerField(default=0)

    name = models.CharField(max_length=500)
    text = models.TextField(blank=True)
    die: DieField[Die | None, Die | None] = DieField(null=True, blank=True)
    price = models.PositiveSmallIntegerField(default=0)
    cost = models.PositiveSmallIntegerField(default=0)
    operations: ValueField[tuple[Operation, ...], tuple[Operation, ...]] = ValueField(
        tuple[Operation, ...], default=(), blank=True
    )
    # Most taps read the clauses of everyone at the table.
    clauses: ValueField[tuple[Clause, ...], tuple[Clause, ...]] = SparseValueField(
        tuple[Clause, ...], verbose_name="rule", default=(), blank=True
    )
    awaits_approval = models.BooleanField("approval", default=False)
    declined: ValueField[Declined | None, Declined | None] = ValueField(
        Declined, verbose_name="verdict", null=True, blank=True
    )
    difficulty: WordField[Difficulty | None, Difficulty | None] = WordField(
        Difficulty, null=True, blank=True
    )
    frequency: WordField[Frequency | None, Frequency | None] = WordField(
        Frequency, null=True, blank=True
    )
    reward = models.CharField(max_length=120, blank=True)
    count = models.PositiveSmallIntegerField(default=0)
    duration: WordField[Duration, Duration] = WordField(Duration, default=Duration.USE)
    refills = models.BooleanField(default=True)

    # Changed during play, never by editing the sheet.
    shut_down = models.BooleanField(default=False)
    invokes_used = models.PositiveSmallIntegerField(default=0)
    used = models.PositiveSmallIntegerField("number used", default=0)
    retired = models.BooleanField(default=False)

    class Meta:
        verbose_name = "entry on the sheet"
        constraints = [
            models.CheckConstraint(
                name="traits_have_dice",
                condition=models.Q(die__isnull=False)
                | ~models.Q(kind__in=["vocation", "ability", "asset"]),
            ),
            models.CheckConstraint(
                name="vocations_stop_at_d10", condition=~models.Q(kind="vocation", die=12)
            ),
        ]

    def known_to(self, viewer: Member) -> bool:
        return not self.character.deleted and self.character.revealed_to(viewer, Reveal.SHEET)

    @property
    def reason_declined(self) -> str | None:
        """None unless the GM has declined the rule as it reads at present."""
        stands = self.declined and self.declined.clauses == clauses_of(self)
        return self.declined.reason if self.declined and stands else None


# For each kind, the fields of its dataclass that are columns. The rest hold child entries.
COLUMNS = {
    kind: [field.name for field in fields(place.shape) if hasattr(Entry, field.name)]
    for kind, place in PLACES.items()
}
READ = [field.attname for field in Entry._meta.concrete_fields]
# A character's id, and the part of their sheet that their own row holds.
Head = tuple[int, tuple[tuple[str, ...], int, Aptitudes]]
HEAD_COLUMNS = ("distinctions", "starting_plot_points", "aptitudes")
ByParent = dict[tuple[int, int | None], list[dict[str, Any]]]


@prepared
def _rows(*characters: int) -> models.QuerySet[Entry, Any]:
    entries = Entry.objects.filter(In(models.F("character"), characters))
    return entries.order_by("position", "pk").values_list(*READ)


def sheets_of(characters: Iterable[Character]) -> dict[int, Sheet]:
    """Each character's sheet, by id."""
    return dict(sheets_from(*heads_of(characters)))


def heads_of(characters: Iterable[Character]) -> list[Head]:
    """As arguments of a cached function, these stay equal when a character is only hurt."""
    heads = {each.pk: attrgetter(*HEAD_COLUMNS)(each) for each in characters}
    return sorted(heads.items())


@cached
@uncached()
def sheets_from(*characters: Head) -> dict[int, Sheet]:
    """Build the sheets from `values_list` rows, which is much faster than from model instances."""
    rows: ByParent = defaultdict(list)
    for values in _rows(*dict(characters)):
        row = dict(zip(READ, values, strict=True))
        rows[row["character_id"], row["parent_id"]].append(row)
    return {pk: Sheet(*head, **_children(rows, pk, None)) for pk, head in characters}


def _children(rows: ByParent, character: int, parent: int | None) -> dict[str, Any]:
    """The entries directly under `parent`, as keyword arguments for the parent's dataclass."""
    found: dict[str, Any] = {}
    for row in rows.get((character, parent), ()):
        shape, _, field = PLACES[row["kind"]]
        values = {column: row[column] for column in COLUMNS[row["kind"]]}
        entry = shape(**values, **_children(rows, character, row["id"]))
        found[field] = (*found.get(field, ()), entry)
    return found


def sheet_of(character: Character) -> Sheet:
    return sheets_of([character])[character.pk]
