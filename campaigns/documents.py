"""Reads the JSON that people and programs send."""

import json
from collections.abc import Callable
from typing import Any

from dice.refusals import Invalid


def read_json(content: bytes, what: str) -> dict[str, Any]:
    """A JSON object. `what` begins the sentence that refuses anything else: "The file"."""
    document = parse_json(content, what)
    if not isinstance(document, dict):
        raise Invalid(f"{what} must be a JSON object.", code="malformed")
    return document


def parse_json(content: bytes, what: str, hook: Callable[[Any], object] | None = None) -> object:
    if not content:
        raise Invalid(f"{what} is empty.", code="malformed")
    try:
        return json.loads(content, object_hook=hook)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        fault = f"is cut short at {place}" if cut_short else f"is not JSON: see {place}"
        raise Invalid(f"{what} {fault}.", code="malformed") from None
    except UnicodeDecodeError:
        raise Invalid(f"{what} is not UTF-8 text.", code="malformed") from None
    except RecursionError:
        raise Invalid(f"{what} is nested too deeply.", code="malformed") from None
    except ValueError:
        raise Invalid(f"{what} holds a number with too many digits.", code="malformed") from None
