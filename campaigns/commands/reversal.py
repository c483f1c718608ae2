"""Plays a journal backwards, which is how any command is undone."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.apps import apps
from django.db import IntegrityError, models, transaction

from campaigns.commands.act import Act
from campaigns.commands.journal import Values, Write, dependants
from campaigns.models import Event, LedgerRow, Row
from campaigns.models.obstacles import InTheWay


def reverse(act: Act, entries: Sequence[Event]) -> None:
    """Reverse the writes of these entries, which are given oldest first, or raise `InTheWay`."""
    negations: list[LedgerRow] = []
    for write in reversed([write for entry in entries for write in entry.journal or ()]):
        model: type[Row] = apps.get_model(write["model"])
        if write["verb"] == "remove":
            _restore(act, model(**_decoded(model, write["before"])))
            continue
        row = model._default_manager.filter(pk=write["pk"]).first()
        if row is None:
            raise _gone(model, write["pk"])
        if isinstance(row, LedgerRow):
            # Another command, such as a refund, may have reversed this line already.
            if negation := getattr(row, "reversed_by", None):
                raise _blocked("part of it was already taken back", negation)
            negations.append(act.add(row.negated(act.by)))
            continue
        for name, left in _decoded(model, write["after"]).items():
            if getattr(row, name) != left:
                raise _changed(row, name)
        if write["verb"] == "set":
            _put_back(act, row, _decoded(model, write["before"]))
        elif model.voided_as:
            _void(act, row, entries)
        else:
            _delete(act, row, entries)
    # The command path checks balances too, but too late for undo to name the entry in the way.
    for ledger in {type(line) for line in negations}:
        ledger.settle([line for line in negations if type(line) is ledger])


def entry_in_the_way(entries: Sequence[Event], obstacle: InTheWay) -> Event | None:
    """The newest undoable entry, made after `entries` began, that wrote the obstacle's rows."""

    def wrote_obstacle(write: Write) -> bool:
        in_column = obstacle.column is None or obstacle.column in write["after"]
        return in_column and (write["model"], write["pk"]) in obstacle.rows

    undoable = Event.objects.filter(campaign=entries[0].campaign_id, journal__isnull=False)
    later = undoable.filter(seq__gt=entries[0].seq).exclude(pk__in=[each.pk for each in entries])
    for entry in later.order_by("-seq"):
        if any(map(wrote_obstacle, entry.journal or ())):
            # A group is undone whole, and is known by its first entry.
            return undoable.filter(group=entry.group).earliest("seq") if entry.group else entry
    return None


def _decoded(model: type[Row], values: Values) -> Values:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    return {name: fields[name].to_python(value) for name, value in values.items()}


def _void(act: Act, row: Row, entries: Sequence[Event]) -> None:
    """Void the row, unless an entry that is not undone made another row that points at it."""
    obstacle = _blocked(f"later entries depend on {row}", *(other for _, other in dependants(row)))
    if entry_in_the_way(entries, obstacle):
        raise obstacle
    act.set(row, **row.voided_as)


def _delete(act: Act, row: Row, entries: Sequence[Event]) -> None:
    """Rows left by undone entries, such as an undone roll's empty Panel, are deleted too."""
    if others := list(_affected_by_deleting(row)):
        obstacle = _blocked(f"{others[0]} depends on {row}", *others)
        has_ledger_lines = any(isinstance(other, LedgerRow) for other in others)
        if has_ledger_lines or entry_in_the_way(entries, obstacle):
            raise obstacle
    act.remove(row)


def _affected_by_deleting(row: Row) -> Iterator[Row]:
    for key, other in dependants(row):
        yield other
        if key.remote_field.on_delete is models.CASCADE:
            yield from _affected_by_deleting(other)


def _restore(act: Act, row: Row) -> None:
    _check_references(row, vars(row))
    try:
        with transaction.atomic():
            act.add(row)
    except IntegrityError:
        keys = (key for key in row._meta.concrete_fields if key.is_relation and not key.null)
        raise _replaced(row, {key.attname: getattr(row, key.attname) for key in keys}) from None


def _put_back(act: Act, row: Row, values: Values) -> None:
    _check_references(row, values)
    try:
        with transaction.atomic():
            act.set(row, **values)
    except IntegrityError:
        raise _replaced(row, values | {row.campaign_column: act.campaign.pk}) from None


def _check_references(row: Row, values: Values) -> None:
    """Refuse if a foreign key points at a deleted row.

    The database checks foreign keys only at commit, which is too late to explain the refusal.
    """
    for key in row._meta.concrete_fields:
        if isinstance(key, models.ForeignKey) and (pk := values.get(key.attname)):
            target: Any = key.remote_field.model
            if not target._default_manager.filter(pk=pk).exists():
                raise _gone(target, pk)


def _gone(model: type[Row], pk: int) -> InTheWay:
    return _blocked(f"{model()} is gone", model.named(pk))


def _replaced(row: Row, values: Values) -> InTheWay:
    """The refusal for when restoring this row would break a unique constraint."""
    rivals = type(row)._default_manager.filter(**values)
    return _blocked(f"something has taken the place of {row}", *rivals)


def _changed(row: Row, name: str) -> InTheWay:
    field: Any = row._meta.get_field(name)
    # A boolean's default name would make nonsense of the message: "has a different deleted now".
    if isinstance(field, models.BooleanField) and field.verbose_name == name.replace("_", " "):
        return _blocked(f"{row} has changed since", row, column=name)
    return _blocked(f"{row} has a different {field.verbose_name} now", row, column=name)


def _blocked(reason: str, *rows: Row, column: str | None = None) -> InTheWay:
    return InTheWay(f"That cannot be undone, because {reason}.", rows, column=column)
