"""The parts of the OpenAPI document that every endpoint shares, and the schemas of its types."""

import inspect
import re
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from campaigns.answers import SCHEMA_NAMES
from campaigns.commands.receipts import MAX_KEY_LENGTH
from campaigns.errors import Error
from campaigns.events.happening import KINDS
from campaigns.inputs import MAX_ID
from campaigns.queries.log import LogEntry

Schema = dict[str, Any]

# What each status means, with an example.
ERRORS = {
    400: ("The input is invalid.", Error("invalid", "name: This is needed.", "name")),
    401: ("There is no valid token.", Error("unauthenticated", "That token is unknown.")),
    403: ("The caller may not do this.", Error("forbidden", "Only a GM can do that.")),
    404: ("It does not exist, or is a secret.", Error("not_found", "There is no such session.")),
    408: ("The body stopped arriving.", Error("timeout", "The request stopped arriving.")),
    409: ("A rule refused it, or an edit is stale.", Error("final", "That entry is final.")),
    413: ("The request is too large.", Error("too_large", "This request can be at most 16 MB.")),
    429: ("Too many requests: see `Retry-After`.", Error("too_many_requests", "Slow down.")),
    507: ("The server's disk is full.", Error("no_space", "The server has no room for this.")),
}
ONLY_FOR_WRITES = (408, 409, 413, 507)
IDEMPOTENCY_KEY = {"$ref": "#/components/parameters/IdempotencyKey"}


@dataclass(frozen=True)
class Shape:
    """A placeholder for a type's schema. `add_shapes` fills them all in, sharing components."""

    type: Any
    mode: Literal["validation", "serialization"] = "serialization"


def json_of(shape: Shape, **more: object) -> Schema:
    return {"application/json": {"schema": shape, **more}}


def describe(name: str, documented: object, path: str, answer: Schema, *, writes: bool) -> Schema:
    """What every operation has. `answer` is its successful response, by status."""
    errors = {
        str(status): {"$ref": f"#/components/responses/{status}"}
        for status in ERRORS
        if writes or status not in ONLY_FOR_WRITES
    }
    return {
        "operationId": name,
        "summary": name.replace("_", " ").capitalize(),
        "description": inspect.getdoc(documented) or "",
        "tags": [path.removeprefix("/api/v1/").partition("/")[0]],
        "security": [{"token": []}],
        "parameters": [_path_parameter(name) for name in re.findall(r"{(\w+)}", path)],
        "responses": answer | errors,
    }


def _path_parameter(name: str) -> Schema:
    id_ = {"type": "integer", "minimum": 1, "maximum": MAX_ID}
    schema = {"type": "string"} if name == "code" else id_
    return {"name": name, "in": "path", "required": True, "schema": schema}


class Components(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def normalize_name(self, name: str) -> str:
        name = SCHEMA_NAMES.get(name, name)
        return super().normalize_name(re.sub(r"^Page\[(\w+)\]$", r"\1Page", name))

    def field_is_required(self, field: Any, total: bool) -> bool:
        # An answer has every field, default or not, unless it is `NotRequired` or `exclude_if`.
        if field.get("serialization_exclude_if"):
            return False
        is_always_sent = self.mode == "serialization" and field["type"] != "typed-dict-field"
        return is_always_sent or super().field_is_required(field, total)


def add_shapes(result: Schema, **_: object) -> Schema:
    """A postprocessing hook that replaces each `Shape` with its schema."""
    result["components"] |= _shared_parts()
    payloads = {kind: Shape(KINDS[kind]) for kind in sorted(KINDS)}
    shapes = dict.fromkeys([*_shapes_in(result), Shape(LogEntry), *payloads.values()])
    schemas, definitions = TypeAdapter.json_schemas(
        [(shape, shape.mode, TypeAdapter(shape.type)) for shape in shapes],
        ref_template="#/components/schemas/{model}",
        schema_generator=Components,
    )
    components = definitions["$defs"]

    def resolve(node: Any) -> Any:
        if isinstance(node, Shape):
            return schemas[node, node.mode]
        if isinstance(node, dict):
            return {key: resolve(value) for key, value in node.items()}
        return [resolve(item) for item in node] if isinstance(node, list) else node

    references = {kind: resolve(shape)["$ref"] for kind, shape in payloads.items()}
    for kind, reference in references.items():
        payload = components[reference.rpartition("/")[2]]
        payload["properties"] = {"kind": {"type": "string", "const": kind}, **payload["properties"]}
        payload["required"] = ["kind", *payload.get("required", ())]
    entry = components[resolve(Shape(LogEntry))["$ref"].rpartition("/")[2]]["properties"]
    entry["kind"] = {"type": "string", "enum": list(references)}
    entry["payload"] = {
        "oneOf": [{"$ref": reference} for reference in references.values()],
        "discriminator": {"propertyName": "kind", "mapping": references},
    }
    for name, component in components.items():
        component["title"] = name
    result["components"]["schemas"] = components
    return resolve(result)  # type: ignore[no-any-return]


def _shared_parts() -> Schema:
    key = {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "A repeat within 24 hours gets the first answer, and does nothing.",
        "schema": {"type": "string", "maxLength": MAX_KEY_LENGTH},
    }
    responses = {
        str(status): {"description": meaning, "content": json_of(Shape(Error), example=vars(error))}
        for status, (meaning, error) in ERRORS.items()
    }
    return {"parameters": {"IdempotencyKey": key}, "responses": responses}


def _shapes_in(node: object) -> list[Shape]:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    found = [shape for child in children for shape in _shapes_in(child)]
    return [node] if isinstance(node, Shape) else found
