"""Shows the GM's Markdown."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sessions.markdown import MOST_CHARACTERS, TooComplex, to_html

register = template.Library()

AS_TYPED = (
    '<p class="muted">This note is too long or intricate to format, so it is shown as typed. '
    "Splitting it into shorter notes should help.</p><pre>{}</pre>"
)


@register.filter
def markdown(text: str) -> SafeString:
    try:
        return SafeString(to_html(text))
    except TooComplex:
        return format_html(
            AS_TYPED, text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}…"
        )
