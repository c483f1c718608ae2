"""Keeps a parsed archive small in memory, by holding each row as bytes until it is needed.

As dictionaries, the rows would take four times the file's size. `marshal` is safe here: JSON
cannot express bytes, so the only bytes in a parsed archive are those that `packed` made.
"""

import json
import marshal
from typing import Any


def packed(value: dict[str, Any]) -> object:
    """An `object_hook` for `json.loads`. Any object with an id is packed, even one inside a row."""
    return marshal.dumps(value) if "id" in value else value


def opened(value: object) -> Any:
    """Unpacks the value itself. Objects nested inside it stay packed."""
    return marshal.loads(value) if isinstance(value, bytes) else value


def as_json(value: object) -> str:
    """The value as JSON, unpacked at every depth."""
    return json.dumps(value, default=marshal.loads)
