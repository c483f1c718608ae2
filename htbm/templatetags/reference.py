"""Marks each rule in the reference with where it comes from."""

from django.template import Library
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from htbm.reference import TOPICS, Origin

register = Library()


@register.simple_tag
def origin(*names: str) -> SafeString:
    marks = ((name, Origin[name.upper()].value) for name in names)
    return format_html_join(" ", '<span class="origin origin-{}">{}</span>', marks)


@register.simple_block_tag
def rule(content: SafeString, first: str, *others: str) -> SafeString:
    marks = origin(first, *others)
    return format_html('<p class="rule"><span>{}</span> <small>{}</small></p>', content, marks)


@register.simple_block_tag
def topic(content: SafeString, anchor: str) -> SafeString:
    return format_html(
        '<section class="topic" id="{0}"><h3><a href="#{0}">{1}</a></h3>{2}</section>',
        anchor,
        TOPICS[anchor],
        content,
    )
