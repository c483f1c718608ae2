"""Renders the GM's Markdown."""

from django import template
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

register = template.Library()


def _fit_the_page(state: StateCore) -> None:
    """The page has its own `h1`, and its security policy allows no inline style."""
    for token in state.tokens:
        token.attrs.pop("style", None)
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"


# Images are off too, since that policy would block any from another site.
_MARKDOWN = MarkdownIt("js-default", {"html": False, "breaks": True}).disable("image")
_MARKDOWN.core.ruler.push("fit_the_page", _fit_the_page)


@register.filter
def markdown(text: str) -> SafeString:
    return SafeString(_MARKDOWN.render(text))
