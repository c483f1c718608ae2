"""A command in progress: who acts, what they have written, and the event that will say so."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Literal, TypeVar

from django.db import connection, models, transaction
from django.db.models import F

from campaigns import access
from campaigns.cache.dependencies import column_key
from campaigns.cache.results import CommandCache
from campaigns.commands import journal
from campaigns.events.happening import Aside, Happening
from campaigns.models import Campaign, CampaignRow, Event, LedgerRow, Member, Row
from campaigns.models.log import CONSEQUENCES
from campaigns.rules import Audience
from dice.refusals import Refusal

R = TypeVar("R", bound=Row)

# How the statements that change no row begin.
HARMLESS_SQL = ("SELECT", "(SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")


class Act:
    """Services write through `add`, `set` and `remove`, which is what makes undo generic."""

    def __init__(
        self, by: Member, *, override: bool = False, cache: CommandCache | None = None
    ) -> None:
        self.by = by
        self.cache = cache or CommandCache()
        self.campaign = by.campaign
        self.override = override
        self.event: Event | None = None
        self.steps: list[Act] = []
        self.signals: list[object] = []
        self._written: set[str] = set()
        self._may_write = False
        self._overridden = False
        self._asides: list[Aside] = []
        self._journal: list[journal.Write] = []
        self._touched: defaultdict[type[Row], list[Row]] = defaultdict(list)

    def find(self, model: type[R], pk: int, *, field: str | None = None) -> R:
        return access.find(self.by, model, pk, field=field)

    def insist(self, holds: object, code: str, message: str, *, field: str | None = None) -> None:
        """Refuse unless a rule holds, or the GM overrides it."""
        if not holds:
            self.refuse_unless_overridden(Refusal(code, message, field=field))

    def refuse_unless_overridden(self, refusal: Refusal) -> None:
        """Raise the refusal, unless the GM overrides it, which the log entry then mentions."""
        if not self.override:
            refusal.overridable = self.by.is_gm
            raise refusal
        self._overridden = True

    def expect(self, row: Row, version: int | None) -> None:
        """Refuse an edit of something that has changed since it was shown."""
        if version not in (None, getattr(row, "version", None)):
            message = f"Someone else changed {row} meanwhile. Save again to use yours."
            raise Refusal("stale", message, field="version")

    def add(self, row: R) -> R:
        """Save a new row in this campaign."""
        if isinstance(row, CampaignRow):
            row.campaign = self.campaign
        with self.direct_writes(type(row)):
            row.save(force_insert=True)
        _note_as_stored(row, [field.attname for field in row._meta.concrete_fields])
        self._note("add", row, {}, {} if isinstance(row, LedgerRow) else journal.values_of(row))
        return row

    def set(self, row: R, /, **values: Any) -> R:
        """Change these fields and save them."""
        columns = [row._meta.get_field(name).attname for name in values]  # type: ignore[union-attr]
        _refuse_assigned(row, columns)
        old = journal.values_of(row, columns)
        for name, value in values.items():
            setattr(row, name, value)
        new = journal.values_of(row, columns)
        if changed := [column for column in new if new[column] != old[column]]:
            with self._writing(column_key(type(row), column) for column in changed):
                row.save(update_fields=changed)
            self._note("set", row, {c: old[c] for c in changed}, {c: new[c] for c in changed})
        _note_as_stored(row, columns)
        return row

    def bump(self, row: Row) -> None:
        """Increase the row's `version`, so that an edit of the older one is refused as stale."""
        with self._writing([column_key(type(row), "version")]):
            type(row)._default_manager.filter(pk=row.pk).update(version=F("version") + 1)
        row.refresh_from_db(fields=["version"])

    def remove(self, row: Row) -> None:
        """Delete the row, following each foreign key's `on_delete`."""
        for key, other in list(journal.dependants(row)):
            if key.remote_field.on_delete is models.SET_NULL and not isinstance(other, LedgerRow):
                self.set(other, **{key.name: None})
            elif key.remote_field.on_delete is models.CASCADE and not isinstance(other, LedgerRow):
                self.remove(other)
            else:
                raise Refusal("in_use", f"That cannot go, because {other} depends on it.")
        self._note("remove", row, journal.whole(row), {})
        with self.direct_writes(type(row)):
            type(row)._default_manager.filter(pk=row.pk).delete()

    def record(
        self,
        happening: Happening,
        *,
        audience: Audience | None = None,
        group: str = "",
        rolled: bool = False,
    ) -> Event:
        """Say what happened. A command that changes anything does so exactly once."""
        if self.event is not None:
            raise TypeError("A command records one event. Put both facts in one payload.")
        self.event = Event(
            campaign=self.campaign,
            author=self.by,
            kind=happening.kind,
            payload=happening.model_dump(mode="json"),
            audience=audience or happening.audience,
            about=happening.about,
            group=group,
            rolled=rolled,
        )
        return self.event

    def mention(self, aside: Aside) -> None:
        """Add a sentence to this command's log entry, for a rule that many commands can set off."""
        self._asides.append(aside)

    @contextmanager
    def step(self, by: Member | None = None) -> Iterator["Act"]:
        """Run another service within this command, as a log entry of its own, by `by` if given.

        The step's entry is numbered as the block ends. If the block raises, its writes roll back.
        """
        if by:
            by.campaign = self.campaign
        step = Act(by or self.by, override=self.override and by is None, cache=self.cache)
        with (
            self._allowing_writes(),  # The step refuses its own stray writes.
            transaction.atomic(),
            connection.execute_wrapper(step.refuse_stray_writes),
        ):
            yield step
            step.finish(undoable=True)
        self.steps.append(step)

    def signal(self, what: object) -> None:
        """Leave word of something that happened, for the command's follow-ups to answer."""
        self.signals.append(what)

    def with_steps(self) -> list["Act"]:
        """This command and all of its steps, at any depth."""
        return [self, *(each for step in self.steps for each in step.with_steps())]

    @property
    def events(self) -> list[Event]:
        """The entries that this command and its steps have recorded."""
        return [each.event for each in self.with_steps() if each.event]

    def undo_group_of(self, cause: "Act") -> str:
        """The group in which a follow-up logs a consequence, to be undone with its cause."""
        event = cause.event or self.events[-1]
        group = event.group or f"{CONSEQUENCES}{event.seq}"
        if not event.group and event.journal is not None:
            event.group = group
            with self.direct_writes(Event):
                event.save(update_fields=["group"])
        return group

    def add_unlogged(self, row: Row, *, undone_with: Event | None = None) -> None:
        """In a follow-up, save a row of bookkeeping that has no log entry.

        Undo keeps the row, unless it is `undone_with` one of this command's `events`.
        """
        with self.not_undoable():
            self.add(row)
            write = self._journal[-1]
        if undone_with and undone_with.journal is not None:
            undone_with.journal = [*undone_with.journal, write]
            with self.direct_writes(Event):
                undone_with.save(update_fields=["journal"])
        self.campaign.written |= {row._meta.db_table: self.campaign.seq}
        with self.direct_writes(Campaign):
            self.campaign.save(update_fields=["written"])

    def rows_written(self, model: type[R]) -> list[R]:
        """The rows of this model that the command added, changed or removed, apart from steps."""
        return [row for row in self._touched.get(model, ()) if isinstance(row, model)]

    @contextmanager
    def not_undoable(self) -> Iterator[None]:
        """Leave the writes made inside out of the journal, so that undo keeps them."""
        mark = len(self._journal)
        yield
        del self._journal[mark:]

    def direct_writes(self, *written: type[models.Model]) -> AbstractContextManager[None]:
        """Allow ordinary ORM writes, which undo will not reverse. Name every model they touch."""
        return self._writing(model._meta.db_table for model in written)

    @contextmanager
    def _writing(self, tables_or_columns: Iterable[str]) -> Iterator[None]:
        """Allow writes, and note what they make stale in this command's cache and in redraws."""
        names = list(tables_or_columns)
        self._written.update(names)
        with self.cache.writing(names), self._allowing_writes():
            yield

    @contextmanager
    def _allowing_writes(self) -> Iterator[None]:
        before, self._may_write = self._may_write, True
        try:
            yield
        finally:
            self._may_write = before

    def refuse_stray_writes(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """A database execute wrapper. Undo and the redraw cache know only of writes made here."""
        if not (self._may_write or sql.startswith(HARMLESS_SQL)):
            raise TypeError(
                "This command wrote to the database directly, where undo cannot see it. Use "
                "act.add(row), act.set(row, field=value) or act.remove(row) in place of save(), "
                f"create(), update() or delete(). The statement was: {sql}"
            )
        return execute(sql, *rest)

    @property
    def changed(self) -> bool:
        return bool(self._touched)

    def seal_log(self) -> None:
        """Drop every journal of the campaign, so that no entry so far can be undone."""
        with self.direct_writes(Event):
            Event.objects.filter(campaign=self.campaign, journal__isnull=False).update(journal=None)

    def finish(self, *, undoable: bool) -> None:
        """Write derived values and check invariants, then number and save the event."""
        for model, rows in list(self._touched.items()):
            for row, values in model.derived_changes(tuple(rows)):
                self.set(row, **values)
        for model, rows in self._touched.items():
            model.settle(rows)
        if self.event is None:
            if self.changed:
                raise TypeError("This command changed something, so it must call act.record().")
            return
        self.campaign.seq += 1
        self.campaign.written |= dict.fromkeys(self._written, self.campaign.seq)
        self.event.seq = self.campaign.seq
        self.event.overridden = self._overridden
        if self._asides:
            self.event.payload["asides"] = [aside.model_dump() for aside in self._asides]
        # An entry that wrote nothing gets an empty journal, to be undone with its group.
        if undoable and (self._journal or self.event.group):
            self.event.journal = self._journal
        with self.direct_writes(Campaign, Event):
            self.campaign.save(update_fields=["seq", "written"])
            self.event.save()

    def _note(
        self,
        verb: Literal["add", "set", "remove"],
        row: Row,
        before: journal.Values,
        after: journal.Values,
    ) -> None:
        self._journal.append(
            journal.Write(verb=verb, model=row._meta.label, pk=row.pk, before=before, after=after)
        )
        self._touched[type(row)].append(row)


def _note_as_stored(row: Row, columns: list[str]) -> None:
    stored = dict(zip(*row.as_stored, strict=True)) | {c: getattr(row, c) for c in columns}
    row.as_stored = stored.keys(), stored.values()


def _refuse_assigned(row: Row, columns: list[str]) -> None:
    """After `row.name = "x"`, `set` would see no change, and would journal the wrong old value."""
    for column, stored in zip(*row.as_stored, strict=True):
        if column in columns and (held := getattr(row, column)) != stored:
            # Ask the database, since `refresh_from_db` also changes attributes.
            rows = type(row)._default_manager.filter(pk=row.pk)
            if held != rows.values_list(column, flat=True).get():
                raise TypeError(
                    f"{type(row).__name__}.{column} was assigned before act.set(), which hides the "
                    "change. Leave the row as it is, and pass the new value to act.set()."
                )
