"""When two typed names are the same name, and the order in which names are listed.

Every comparison, search and sort of names goes through this module, and none is left to the
database, where SQLite and PostgreSQL would disagree. It is in `dice` because every other app may
import that.
"""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

Item = TypeVar("Item")

# Characters that Unicode does not decompose, each with what is typed for it on a plain keyboard.
PLAIN_FORMS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻ′`", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‒–—―−", "-")
    | {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
)
# Only after a Latin or Greek letter. In other scripts a mark makes a different letter: ガ and カ.
ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
# Soft hyphens, zero-width characters, direction marks and the variation selectors of emoji.
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")


@lru_cache(maxsize=1024)  # A redraw compares the same few names many times.
def identity(name: str) -> str:
    """A key that is equal for two spellings of one name.

    It ignores letter case, accents, character width, spacing, and the style of quotes and dashes.
    """
    # A lone acute accent is often typed as an apostrophe, but would decompose into a space.
    decomposed = unicodedata.normalize("NFKD", name.replace("´", "'")).casefold()
    plain = ACCENTS.sub("", INVISIBLE.sub("", decomposed).translate(PLAIN_FORMS))
    return " ".join(unicodedata.normalize("NFC", plain).split())


def same(one: str, other: str) -> bool:
    return identity(one) == identity(other)


def sort_key(name: str) -> tuple[str, str]:
    """Alphabetical order, in which "Élan" comes between "Echo" and "Ember"."""
    return identity(name), name


def matching(typed: str, items: Iterable[Item], name_of: Callable[[Item], str]) -> list[Item]:
    """The items with the same name as `typed`, the closest spelling first.

    Stored rows can share a name, as "Émile" and "émile" do. Each is still found first by its own
    spelling.
    """

    def closeness(item: Item) -> tuple[bool, bool, int]:
        name = name_of(item)
        equal_letters = sum(map(operator.eq, name, typed))
        return name == typed, name.casefold() == typed.casefold(), equal_letters

    wanted = identity(typed)
    found = (item for item in items if identity(name_of(item)) == wanted)
    return sorted(found, key=closeness, reverse=True)


def find(typed: str, items: Iterable[Item], name_of: Callable[[Item], str]) -> Item | None:
    """The item that `typed` names, or None."""
    return next(iter(matching(typed, items, name_of)), None)
