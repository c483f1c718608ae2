"""The tags that every page's controls are made with."""

import html
import json
from datetime import datetime
from functools import cache, lru_cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from pydantic_core import to_json

from campaigns.answers import path_to
from campaigns.commands.command import COMMANDS

register = template.Library()

CHIPS_SHOWN = 6
TIME_STYLES = {
    "time": "%H:%M",
    "date": "%d %b %Y",
    "moment": "%d %b %Y, %H:%M UTC",
    "appointment": "%A %d %B, %H:%M UTC",
}


@register.simple_tag
def do(command: str, /, **arguments: object) -> SafeString:
    """The attributes that make a button, a form or a field run a command."""
    if command not in COMMANDS:
        raise template.TemplateSyntaxError(f"There is no @command {command}. Has it a route?")
    url = path_to("do", command)
    if strays := set(arguments) - {*COMMANDS[command].signature.parameters, "then", "override"}:
        raise template.TemplateSyntaxError(f"{command} takes no {', '.join(strays)}.")
    values = json.dumps({name: _as_field(value) for name, value in arguments.items()})
    return SafeString(f'hx-post="{url}" hx-vals="{html.escape(values)}"')


def _as_field(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return to_json(value).decode()


@register.simple_tag
@lru_cache
def chips(spendable: int, pending: int = 0) -> SafeString:
    """Plot Points as chips, the pending ones hollow."""
    label = f"{spendable} Plot Point{'' if spendable == 1 else 's'}"
    label += f", and {pending} pending" if pending else ""
    stack = '<i class="chip"></i>' * min(spendable, CHIPS_SHOWN)
    stack += '<i class="chip pending"></i>' * min(pending, CHIPS_SHOWN)
    return format_html(
        '<span class="chips" role="img" aria-label="{}">{}<b>{}{}</b></span>',
        label,
        SafeString(stack or '<i class="chip none"></i>'),
        spendable,
        format_html("<small>+{}</small>", pending) if pending else "",
    )


@register.simple_tag
def when(moment: datetime, style: str = "moment") -> SafeString:
    """A time in one of `TIME_STYLES`, which the page's script rewrites in the reader's zone."""
    return format_html(
        '<time datetime="{}" data-style="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        style,
        moment.strftime(TIME_STYLES[style]),
    )


@register.simple_tag
@lru_cache  # Bounded, because labels hold users' names and so are countless.
def icon(name: str, label: str = "") -> SafeString:
    """One of static/icons.svg. Give a label when no text stands beside it."""
    meaning = format_html('role="img" aria-label="{}"', label) if label else ""
    return format_html(
        '<svg class="icon" {}><use href="{}#{}"/></svg>',
        meaning or SafeString('aria-hidden="true"'),
        static("icons.svg"),
        name,
    )


@register.simple_tag
@cache
def explain(topic: str, subject: str) -> SafeString:
    """A question mark that leads to a topic of the rules reference."""
    mark = icon("help", f"The rules for {subject}")
    return format_html('<a class="explain" href="{}#{}">{}</a>', reverse("rules"), topic, mark)


@register.simple_tag
def qr_code(url: str) -> SafeString:
    import segno  # Few pages need it, and every worker would hold it.

    code = segno.make(url, error="m")
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))


@register.simple_tag
def who_signs_up() -> str:
    return str(settings.WHO_SIGNS_UP)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, name: str, text: str, *ids: int, css: str = "") -> str:
    url = path_to(name, *ids)
    # A region is rendered without a request, and is given the page's path instead.
    path = context["request"].path if "request" in context else str(context.get("page_path", ""))
    here = path.startswith(url)
    current = SafeString(' aria-current="page"' if here else "")
    return format_html('<a class="{}" href="{}"{}>{}</a>', css, url, current, text)
