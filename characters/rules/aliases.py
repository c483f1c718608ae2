"""Numbering characters who share an alias, so that players can tell them apart."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count

from dice.rules.names import identity


@dataclass(frozen=True)
class Alias:
    """`numbered` is what players read in place of `plain`, as in "A stranger 2", or else empty."""

    plain: str
    numbered: str = ""

    @property
    def current(self) -> "Alias":
        """The alias without its number, if that number was given to an earlier alias."""
        return self if self.numbered.rpartition(" ")[0] == self.plain else Alias(self.plain)

    @property
    def keys(self) -> set[str]:
        """The names that nobody else may show. An alias with no number counts as number 1."""
        names = (self.numbered,) if self.numbered else (self.plain, f"{self.plain} 1")
        return {identity(name) for name in names}


def tell_apart(aliases: Mapping[int, Alias], changed: Collection[int]) -> dict[int, str]:
    """The `numbered` alias that each `changed` character should have, by id.

    `aliases` holds only those whom the table knows by an alias, so a number never hints at a
    hidden character. A character keeps its number unless another character shows it already.
    """
    taken = {key for pk, alias in aliases.items() if pk not in changed for key in alias.keys}
    wanted = {pk: alias.current for pk, alias in sorted(aliases.items()) if pk in changed}
    unnumbered = Counter(identity(alias.plain) for alias in wanted.values() if not alias.numbered)
    given = {}
    # Characters who already have a number go first, so that they keep it.
    for pk in sorted(wanted, key=lambda pk: not wanted[pk].numbered):
        alias = wanted[pk]
        in_a_pack = not alias.numbered and unnumbered[identity(alias.plain)] > 1
        if in_a_pack or alias.keys & taken:
            numbered = (Alias(alias.plain, f"{alias.plain} {number}") for number in count(1))
            alias = next(each for each in numbered if not each.keys & taken)
        taken |= alias.keys
        given[pk] = alias.numbered
    return given
