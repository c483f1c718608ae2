"""Finds a caller's membership, and the rows that the caller may know of. All else is a 404."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from django.db.models import QuerySet

from campaigns.cache.prepared import first_or_none, prepared
from campaigns.inputs import MAX_ID
from campaigns.models import Campaign, CampaignRow, Member, Row, User
from campaigns.rules import Role
from dice.refusals import Forbidden, Unknown

R = TypeVar("R", bound=Row)


def membership(
    user: User, subject: Row, *, lock: bool = False, only_in: int | None = None
) -> Member:
    """The user's membership of the campaign that the subject belongs to.

    Only the subject's id is read, so it may be a stand-in from `Row.named`. `only_in` is the one
    campaign that the caller's token is limited to.
    """
    campaign = first_or_none(_campaign_of(type(subject), lock)(subject.pk))
    # Read after locking, in case the member was removed while we waited.
    member = campaign and first_or_none(_member(campaign.pk, user.pk))
    if not campaign or not member or only_in not in (None, campaign.pk):
        raise Unknown(str(subject._meta.verbose_name))
    member.campaign, member.user = campaign, user
    return member


def require(member: Member, role: Role) -> None:
    if not member.role.covers(role):
        raise Forbidden("Only a GM can do that." if role is Role.GM else "Spectators only watch.")


def admit(member: Member, subject: Row, role: Role) -> None:
    """Checks secrecy before the role, since a 403 would reveal that a secret subject exists."""
    find(member, type(subject), subject.pk)
    require(member, role)


def find(viewer: Member, model: type[R], pk: int, *, field: str | None = None) -> R:
    """A row of the viewer's campaign that the viewer may know of."""
    if isinstance(viewer.campaign, model) and pk == viewer.campaign_id:
        return viewer.campaign
    row: R | None = first_or_none(_rows_of(model)(viewer.campaign_id, pk)) if pk <= MAX_ID else None
    if isinstance(row, CampaignRow):
        row.campaign = viewer.campaign
        if row.known_to(viewer):
            return row
    raise Unknown(str(model._meta.verbose_name), field=field)


def find_all(viewer: Member, arguments: Mapping[str, Any], subject: str = "") -> dict[str, Any]:
    """The arguments, with each row among them loaded and checked, once even if named twice."""
    found: dict[Row, Row] = {}
    if subject:  # With no field name, so that a secret gets the same 404 as a missing row.
        row = arguments[subject]
        found[row] = find(viewer, type(row), row.pk)

    def read(name: str, value: object) -> object:
        if isinstance(value, Row):
            if value not in found:
                found[value] = find(viewer, type(value), value.pk, field=name)
            return found[value]
        if isinstance(value, list | tuple) and value and isinstance(value[0], Row):
            return type(value)(read(name, row) for row in value)
        return value

    return {name: read(name, value) for name, value in arguments.items()}


@prepared
def _member(campaign: int, user: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign, user=user)


@cache
def _campaign_of(model: type[Row], lock: bool) -> Callable[[int], list[Campaign]]:
    @prepared
    def campaign(pk: int) -> QuerySet[Campaign]:
        holder = model._default_manager.filter(pk=pk).values(model.campaign_column)
        found = Campaign.objects.filter(pk__in=holder)
        return found.select_for_update() if lock else found

    return campaign


@cache
def _rows_of(model: type[Row]) -> Callable[[int, int], list[Any]]:
    @prepared
    def row(campaign: int, pk: int) -> QuerySet[Row]:
        rows = model._default_manager.select_related(None)
        return rows.filter(pk=pk).filter(**{model.campaign_column: campaign})

    return row
