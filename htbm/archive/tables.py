"""What an archive holds: its lists, and the type of each column in them."""

from dataclasses import dataclass
from functools import cache, cached_property
from types import GenericAlias
from typing import Annotated, Any, Literal

from django.apps import apps
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from pydantic import AfterValidator, AwareDatetime, Field, TypeAdapter
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from campaigns.inputs import MAX_ID, Id, one_line
from campaigns.models import DieField, Row, ValueField, WordField

FORMAT = "htbm-campaign"
VERSION = 1
MAX_ROWS = 1_000_000

# Each list's key, and its model. The keys and columns are the format: changing one needs a new
# version, and a step that upgrades the old.
LISTS = {
    "members": "campaigns.Member",
    "characters": "characters.Character",
    "sheet_entries": "characters.Entry",
    "portraits": "characters.Portrait",
    "plans": "characters.Plan",
    "advances": "characters.AdvanceLine",
    "catalogue": "characters.CatalogueEntry",
    "rewards": "characters.CampaignReward",
    "notes": "play.Note",
    "sessions": "play.Session",
    "attendance": "play.Attendance",
    "scenes": "play.Scene",
    "zones": "play.Zone",
    "cast": "play.CastMember",
    "panels": "play.Panel",
    "table_traits": "play.TableTrait",
    "crises": "play.Crisis",
    "doom_dice": "play.DoomDie",
    "doom_record": "play.DoomEntry",
    "resolutions": "play.Resolution",
    "rollers": "play.Roller",
    "effects": "play.Effect",
    "stunts": "play.Stunt",
    "favourites": "play.Favourite",
    "plot_points": "play.PlotPointEntry",
    "compels": "play.Compel",
    "claims": "play.Claim",
    "events": "campaigns.Event",
}
# Credentials, accounts, undo data, and what only this site's copy needs.
LEFT_OUT = {"campaign", "user", "journal", "group", "version", "is_demo", "written"}
MAX_TEXT = 1_000_000

typed_dict: Any = TypedDict  # Called with keys that are known only at run time.


@dataclass(frozen=True)
class Table:
    key: str
    model: type[Row]

    @cached_property
    def columns(self) -> list["models.Field[Any, Any]"]:
        fields = self.model._meta.concrete_fields
        return [field for field in fields if field.name not in self._left_out]

    @cached_property
    def references(self) -> dict[str, str]:
        """The model that each column of ids points at."""
        keys = (column for column in self.columns if isinstance(column, models.ForeignKey))
        found = {key.name: key.remote_field.model._meta.label for key in keys}
        if self.key == "events":
            found["about"] = "characters.Character"
        return found | ({"id": self.model._meta.label} if self.key != "campaign" else {})

    @cached_property
    def shape(self) -> Any:
        columns = {column.name: _type_of(column) for column in self.columns}
        return typed_dict(f"Archived{self.model.__name__}", columns)

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.shape)

    @property
    def _left_out(self) -> set[str]:
        if self.key == "campaign":
            return LEFT_OUT | {"id", "seq"}
        return LEFT_OUT if self.key == "events" else LEFT_OUT - {"group"}


@cache
def campaign_table() -> Table:
    return Table("campaign", apps.get_model("campaigns.Campaign"))


@cache
def tables() -> tuple[Table, ...]:
    return tuple(Table(key, apps.get_model(label)) for key, label in LISTS.items())


def _type_of(column: "models.Field[Any, Any]") -> Any:
    shape: Any
    match column:
        case models.ForeignKey() | models.BigAutoField():
            shape = Id
        case DieField() | WordField():
            shape = column.enum
        case ValueField():
            shape = column.shape
        case models.JSONField():
            shape = dict[str, Any]
        case models.CharField():
            length = Field(min_length=0 if column.blank else 1, max_length=column.max_length)
            shape = Annotated[str, length, AfterValidator(one_line)]
        case models.TextField():
            shape = Annotated[str, Field(max_length=MAX_TEXT)]
        case models.IntegerField():
            least, most = BaseDatabaseOperations.integer_field_ranges[column.get_internal_type()]
            shape = Annotated[int, Field(ge=least, le=min(most, MAX_ID))]
        case models.BooleanField():
            shape = bool
        case models.DateTimeField():
            shape = AwareDatetime
        case _:
            raise TypeError(f"An archive cannot hold {column}.")
    return shape | None if column.null else shape


@cache
def archive_shape() -> Any:
    """The whole document's type, for the API's schema."""
    lists = {table.key: GenericAlias(list, table.shape) for table in tables()}
    head = {"format": Literal["htbm-campaign"], "version": int, "campaign": campaign_table().shape}
    return typed_dict("Archive", head | lists)
