"""Faces and chances, as people read them and as charts draw them."""

from django.template import Library

register = Library()


@register.filter
def percent(chance: float, places: int = 0) -> str:
    """Rounded, but never to a certainty that it is not."""
    step = 10**-places
    shown = round(chance * 100, places)
    if shown == 0 and chance > 0:
        return f"<{step}%"
    if shown == 100 and chance < 1:
        return f">{100 - step}%"
    return f"{shown:.{places}f}%"


@register.filter
def share(chance: float) -> str:
    """As an SVG length: that share of the whole."""
    return f"{chance:.2%}"


@register.filter
def faces(size: int) -> range:
    return range(1, size + 1)
