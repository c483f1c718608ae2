"""Reads the JSON that people and programs send."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from pydantic_core import from_json

from dice.refusals import Invalid

Document = dict[str, Any]

TOO_DEEP = "This is nested too deeply"
HALF_A_CHARACTER = "Text cannot hold half of a character"


@dataclass(frozen=True)
class Versions:
    """The versions of a file format. `upgrades[n]` converts a version n file to version n + 1."""

    newest: int
    upgrades: Mapping[int, Callable[[Document], Document]]

    def __post_init__(self) -> None:
        for version in range(1, self.newest):
            if version not in self.upgrades:
                raise ImproperlyConfigured(
                    f"Files of version {version} could not be opened. "
                    f"Add a step to `upgrades` that converts one to version {version + 1}."
                )

    def upgraded(self, document: Document) -> Document:
        """The document in the newest version. A step gets it as uploaded, not yet validated."""
        for version in range(document["version"], self.newest):
            try:
                document = self.upgrades[version](document) | {"version": version + 1}
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                message = f"This file says that it is version {version}, but does not fit that."
                raise Invalid(message, field="version", code="malformed") from error
        return document


def read_json(content: bytes, what: str) -> Document:
    """Parse a JSON object. `what` names the content in a refusal, such as "The file"."""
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


def checked_json(
    fields: Mapping[str, object], *, inside: str = "", dumps: Callable[[object], str] = json.dumps
) -> str:
    """The fields as JSON for Pydantic to validate. `inside` goes before a refused field's name.

    Python's parser accepts deep nesting and half of a surrogate pair. Pydantic's refuses both
    without saying where, so they are refused here, by the name of the field that holds them.
    """
    try:
        from_json(text := dumps(fields))
    except (ValueError, RecursionError):
        for name, value in fields.items():
            try:
                from_json(dumps({name: value}))
            except (ValueError, RecursionError) as error:
                field = inside + name.encode(errors="replace").decode()
                fault = TOO_DEEP if "recursion" in str(error) else HALF_A_CHARACTER
                raise Invalid(f"{field}: {fault}.", field=field) from None
        raise
    return text
