"""The catalogue of traits, SFX, Limits and Rewards, with look-up and search by name."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from characters.rules.operations import Operation, describe
from characters.rules.rewards import Difficulty, Reward
from dice.refusals import Invalid


class CatalogueKind(StrEnum):
    ABILITY = "ability"
    VOCATION = "vocation"
    SFX = "sfx"
    LIMIT = "limit"

    @property
    def label(self) -> str:
        return "SFX" if self is CatalogueKind.SFX else self.capitalize()

    @property
    def plural(self) -> str:
        return {CatalogueKind.ABILITY: "Abilities", CatalogueKind.SFX: "SFX"}.get(
            self, f"{self.label}s"
        )

    @property
    def has_mechanics(self) -> bool:
        return self in (CatalogueKind.SFX, CatalogueKind.LIMIT)


def identity(name: str) -> str:
    """What makes two names the same one, whatever their letter case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass(frozen=True)
class Entry:
    """An entry in the catalogue. The model `characters.models.Entry` is an entry on a sheet.

    Only SFX and Limits have `operations` and a `cost`, which is in Plot Points.
    """

    kind: CatalogueKind
    name: str
    text: str = ""
    group: str = ""
    cost: int = 0
    operations: tuple[Operation, ...] = ()

    @property
    def mechanics(self) -> str:
        return describe(self.operations, self.cost)

    def altered(
        self,
        text: str | None = None,
        group: str | None = None,
        cost: int | None = None,
        operations: tuple[Operation, ...] | None = None,
    ) -> "Entry":
        """A copy with the arguments that are not None applied."""
        if (cost or operations) and not self.kind.has_mechanics:
            field = "cost" if cost else "operations"
            raise Invalid("Only SFX and Limits have a cost and operations.", field=field)
        return Entry(
            self.kind,
            self.name,
            self.text if text is None else text,
            self.group if group is None else group,
            self.cost if cost is None else cost,
            self.operations if operations is None else operations,
        )


@dataclass(frozen=True)
class Catalogue:
    """Everything that a campaign offers.

    `rewards` can be picked for a Goal. A `withdrawn` Reward cannot, but still pays the Goals that
    already name it. `refusals` holds (name, reason) for each custom Ability that the GM declined.
    """

    entries: tuple[Entry, ...]
    rewards: tuple[Reward, ...]
    withdrawn: tuple[Reward, ...] = ()
    refusals: tuple[tuple[str, str], ...] = ()

    def find(self, kind: CatalogueKind, name: str) -> Entry | None:
        wanted = identity(name)
        return next((e for e in self.of(kind) if identity(e.name) == wanted), None)

    def of(self, kind: CatalogueKind) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind is kind]

    def reward(self, name: str) -> Reward | None:
        wanted = identity(name)
        return next((r for r in self.rewards + self.withdrawn if identity(r.name) == wanted), None)

    def usual_reward(self, difficulty: Difficulty) -> str:
        return next((each.name for each in self.rewards if each.difficulty is difficulty), "")

    def declined(self, ability: str) -> str | None:
        """The GM's reason for declining this Ability, or None if it was not declined."""
        wanted = identity(ability)
        return next((why for name, why in self.refusals if identity(name) == wanted), None)

    def search(self, kind: CatalogueKind, typed: str = "") -> list[Entry]:
        """The entries that contain every word typed. Matches by name come first."""
        wanted = identity(typed)
        matches = [
            entry
            for entry in self.of(kind)
            if all(word in _everything_in(entry) for word in wanted.split())
        ]
        return sorted(matches, key=lambda entry: _closeness(entry, wanted))

    def extended(
        self,
        entries: Iterable[Entry] = (),
        rewards: Iterable[Reward] = (),
        withdrawn: Sequence[Reward] = (),
        refusals: Iterable[tuple[str, str]] = (),
    ) -> "Catalogue":
        """A copy with a campaign's own entries and Rewards, which replace any of the same name."""
        by_name = {(e.kind, identity(e.name)): e for e in (*self.entries, *entries)}
        on_offer = {identity(reward.name): reward for reward in (*self.rewards, *rewards)}
        for reward in withdrawn:
            on_offer.pop(identity(reward.name), None)
        return Catalogue(
            tuple(by_name.values()), tuple(on_offer.values()), tuple(withdrawn), tuple(refusals)
        )


def _everything_in(entry: Entry) -> str:
    return identity(f"{entry.name} {entry.group} {entry.text}")


def _closeness(entry: Entry, wanted: str) -> tuple[bool, bool, bool, str]:
    name = identity(entry.name)
    return not name.startswith(wanted), wanted not in name, wanted != identity(entry.group), name
