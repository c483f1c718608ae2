"""A live page is a tree of regions, each a template over frozen data."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from django.template import Context, Engine
from django.utils.safestring import SafeString


@dataclass(frozen=True, slots=True)
class Region:
    """Its template has one root element, with `id="{{ region }}"`, and sees no request.

    Equal regions render alike, so a change is found by comparing data, before any rendering.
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

    def changes_since(self, old: "Region") -> Iterator["Region"]:
        """The smallest regions that turn the old one into this one."""
        if self == old:
            return
        if self._outline() != old._outline():
            yield self
        else:
            for child, was in zip(self._children(), old._children(), strict=True):
                yield from child.changes_since(was)

    def given(self, **more: Hashable) -> "Region":
        """The same tree, with more for every one of its templates to read."""

        def passed_on(value: Hashable) -> Hashable:
            children = tuple(child.given(**more) for child in _regions_in(value))
            return children[0] if isinstance(value, Region) else children or value

        context = {name: passed_on(value) for name, value in self.context.items()}
        return region(self.id, self.template, **context, **more)

    def _children(self) -> list["Region"]:
        return [child for value in self.values for child in _regions_in(value)]

    def _outline(self) -> object:
        """All but the insides of its children."""
        outer = [[child.id for child in _regions_in(value)] or value for value in self.values]
        return self.template, self.names, outer


def region(id_: str, template: str, /, **context: Hashable) -> Region:
    """A value that is a region, or a tuple of regions, is a child: write it as `{{ child }}`."""
    return Region(id_, template, _shared(tuple(context)), tuple(context.values()))


@cache
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    """One copy for all regions of a kind, since every open page keeps its whole tree."""
    return names


def as_swaps(regions: Iterable[Region]) -> str:
    return "".join(
        f'<hx-partial hx-target="#{region.id}" hx-swap="outerMorph">{region}</hx-partial>'
        for region in regions
    )


def _regions_in(value: object) -> tuple[Region, ...]:
    if isinstance(value, tuple) and value and isinstance(value[0], Region):
        return value
    return (value,) if isinstance(value, Region) else ()


@lru_cache(maxsize=256)
def _render(region: Region) -> SafeString:
    # Five players mostly see the same regions, so each is rendered once for them all.
    context = Context(dict(region.context, region=region.id), use_l10n=False)
    html = Engine.get_default().get_template(region.template).render(context)
    return SafeString(html.strip())
