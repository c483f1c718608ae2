"""Filters that format chances for text and charts, and list a die's faces."""

from django.template import Library

register = Library()


@register.filter
def percent(chance: float, places: int = 0) -> str:
    """A chance as a rounded percentage. Shows "<1%" or ">99%" rather than a false 0% or 100%."""
    step = 10**-places
    shown = round(chance * 100, places)
    if shown == 0 and chance > 0:
        return f"<{step}%"
    if shown == 100 and chance < 1:
        return f">{100 - step}%"
    return f"{shown:.{places}f}%"


@register.filter
def share(chance: float) -> str:
    """A chance as a percentage, for use as an SVG length."""
    return f"{chance:.2%}"


@register.filter
def faces(size: int) -> range:
    return range(1, size + 1)
