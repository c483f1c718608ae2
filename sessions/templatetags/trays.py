from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def tray(name: str, *ids: object) -> SafeString:
    """The attributes that make a button open one of the table's trays."""
    url = reverse(f"tray-{name}", args=ids)
    return format_html('data-tray="{}" aria-haspopup="dialog"', url)
