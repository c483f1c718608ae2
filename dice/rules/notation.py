"""Pools as text: read as people type them, written as chat dice bots take them.

Reading finds the dice first. Whatever lies between them must then be punctuation or some die's
label, so nothing typed is dropped.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from dice.refusals import Invalid
from dice.rules.ladder import LADDER, Die
from dice.rules.pools import KEEP, MAX_DICE, check_count

MAX_TEXT = 4000
MAX_LABEL = 120

SEPARATORS = ",;+|/&\n\r\x85\u2028\u2029،؛、，；＋"
JOINERS = ":=-–—：＝"  # As in "Smarts: d6".
INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
PUNCTUATION = SEPARATORS + JOINERS + INVISIBLE + ' ()[]{}<>（）［］「」【】"“”«»*_`•·。'

# Only a Latin letter makes a die part of a word, as in "R2D2": other scripts may use no spaces.
WORD_START = r"(?<![a-zà-ɏ\d])"
DICE = re.compile(
    rf"""(?: {WORD_START} | (?: (?<=[dｄ]\d) | (?<=[dｄ]\d\d) ) (?=[dｄ]) )  # "d6d8"
         (?: (?P<count>\d+) (?:\ ?[x×*]\ ?)? )?  [dｄ] (?P<size>\d+)
         (?: \ ?[x×*]\ ? (?P<times>\d+) (?![\dd]) )?""",
    re.IGNORECASE | re.VERBOSE,
)
NUMBER = re.compile(rf"{WORD_START}(?P<size>\d+)(?![a-zà-ɏ\d])", re.IGNORECASE)
PHRASE = re.compile(f"[^{SEPARATORS}]+")
BOT_COMMAND = re.compile(r"^\W*?[/!]r(oll)?\b", re.IGNORECASE)
KEPT = re.compile(r"(?:(?<=[\d)\]}])kh?(\d+)|\s(?:kh?|keep ?)([2-5]))[\s)\]}]*$", re.IGNORECASE)
UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
NOT_A_POOL = re.compile(r"^\s*[-−]\d\w*|(?<!\w)\d*d\d+ ?= ?\d+(?!\w)", re.IGNORECASE)
# As in "2d", "dF", or "Smarts 6 Occultist" before a d10.
MAYBE_DICE = re.compile(r"\d*d[%f]?( \d+)?|.+ (4|6|8|10|12) .+", re.IGNORECASE)


@dataclass(frozen=True)
class Labelled:
    size: Die
    label: str = ""


@dataclass(frozen=True)
class TypedPool:
    dice: tuple[Labelled, ...]
    keep: int | None = None  # From an ending such as "k3".

    @property
    def sizes(self) -> tuple[Die, ...]:
        return tuple(die.size for die in self.dice)


def parse(text: str) -> TypedPool:
    if len(text) > MAX_TEXT:
        raise Invalid(f"A typed pool has at most {MAX_TEXT:,} characters.")
    if found := UNPRINTABLE.search(text):
        raise Invalid(f"The text holds a control character, U+{ord(found[0]):04X}.")
    if found := NOT_A_POOL.search(text):
        raise Invalid(f"{_quoted(found[0])} is not a die. Write sizes only, such as d6 2d8.")
    text = BOT_COMMAND.sub("", text)
    kept = KEPT.search(text)
    text = text[: kept.start()] if kept else text

    terms = list(_terms(text))
    dice: list[Labelled] = []
    for term, label in zip(terms, _labels(text, terms), strict=True):
        size, count = _read(term)
        if len(dice) + count > MAX_DICE:
            raise Invalid(f"{_quoted(term[0])} takes the pool past its limit of {MAX_DICE} dice.")
        dice += [Labelled(size, label)] * count
    check_count(dice)
    keep = int(kept[1] or kept[2]) if kept else None
    if kept and not 1 <= (keep or 0) <= MAX_DICE:
        raise Invalid(f"{_quoted(kept[0])} must keep from 1 to {MAX_DICE} dice.")
    return TypedPool(tuple(dice), keep)


def parse_traits(text: str) -> tuple[Labelled, ...]:
    """The dice of a typed pool, where the rules and not the text decide how many are kept."""
    pool = parse(text)
    if pool.keep not in (None, KEEP):
        raise Invalid(
            f"“k{pool.keep}” cannot be typed here. A total keeps {KEEP} dice, and a Plot Point "
            "keeps one more after the roll."
        )
    return pool.dice


def write(sizes: Iterable[Die]) -> str:
    """Sizes alone, smallest first: `d6 2d8 d10`."""
    return " ".join(_term(size, len(list(run))) for size, run in groupby(sorted(sizes)))


def write_labelled(dice: Iterable[Labelled]) -> str:
    """The dice in their order, with their labels: `Smarts: d6, 2d8`."""
    runs = [(die, _term(die.size, len(list(run)))) for die, run in groupby(dice)]
    separator = ", " if any(die.label for die, _ in runs) else " "
    return separator.join(f"{die.label}: {term}" if die.label else term for die, term in runs)


def _term(size: Die, count: int) -> str:
    return f"{count}{size}" if count > 1 else str(size)


def _terms(text: str) -> Iterator[re.Match[str]]:
    """Each mention of dice. A bare number is one, unless it is in the label of a written die."""
    for phrase in PHRASE.finditer(text):
        written = list(DICE.finditer(text, *phrase.span()))
        bare = [
            number
            for start, end in _between(written, *phrase.span())
            if not (written and any(letter.isalpha() for letter in text[start:end]))
            for number in NUMBER.finditer(text, start, end)
        ]
        yield from sorted(written + bare, key=re.Match.start)


def _between(terms: Sequence[re.Match[str]], start: int, end: int) -> list[tuple[int, int]]:
    spans = [(start, start), *(term.span() for term in terms), (end, end)]
    return [(before[1], after[0]) for before, after in pairwise(spans)]


def _read(term: re.Match[str]) -> tuple[Die, int]:
    parts = term.groupdict()
    size, count = int(parts["size"]), int(parts.get("count") or 1) * int(parts.get("times") or 1)
    if size not in LADDER:
        raise Invalid(f"{_quoted(term[0])} is not a die in this game: use d4, d6, d8, d10 or d12.")
    if count == 0:
        raise Invalid(f"{_quoted(term[0])} is no dice at all.")
    return Die(size), count


def _labels(text: str, terms: Sequence[re.Match[str]]) -> list[str]:
    """Give the words between terms to the term before them, or to the one after."""
    gaps = [text[start:end] for start, end in _between(terms, 0, len(text))]
    labels = [_label(gaps[0])]
    labels_lead = bool(labels[0]) and not _label(gaps[-1])
    for gap in gaps[1:]:
        forward = labels_lead or bool(labels[-1]) or gap.rstrip().endswith(tuple(JOINERS))
        cuts = [place for place, character in enumerate(gap) if character in SEPARATORS]
        if len(labels) == len(terms):
            cuts = [len(gap)]  # No die follows.
        cut = min(cuts, default=0) if forward else max(cuts, default=len(gap))
        behind, ahead = _label(gap[:cut]), _label(gap[cut:])
        if behind and labels[-1]:
            raise _no_die(behind)
        labels[-1:] = [labels[-1] or behind, ahead]
    if not terms and labels[0]:
        raise _no_die(labels[0])
    return labels[:-1]


def _label(gap: str) -> str:
    label = " ".join(gap.split()).strip(PUNCTUATION).rstrip(PUNCTUATION + ".")
    label = f"{label} ".removeprefix("and ").removesuffix(" and ").strip(PUNCTUATION)
    unclosed = label.count("(") - label.count(")")  # Stripping took one of the label's own.
    label = "(" * (unclosed < 0) + label + ")" * (unclosed > 0)
    if len(label) > MAX_LABEL:
        raise Invalid(f"The label {_quoted(label)} is longer than {MAX_LABEL} characters.")
    if MAYBE_DICE.fullmatch(label):
        raise Invalid(f"{_quoted(label)} could be a label or dice. Write each die like d8.")
    return label


def _no_die(label: str) -> Invalid:
    return Invalid(f"{_quoted(label)} has no die. Write one beside it, such as d8.")


def _quoted(part: str) -> str:
    part = part.strip()
    return f"“{part[:40]}…”" if len(part) > 40 else f"“{part}”"
