"""Reading the starter catalogue and the ready-made characters from their files."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from characters.rules.catalogue import Catalogue, CatalogueKind
from characters.rules.ready_mades import ReadyMade
from dice.refusals import Unknown

HERE = Path(__file__).parent
FILES = {
    CatalogueKind.ABILITY: "abilities.toml",
    CatalogueKind.VOCATION: "vocations.toml",
    CatalogueKind.SFX: "sfx.toml",
    CatalogueKind.LIMIT: "limits.toml",
}


@cache
def catalogue() -> Catalogue:
    entries = [{"kind": kind, **t} for kind, file in FILES.items() for t in _named_tables(file)]
    contents = {"entries": entries, "rewards": _named_tables("rewards.toml")}
    return TypeAdapter(Catalogue).validate_python(contents)


@cache
def ready_mades() -> dict[str, ReadyMade]:
    """Every ready-made character, keyed by file name. Hunters come before monsters."""
    adapter = TypeAdapter(ReadyMade)
    return {
        path.stem: adapter.validate_python({"key": path.stem, "npc": npc, **_read(path)})
        for folder, npc in (("hunters", False), ("monsters", True))
        for path in sorted((HERE / folder).glob("*.toml"))
    }


def ready_made(key: str) -> ReadyMade:
    if key not in ready_mades():
        raise Unknown("ready-made character", field="key")
    return ready_mades()[key]


def _named_tables(file: str) -> list[dict[str, object]]:
    """The TOML file's tables, each with its heading added under the key `name`."""
    return [{"name": name, **table} for name, table in _read(HERE / file).items()]


def _read(path: Path) -> dict[str, dict[str, object]]:
    return tomllib.loads(path.read_text("utf-8"))
