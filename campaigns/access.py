"""Finds a caller's seat, and the rows that it may know of. All else is a 404."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django.db.models import QuerySet

from campaigns.models import Campaign, Member, Row, User
from campaigns.rules import Role
from dice.refusals import Forbidden, Unknown

R = TypeVar("R", bound=Row)


def campaign_of(row: Row) -> QuerySet[Campaign]:
    """Only the row's id is read, so it may be one that a request named."""
    if isinstance(row, Campaign):
        return Campaign.objects.filter(pk=row.pk)
    holder = type(row)._default_manager.filter(pk=row.pk).values(row.campaign_column)
    return Campaign.objects.filter(pk__in=holder)


def seat(user: User, subject: Row, *, lock: bool = False, only_in: int | None = None) -> Member:
    """The user's seat in the subject's campaign. `only_in` is the campaign a token is held to."""
    campaigns = campaign_of(subject)
    campaign = (campaigns.select_for_update() if lock else campaigns).first()
    # Read after the lock, so that a removal that was waited for is seen.
    member = campaign and Member.objects.filter(campaign=campaign, user=user).first()
    if not campaign or not member or only_in not in (None, campaign.pk):
        raise Unknown(str(subject._meta.verbose_name))
    member.campaign, member.user = campaign, user
    return member


def require(member: Member, role: Role) -> None:
    if not member.role.covers(role):
        raise Forbidden("Only a GM can do that." if role is Role.GM else "Spectators only watch.")


def admit(member: Member, subject: Row, role: Role) -> None:
    """In this order, since a 403 must not confirm a secret."""
    find(member, type(subject), subject.pk)
    require(member, role)


def find(viewer: Member, model: type[R], pk: int, *, field: str | None = None) -> R:
    """A row of the viewer's campaign that the viewer may know of."""
    if isinstance(viewer.campaign, model) and pk == viewer.campaign_id:
        return viewer.campaign
    row = model._default_manager.filter(
        pk=pk, **{model.campaign_column: viewer.campaign_id}
    ).first()
    if row and not isinstance(row, Campaign):
        row.campaign = viewer.campaign  # type: ignore[attr-defined]
    if not row or not row.known_to(viewer):
        raise Unknown(str(model._meta.verbose_name), field=field)
    return row


def find_all(viewer: Member, arguments: Mapping[str, Any], subject: str = "") -> dict[str, Any]:
    """The arguments, with each row among them read afresh: once, even if named twice."""
    found: dict[Row, Row] = {}
    if subject:  # Without its field's name, so that a secret gets the very 404 that `seat` gives.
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
