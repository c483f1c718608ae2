"""The placeholder for a missing portrait: initials, on a colour derived from the name."""

import unicodedata
import zlib
from dataclasses import dataclass

from dice.rules import names

HUES = 8
ARTICLES = ("the", "a", "an")


@dataclass(frozen=True)
class Monogram:
    letters: str
    hue: int

    @classmethod
    def of(cls, name: str) -> "Monogram":
        """A pack's numbered minions share a colour, and each shows its number."""
        words = unicodedata.normalize("NFC", name).split()
        number = words.pop() if len(words) > 1 and words[-1].isdecimal() else ""
        hue = zlib.crc32(" ".join(words).encode()) % HUES
        if len(words) > 1 and names.identity(words[0]) in ARTICLES:
            del words[0]
        initials = [letter for word in words if (letter := next(filter(str.isalnum, word), ""))]
        if not initials:
            return cls("?", hue)
        last = initials[-1] if len(initials) > 1 else ""
        return cls((initials[0] + (number if 0 < len(number) <= 2 else last)).upper(), hue)
