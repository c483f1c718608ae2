"""Making, revoking and accepting invitations."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from pydantic import Field

from campaigns.answers import Secret, SecretUrl
from campaigns.commands.act import Act
from campaigns.commands.command import acting, command
from campaigns.events.people import InvitationRevoked, Invited, Joined
from campaigns.inputs import Line
from campaigns.models import Campaign, Invitation, Member, Removal, User
from campaigns.rules import Role
from dice.refusals import Forbidden, Invalid, Refusal, Unknown
from dice.rules import names

MAX_MEMBERS = 100


@dataclass(frozen=True)
class IssuedInvitation:
    """A new invitation. Its `code` and `url` cannot be read again."""

    id: int
    role: Role
    code: Secret
    url: SecretUrl
    expires_at: datetime


@command(Role.GM, undoable=False)
def invite(
    act: Act,
    *,
    campaign: Campaign,
    role: Role = Role.PLAYER,
    days: Annotated[int, Field(ge=1, le=90)] = 7,
) -> IssuedInvitation:
    """Make a link by which anyone can join, until it expires or is revoked."""
    expires_at = timezone.now() + timedelta(days=days)
    invitation = Invitation(role=role, expires_at=expires_at)
    code = invitation.mint()
    act.add(invitation)
    act.record(Invited(role=role))
    return IssuedInvitation(invitation.pk, role, code, reverse("join", args=[code]), expires_at)


@command(Role.GM, undoable=False)
def revoke_invitation(act: Act, *, invitation: Invitation) -> None:
    """Stop an invitation from working. Those who have joined stay."""
    act.remove(invitation)
    act.record(InvitationRevoked(role=invitation.role))


@transaction.atomic
def accept_invitation(user: User, *, code: Line) -> Member:
    """Make the user a member. Someone who already is one keeps their role."""
    invitation = _open(code)
    if user.guest_of_id not in (None, invitation.campaign_id):
        raise Forbidden("A guest belongs to one campaign. Set a password to join another.")
    if Removal.since(invitation).filter(user=user, keep_out=True).exists():
        raise Forbidden("A GM removed you after this invitation was made. Ask for a new one.")
    member, is_new = Member.objects.get_or_create(
        campaign=invitation.campaign,
        user=user,
        defaults={"name": user.name, "role": invitation.role},
    )
    if is_new:
        Removal.objects.filter(user=user, member__campaign=invitation.campaign).delete()
        with acting(user, invitation.campaign, Role.SPECTATOR) as act:
            if (
                Member.objects.filter(campaign=act.campaign).exclude(user=None).count()
                > MAX_MEMBERS
            ):
                raise Refusal("table_full", f"A campaign seats at most {MAX_MEMBERS} people.")
            act.record(Joined(member=member.name, role=member.role))
    return member


@transaction.atomic
def join_as_guest(*, code: str, name: str) -> Member:
    """Make a guest and their membership. A name that a member has is most likely that member's."""
    campaign = _open(code).campaign
    members = Member.objects.filter(campaign=campaign).exclude(user=None).select_related("user")
    if namesake := names.find(name, members, lambda member: member.name):
        is_guest = namesake.user is not None and namesake.user.is_guest
        way_in = "ask your GM for a link back in" if is_guest else "sign in"
        raise Invalid(
            f"{namesake.name} is already at this table. If that is you, {way_in}, so that you "
            "keep your characters. If not, add an initial or pick another name.",
            field="name",
        )
    return accept_invitation(make_guest(campaign, name), code=code)


def make_guest(campaign: Campaign, name: str) -> User:
    guest = User(username=f"guest-{secrets.token_hex(8)}", name=name, guest_of=campaign)
    guest.set_unusable_password()
    guest.save()
    return guest


def _open(code: str) -> Invitation:
    """The invitation, read under its campaign's lock, so that a removal in progress is seen."""
    campaign = Invitation.opened_by(code).values("campaign")
    Campaign.objects.select_for_update().filter(pk__in=campaign).first()
    invitation = Invitation.opened_by(code).select_related("campaign").first()
    if invitation is None:
        raise Unknown("invitation")
    return invitation
