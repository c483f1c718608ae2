"""Dice as SVG. A size is an outline with a "d"; a rolled face is solid, with the bare number."""

from functools import cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from dice.rules.ladder import D4, D6, D8, D10, D12, Die

register = template.Library()

# Each shape in a 48-unit square, and the height at which its text is centred.
SHAPES = {
    D4: ("M24 4 46 43H2Z", 32),
    D6: ("M7 7H41V41H7Z", 24),
    D8: ("M24 2 46 24 24 46 2 24Z", 24),
    D10: ("M24 2 45 21V31L24 46 3 31V21Z", 26),
    D12: ("M24 2 37 6.5 45 17.5V30.5L37 41.5 24 46 11 41.5 3 30.5V17.5L11 6.5Z", 24),
}


@register.simple_tag
@cache
def die(size: int, css: str = "") -> SafeString:
    """Draw an unrolled die, showing its size."""
    text = format_html("<tspan>d</tspan>{}", int(size))
    return _draw(Die(size), f"die {css}", f"d{int(size)}", text)


@register.simple_tag
@cache
def face(size: int, rolled: int, css: str = "") -> SafeString:
    """Draw a rolled die, showing its face. A hitch is marked by more than colour."""
    hitch = rolled == 1
    label = f"d{int(size)} showing {rolled}{', a hitch' if hitch else ''}"
    return _draw(Die(size), f"die face {'hitch ' if hitch else ''}{css}", label, str(rolled))


def _draw(size: Die, css: str, label: str, text: str) -> SafeString:
    outline, middle = SHAPES[size]
    return format_html(
        '<svg class="{} {}" viewBox="0 0 48 48" role="img" aria-label="{}">'
        '<path d="{}"/><text x="24" y="{}">{}</text></svg>',
        css.strip(),
        size,
        label,
        outline,
        middle,
        text,
    )
