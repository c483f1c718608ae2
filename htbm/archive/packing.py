"""Rows wait their turn as bytes, since as dictionaries they take four times the archive's size.

JSON has no bytes, so any in a parsed archive are ours, and `marshal` reads only what it wrote.
"""

import json
import marshal
from typing import Any


def packed(value: dict[str, Any]) -> object:
    """The parser's hook. It sees objects innermost first, so a packed row may hold packed parts."""
    return marshal.dumps(value) if "id" in value else value


def opened(value: object) -> Any:
    """The outer layer only."""
    return marshal.loads(value) if isinstance(value, bytes) else value


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=marshal.loads)
