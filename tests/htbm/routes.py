"""Every endpoint, and the least that a request to each must say."""

import re
from dataclasses import dataclass
from types import UnionType
from typing import Annotated, Union, get_args, get_origin

from django.urls import URLResolver, get_resolver

from campaigns.api.handlers import Handler
from campaigns.models import Row


@dataclass(frozen=True)
class Endpoint:
    method: str
    route: str
    operation: Handler | None  # None for the few views that `route` does not make.
    whole_body: str = ""

    def __str__(self):
        return f"{self.method} " + re.sub(r"<\w+:(\w+)>", r"{\1}", self.route)


def endpoints(patterns=None, prefix=""):
    for pattern in get_resolver("htbm.api").url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from endpoints(pattern.url_patterns, route)
        elif hasattr(view := getattr(pattern.callback, "cls", None), "handlers"):
            for method, operation in view.handlers.items():
                yield Endpoint(method.upper(), route, operation, view.body)
        elif hasattr(view, "describe"):
            yield Endpoint("GET" if hasattr(view, "get") else "POST", route, None)


def row_type(hint):
    """The model that an argument names, if it names one."""
    if get_origin(hint) in (Annotated, Union, UnionType):
        return row_type(get_args(hint)[0])
    return hint if isinstance(hint, type) and issubclass(hint, Row) else None


def least(schema, definitions):
    """The plainest value that a JSON schema allows."""
    if "$ref" in schema:
        return least(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return least(schema["anyOf"][0], definitions)
    if "enum" in schema:
        return schema["enum"][0]
    match schema["type"]:
        case "object":
            properties = schema["properties"]
            return {n: least(properties[n], definitions) for n in schema.get("required", ())}
        case "array":
            return [least(schema["items"], definitions)] * schema.get("minItems", 0)
        case kind:
            return {"string": "x", "boolean": True, "integer": 1}[kind]
