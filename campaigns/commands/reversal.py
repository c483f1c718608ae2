"""Plays a journal backwards, which is how any command is undone."""

from typing import Any

from django.apps import apps
from django.db import IntegrityError, models, transaction

from campaigns.commands.act import Act
from campaigns.commands.journal import Values, Write, dependants
from campaigns.models import LedgerRow, Row
from dice.refusals import Refusal


def reverse(act: Act, journal: list[Write]) -> None:
    for write in reversed(journal):
        model: type[Row] = apps.get_model(write["model"])
        if write["verb"] == "remove":
            _restore(act, model(**_decoded(model, write["before"])))
            continue
        row = model._default_manager.filter(pk=write["pk"]).first()
        if row is None:
            raise _blocked(f"{model()} is gone")
        if isinstance(row, LedgerRow):
            # Another command, such as a refund, may have reversed this line already.
            if hasattr(row, "reversed_by"):
                raise _blocked("part of it was already taken back")
            act.add(row.negated(act.by))
            continue
        for name, left in _decoded(model, write["after"]).items():
            if getattr(row, name) != left:
                raise _changed(row, name)
        if write["verb"] == "set":
            _put_back(act, row, _decoded(model, write["before"]))
        elif model.voided_as:
            act.set(row, **model.voided_as)
        elif dependant := next(dependants(row), None):
            raise _blocked(f"{dependant[1]} depends on {row}")
        else:
            act.remove(row)


def _decoded(model: type[Row], values: Values) -> Values:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    return {name: fields[name].to_python(value) for name, value in values.items()}


def _restore(act: Act, row: Row) -> None:
    _check_references(row, vars(row))
    try:
        with transaction.atomic():
            act.add(row)
    except IntegrityError:
        raise _blocked(f"something has taken the place of {row}") from None


def _put_back(act: Act, row: Row, values: Values) -> None:
    _check_references(row, values)
    try:
        with transaction.atomic():
            act.set(row, **values)
    except IntegrityError:
        raise _blocked(f"something has taken the place of {row}") from None


def _check_references(row: Row, values: Values) -> None:
    """Refuse if a foreign key points at a deleted row.

    The database checks foreign keys only at commit, which is too late to explain the refusal.
    """
    for key in row._meta.concrete_fields:
        if isinstance(key, models.ForeignKey) and (pk := values.get(key.attname)):
            target = key.remote_field.model
            if not target._default_manager.filter(pk=pk).exists():
                raise _blocked(f"{target()} is gone")


def _changed(row: Row, name: str) -> Refusal:
    field: Any = row._meta.get_field(name)
    # A boolean's default name would make nonsense of the message: "has a different deleted now".
    if isinstance(field, models.BooleanField) and field.verbose_name == name.replace("_", " "):
        return _blocked(f"{row} has changed since")
    return _blocked(f"{row} has a different {field.verbose_name} now")


def _blocked(obstacle: str) -> Refusal:
    return Refusal("undo_blocked", f"That cannot be undone, because {obstacle}.")
