"""Declares a service as a command, and runs it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from django.db import connection, transaction

from campaigns import access
from campaigns.cache.prepared import one_cursor
from campaigns.commands.act import Act
from campaigns.commands.signature import Signature
from campaigns.live import news
from campaigns.models import Member, Row, User
from campaigns.rules import Role
from dice.refusals import Forbidden

P = ParamSpec("P")
R = TypeVar("R")

COMMANDS: dict[str, "Command[..., Any]"] = {}
# Called after each command that recorded something, in its transaction. A higher app adds to this
# list at start-up, and makes its changes through `act.step()`.
FOLLOW_UPS: list[Callable[[Act], None]] = []


@contextmanager
def acting(
    user: User,
    subject: Row,
    role: Role,
    *,
    override: bool = False,
    undoable: bool = False,
    only_in: int | None = None,
    savepoint: bool = True,
) -> Iterator[Act]:
    """The command path. Every change to a campaign happens inside it.

    A caller whose own transaction ends with any refusal can save two queries: `savepoint=False`.
    """
    with transaction.atomic(savepoint=savepoint), one_cursor():
        member = access.membership(user, subject, lock=True, only_in=only_in)
        if not member.role.covers(role):
            access.admit(member, subject, role)
        if override and not member.is_gm:
            raise Forbidden("Only a GM can override a rule.")
        act = Act(member, override=override)
        with connection.execute_wrapper(act.refuse_stray_writes), act.cache.in_use():
            yield act
            act.finish(undoable=undoable)
            for follow_up in FOLLOW_UPS if act.events else ():
                follow_up(act)
        if act.events:
            news.announce(act.campaign.pk)


class Command(Generic[P, R]):
    """A service, with the least role that may call it. Its keyword arguments are its input."""

    def __init__(
        self, service: Callable[Concatenate[Act, P], R], role: Role, undoable: bool
    ) -> None:
        self.service = service
        self.name = service.__name__
        self.role = role
        self.undoable = undoable
        self.signature = Signature(service)

    def __call__(self, by: Member, /, *args: P.args, **arguments: P.kwargs) -> R:
        assert by.user is not None, "A member who has left the campaign cannot run a command."
        return self.run(by.user, arguments)[1]

    def overriding(self, by: Member, /, *args: P.args, **arguments: P.kwargs) -> R:
        assert by.user is not None, "A member who has left the campaign cannot run a command."
        return self.run(by.user, arguments, override=True)[1]

    def run(
        self,
        user: User,
        arguments: Mapping[str, Any],
        *,
        override: bool = False,
        only_in: int | None = None,
        savepoint: bool = True,
    ) -> tuple[Member, R]:
        subject = arguments[self.signature.subject]
        with acting(
            user,
            subject,
            self.role,
            override=override,
            undoable=self.undoable,
            only_in=only_in,
            savepoint=savepoint,
        ) as act:
            service: Callable[..., R] = self.service
            found = access.find_all(act.by, arguments, self.signature.subject)
            return act.by, service(act, **found)


def command(
    role: Role, *, undoable: bool = True
) -> Callable[[Callable[Concatenate[Act, P], R]], Command[P, R]]:
    """The service's first keyword argument is its subject: a row, which decides the campaign."""

    def declare(service: Callable[Concatenate[Act, P], R]) -> Command[P, R]:
        declared = Command(service, role, undoable)
        assert declared.name not in COMMANDS, f"Two commands are called {declared.name}."
        COMMANDS[declared.name] = declared
        return declared

    return declare
