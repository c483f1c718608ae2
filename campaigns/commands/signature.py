"""Reads a request into a function's keyword arguments, going by their annotations."""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, get_type_hints

from django.utils.datastructures import MultiValueDict
from pydantic import BaseModel, ValidationError, create_model
from pydantic_core import ErrorDetails, from_json

from campaigns.inputs import Input
from dice.refusals import Invalid

# Pydantic puts the member of a union that it tried, such as `str`, in a fault's path.
UNION_MEMBER = re.compile(r"str|int|constrained-\w+|[\w-]+\[.+\]")


class Signature:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.parameters = {
            name: parameter
            for name, parameter in inspect.signature(function).parameters.items()
            if parameter.kind is parameter.KEYWORD_ONLY
        }

    @property
    def subject(self) -> str:
        return next(iter(self.parameters))

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def model(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (self.hints[name], ... if p.default is p.empty else p.default)
            for name, p in self.parameters.items()
        }
        title = self.function.__name__.title().replace("_", "")
        return create_model(f"{title}Request", __base__=Input, **fields)

    def from_json(self, data: Mapping[str, object]) -> dict[str, Any]:
        """Types must be exact: `"8"` is no die."""
        return self._validate(data, strict=True)

    def from_form(self, form: MultiValueDict[str, str], **known: object) -> dict[str, Any]:
        """A form sends only text, so anything else is written as JSON. `a.b` is `b` inside `a`.

        An empty value is null where null is allowed, and a list takes every value sent.
        """
        data: dict[str, Any] = {}
        for path, values in form.lists():
            name, _, inner = path.partition(".")
            if inner and name in self.parameters:
                schema = self._resolve(self._schema["properties"][name]).get("properties", {})
                self._read(data.setdefault(name, {}), inner, schema.get(inner, {}), values)
            elif name in self.parameters:
                self._read(data, name, self._schema["properties"][name], values)
        return self._validate(data | known, strict=False)

    def _read(self, data: dict[str, Any], name: str, schema: Any, values: list[str]) -> None:
        value, shape = values[-1], self._resolve(schema)
        if shape.get("type") == "array":
            items = [self._decode(shape.get("items", {}), item) for item in values if item]
            data[name] = items[0] if len(items) == 1 and isinstance(items[0], list) else items
        elif value or (shape.get("type") == "string" and "enum" not in shape):
            data[name] = self._decode(shape, value)
        elif {"type": "null"} in schema.get("anyOf", ()):
            data[name] = None

    def _decode(self, schema: Any, text: str) -> object:
        if self._resolve(schema).get("type") != "string" and text[:1] in "{[-0123456789":
            try:
                return from_json(text, allow_inf_nan=False)
            except ValueError:
                pass  # Validation says what was expected instead.
        return text

    @cached_property
    def _schema(self) -> dict[str, Any]:
        return self.model.model_json_schema()

    def _resolve(self, schema: Any) -> Any:
        schema = schema.get("anyOf", [schema])[0]
        return self._schema["$defs"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema

    def _validate(self, data: Mapping[str, object], *, strict: bool) -> dict[str, Any]:
        try:
            valid = self.model.model_validate_json(json.dumps(data), strict=strict)
        except ValidationError as error:
            raise _unreadable(data) or explain(error) from None
        return {name: getattr(valid, name) for name in valid.model_fields_set}


def _unreadable(data: Mapping[str, object]) -> Invalid | None:
    """Pydantic refuses some JSON that Python reads, without saying which field holds it."""
    for name, value in data.items():
        try:
            from_json(json.dumps({name: value}))
        except ValueError as error:
            deep = "recursion" in str(error)
            fault = "This is nested too deeply" if deep else "Text cannot hold half of a character"
            field = name.encode(errors="replace").decode()
            return Invalid(f"{field}: {fault}.", field=field)
    return None


def explain(error: ValidationError) -> Invalid:
    """The first fault, as a sentence that names its field."""
    fault = error.errors(include_url=False, include_input=False)[0]
    path = [part for part in fault["loc"] if not UNION_MEMBER.fullmatch(str(part))]
    field = ".".join(map(str, path)) or None
    name = next((part for part in reversed(path) if isinstance(part, str)), None)
    return Invalid(f"{name}: {_phrase(fault)}." if name else f"{_phrase(fault)}.", field=field)


def _phrase(fault: ErrorDetails) -> str:
    context = fault.get("ctx", {})
    if fault["type"] == "missing" or context.get("min_length") == 1:
        return "This is needed"
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return "There is no such field"
    if fault["type"] == "json_invalid" and "recursion" in fault["msg"]:
        return "This is nested too deeply"
    if fault["type"] == "string_too_long":
        return f"This can be at most {context['max_length']:,} characters long"
    if fault["type"] == "too_long":
        return f"This can hold at most {context['max_length']:,}"
    return (
        fault["msg"]
        .removeprefix("Value error, ")
        .replace("Input should", "This should")
        .rstrip(".")
    )
