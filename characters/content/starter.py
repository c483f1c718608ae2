"""Reading the starter catalogue from its files."""

import tomllib
from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from characters.rules.catalogue import Catalogue, Kind

FILES = {
    Kind.ABILITY: "abilities",
    Kind.VOCATION: "vocations",
    Kind.SFX: "sfx",
    Kind.LIMIT: "limits",
}


def named_tables(stem: str) -> list[dict[str, object]]:
    """A content file's tables, each with its heading as its `name`."""
    text = files("characters.content").joinpath(f"{stem}.toml").read_text("utf-8")
    return [{"name": name, **table} for name, table in tomllib.loads(text).items()]


@cache
def catalogue() -> Catalogue:
    entries = [{"kind": kind, **t} for kind, stem in FILES.items() for t in named_tables(stem)]
    contents = {"entries": entries, "rewards": named_tables("rewards")}
    return TypeAdapter(Catalogue).validate_python(contents)
