"""Describes each endpoint to drf-spectacular, from the same annotations that it runs on.

Only the settings name this module, so that a server loads drf-spectacular when first asked for the
document, and not before.
"""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from pydantic import Field, create_model

from campaigns.api.handlers import CalculationHandler, CommandHandler, Handler
from campaigns.api.schema import IDEMPOTENCY_KEY, Schema, Shape, describe, json_of
from campaigns.inputs import Input

OVERRIDE = Field(False, description="For a GM: go ahead although a rule refuses.")


class EndpointSchema(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: Any
    ) -> Schema | None:
        view: Any = self.view
        if self.is_excluded():
            return None
        if not hasattr(view, "handlers"):
            return view.describe(path)  # type: ignore[no-any-return]
        handler: Handler = view.handlers[method.lower()]
        answer: Schema = {"204": {"description": "Done."}}
        if handler.answer is not type(None):
            answer = {"200": {"description": "Done.", "content": json_of(Shape(handler.answer))}}
        function = handler.function
        schema = describe(function.__name__, function, path, answer, writes=method != "GET")
        in_path = {parameter["name"] for parameter in schema["parameters"]}
        fields: Schema = {
            name: (field.annotation, field)
            for name, field in handler.signature.model.model_fields.items()
            if name not in in_path
        }
        if handler.is_public:
            schema["security"].append({})
        if method == "GET":
            schema["parameters"] += _query_parameters(handler, fields)
            return schema
        if not (handler.is_public or isinstance(handler, CalculationHandler)):
            schema["parameters"].append(IDEMPOTENCY_KEY)
        if body := _body(handler, fields, view.body):
            required = any(field.is_required() for _, field in fields.values())
            schema["requestBody"] = {"required": required, "content": json_of(body)}
        return schema


def _query_parameters(handler: Handler, fields: Schema) -> list[Schema]:
    return [
        {
            "name": name,
            "in": "query",
            "required": field.is_required(),
            "schema": Shape(handler.signature.hints[name], "validation"),
        }
        for name, (_, field) in fields.items()
    ]


def _body(handler: Handler, fields: Schema, whole: str) -> Shape | None:
    base, name = Input, handler.signature.model.__name__
    if whole:
        base, fields = fields[whole][0], {}
    elif not fields and not isinstance(handler, CommandHandler):
        return None
    if isinstance(handler, CommandHandler):
        fields = {**fields, "override": (bool, OVERRIDE)}
    return Shape(create_model(name, __base__=base, **fields) if fields else base, "validation")
