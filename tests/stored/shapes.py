"""Describes everything that is stored, one field a line, and judges a change to it.

Django's migrations cannot see inside JSON or an enum, and they do not rewrite undo journals, which
hold column names and values. `shapes.txt` records all three, so that a test notices a change.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from django.apps import apps
from django.db import models
from django.db.migrations.loader import MigrationLoader
from pydantic import TypeAdapter

from campaigns.events.happening import KINDS
from campaigns.models import DieField, Row, ValueField, WordField

SNAPSHOT = Path(__file__).with_name("shapes.txt")
HEADER = "# Written by `make shapes`. See docs/contributing.md; never edit it.\n"
LIMITS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "format")
# Stands for a default that is not written out: a column's, or one that a function makes.
SOME_DEFAULT = "default"


@dataclass(frozen=True)
class Shape:
    """What one field may hold, and its default. A field with no default is required."""

    types: tuple[str, ...]
    default: str | None = None

    def __str__(self):
        return " | ".join(self.types) + ("" if self.default is None else f" = {self.default}")


@dataclass(frozen=True)
class Snapshot:
    # By place, such as "play.Resolution.state.rolls[].keep". Renaming a class changes no place.
    shapes: dict[str, Shape]
    # For each migration that rewrites stored data, the places that it says it converts.
    migrations: dict[str, tuple[str, ...]]

    @classmethod
    def parse(cls, text):
        shapes, migrations = {}, {}
        for line in text.removeprefix(HEADER).splitlines():
            place, _, rest = line.partition(": ")
            if place.startswith("migration "):
                migrations[place.removeprefix("migration ")] = tuple(rest.split(", "))
            else:
                types, _, default = rest.partition(" = ")
                shapes[place] = Shape(tuple(types.split(" | ")), default or None)
        return cls(shapes, migrations)

    def __str__(self):
        lines = [f"{place}: {shape}\n" for place, shape in sorted(self.shapes.items())]
        for name, places in sorted(self.migrations.items()):
            lines.append(f"migration {name}: {', '.join(places)}\n")
        return HEADER + "".join(lines)


def committed():
    return Snapshot.parse(SNAPSHOT.read_text("utf-8"))


def current():
    shapes = {}
    for model in apps.get_models():
        if issubclass(model, Row):
            shapes[model._meta.label] = Shape(("table",))
            for column in model._meta.concrete_fields:
                shapes |= _column_shapes(f"{model._meta.label}.{column.attname}", column)
    for kind, payload in KINDS.items():
        if not payload.__module__.startswith("tests."):
            shapes |= shapes_of(f"event({kind})", payload)
    migrations = {
        ".".join(key): tuple(migration.converts)
        for key, migration in MigrationLoader(None).disk_migrations.items()
        if hasattr(migration, "converts") and migration.operations
    }
    return Snapshot(shapes, migrations)


def breakages(old, new):
    """Each change that would misread data stored as `old`, unless a new migration converts it."""
    fresh = new.migrations.keys() - old.migrations.keys()
    converted = {place for name in fresh for place in new.migrations[name]}
    return [
        f"{place} {fault}"
        for place in sorted(old.shapes | new.shapes)
        if (fault := _fault(place, old.shapes, new.shapes)) and not converted & {*_lineage(place)}
    ]


def _fault(place, old, new):
    before, after = old.get(place), new.get(place)
    parent = _lineage(place)[1:2]
    if after is None:
        return None if parent and parent[0] not in new else "is gone, or was renamed"
    if before is None:
        # Nothing stored lies inside a new kind, table or field, so anything goes there.
        is_stored = parent and parent[0] in old
        return "is new, and has no default" if is_stored and after.default is None else None
    if lost := [each for each in before.types if each not in after.types]:
        return f"no longer takes {' | '.join(lost)}"
    if before.default not in (None, after.default):
        return f"had the default {before.default}, which rows without the field rely on"
    return None


def _lineage(place):
    """The place, and then each place that holds it: "a.T.b[]", "a.T.b", "a.T"."""
    root = place.find(")") if place.startswith("event(") else place.index(".")
    cuts = [at for at, letter in enumerate(place) if at > root and letter in ".["]
    return [place, *(place[:cut] for cut in reversed(cuts))]


def _column_shapes(place, column):
    is_blank_text = column.blank and column.empty_strings_allowed
    default = SOME_DEFAULT if column.has_default() or column.null or is_blank_text else None
    match column:
        case ValueField():
            annotation = column.shape
        case DieField() | WordField():
            annotation = column.enum
        case _:
            is_key = isinstance(column, models.ForeignKey)
            kind = column.related_model._meta.label if is_key else column.get_internal_type()
            return {place: Shape((kind, "null") if column.null else (kind,), default)}
    return shapes_of(place, annotation | None if column.null else annotation, default)


def shapes_of(place, annotation, default=None):
    """The shape of a value of this type, and of every field inside it."""
    root = TypeAdapter(annotation).json_schema()
    shapes = {}

    def visit(place, schema, default):
        types = [*shapes[place].types] if place in shapes else []
        for option in _options(schema, root):
            types += _types(option)
            for name, field in option.get("properties", {}).items():
                visit(f"{place}.{name}", field, _default(name, field, option))
            for index, item in enumerate(option.get("prefixItems", ())):
                visit(f"{place}[{index}]", item, None)
            for key in ("items", "additionalProperties"):
                if isinstance(option.get(key), dict):
                    visit(f"{place}[]", option[key], None)
        shapes[place] = Shape(tuple(dict.fromkeys(types)), default)

    visit(place, root, default)
    return shapes


def _options(schema, root):
    """The members of a union, with references followed. Any other type is its only member."""
    if "$ref" in schema:
        return _options(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return [option for member in members for option in _options(member, root)]
    return [schema]


def _types(schema):
    if "enum" in schema or "const" in schema:
        return [json.dumps(value) for value in schema.get("enum") or [schema["const"]]]
    limits = "".join(f" {limit}:{schema[limit]}" for limit in LIMITS if limit in schema)
    return [schema.get("type", "anything") + limits]


def _default(name, field, holder):
    if name in holder.get("required", ()):
        return None
    # An object's default is made of its own fields' defaults, which have their own lines.
    if "default" not in field or isinstance(field["default"], dict):
        return SOME_DEFAULT
    return json.dumps(field["default"])
