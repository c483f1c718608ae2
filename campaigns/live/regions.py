"""A live page is a tree of regions, each a template over frozen data."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from operator import is_not
from sys import intern
from typing import NamedTuple, Self

from django.template import Context, Engine
from django.utils.safestring import SafeString

from campaigns.cache.values import holds_a_row, may_hold_a_row


class Swap(NamedTuple):
    """One change to an open page, in htmx's terms."""

    id: str
    how: str
    regions: Sequence["Region"] = ()

    def __str__(self) -> str:
        html = "".join(map(str, self.regions))
        return f'<hx-partial hx-target="#{self.id}" hx-swap="{self.how}">{html}</hx-partial>'


class Region(NamedTuple):
    """A part of a page that can be redrawn alone: a template, and the values that it shows.

    The template has one root element, with `id="{{ region }}"`, and gets no request. So equal
    regions give equal HTML, and a change is found by comparing values, without rendering.
    """

    id: str
    template: str
    names: tuple[str, ...]
    values: tuple[Hashable, ...]

    @property
    def context(self) -> dict[str, Hashable]:
        return dict(zip(self.names, self.values, strict=True))

    def __str__(self) -> SafeString:
        return _render(self)

    def changes_since(self, old: "Region | None") -> Iterator[Swap]:
        """The smallest swaps that turn the old region into this one."""
        if old is None or (changed := self._changed_children(old)) is None:
            yield Swap(self.id, "outerMorph", [self])
        else:
            for child, was in changed:
                yield from child.changes_since(was)

    def given(self, **more: Hashable) -> Self:
        """The same tree, with these values added to the context of every region in it."""
        _require_values(self.id, more)

        def passed_on(value: Hashable) -> Hashable:
            children = tuple(child.given(**more) for child in _regions_in(value))
            return children[0] if isinstance(value, Region) else children or value

        context = {name: passed_on(value) for name, value in self.context.items()} | more
        return self._replace(names=_shared(tuple(context)), values=tuple(context.values()))

    def _changed_children(self, old: "Region") -> list[tuple["Region", "Region"]] | None:
        """Pairs of (new, old) children that differ, or None if this region itself has changed."""
        if (self.template, self.names) != (old.template, old.names):
            return None
        changed = []
        for value, before in zip(self.values, old.values, strict=True):
            if value is not before and value != before:
                children, were = _regions_in(value), _regions_in(before)
                if not children or [c.id for c in children] != [was.id for was in were]:
                    return None
                changed += [pair for pair in zip(children, were, strict=True) if is_not(*pair)]
        return changed


class Ticker(Region):
    """A list whose rows arrive at the top and leave at the bottom. Only those rows are sent."""

    __slots__ = ()

    @classmethod
    def of(cls, id_: str, template: str, rows: tuple[Region, ...]) -> Self:
        return cls(id_, template, ("rows",), (rows,))

    def changes_since(self, old: Region | None) -> Iterator[Swap]:
        rows, were = _regions_in(self.values[0]), _regions_in(old and old.values[0])
        known = [row.id for row in were]
        arrivals = list(takewhile(lambda row: row.id not in known, rows))
        kept = rows[len(arrivals) :]
        if not kept or [row.id for row in kept] != known[: len(kept)]:
            yield from super().changes_since(old)
            return
        if arrivals:
            yield Swap(self.id, "afterbegin", arrivals)
        for row, was in zip(kept, were, strict=False):
            if row is not was:
                yield from row.changes_since(was)
        yield from (Swap(id_, "delete") for id_ in known[len(kept) :])


def region(id_: str, template: str, /, **context: Hashable) -> Region:
    """A value that is a region, or a tuple of regions, is a child: write it as `{{ child }}`."""
    _require_values(id_, context)
    return Region(id_, intern(template), _shared(tuple(context)), tuple(context.values()))


def _require_values(id_: str, context: Mapping[str, object]) -> None:
    for name in _to_check(tuple(context), tuple(map(type, context.values()))):
        if _regions_in(value := context[name]):
            continue
        if holds_a_row(value):
            raise TypeError(
                f"The region {id_!r} was given a model instance in {name!r}. Rows compare by id, "
                "so a change would never be redrawn. Pass its values, as in a frozen dataclass."
            )
        if type(value).__hash__ is None:
            raise TypeError(
                f"The region {id_!r} was given a {type(value).__name__} in {name!r}, which can "
                "change after it is drawn. Pass a tuple, a frozenset or a frozen dataclass."
            )


@cache
def _to_check(names: tuple[str, ...], types: tuple[type, ...]) -> list[str]:
    return [name for name, cls in zip(names, types, strict=True) if not _needs_no_check(cls)]


def _needs_no_check(cls: type) -> bool:
    """A child region was checked when it was made, and most other types cannot hold a row."""
    if issubclass(cls, Region):
        return True
    return not may_hold_a_row(cls) and issubclass(cls, Hashable)  # type: ignore[arg-type]


@cache
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    """One tuple for all regions with these names. It saves memory: each page keeps its tree."""
    return names


def _regions_in(value: object) -> tuple[Region, ...]:
    if isinstance(value, tuple) and value and isinstance(value[0], Region):
        return value
    return (value,) if isinstance(value, Region) else ()


@lru_cache(maxsize=256)
def _render(region: Region) -> SafeString:
    # Five players mostly see the same regions, so each is rendered once for them all.
    context = Context(dict(region.context, region=region.id), use_l10n=False)
    html = Engine.get_default().get_template(region.template).render(context)
    if f'id="{region.id}"' not in html:
        raise TypeError(
            f'Give the root element of {region.template} id="{{{{ region }}}}", or no update to '
            "this region can find it on the page."
        )
    return SafeString(html.strip())
