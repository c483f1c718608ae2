"""Changing members' roles and names, removing members, and signing guests back in."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone

from campaigns.answers import SecretUrl
from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.events.people import Left, Renamed, RoleChanged, WayBackIssued, WayBackRevoked
from campaigns.inputs import Name
from campaigns.models import Admission, Invitation, Member, Removal, SignInLink, Token, User
from campaigns.rules import Role
from campaigns.services.links import issue_link
from campaigns.services.sign_ins import replace_password
from campaigns.services.tokens import revoke_all_tokens
from dice.refusals import Forbidden, Refusal

WAY_BACK_LASTS = timedelta(hours=24)


@dataclass(frozen=True)
class IssuedLink:
    """A new sign-in link, with its guest's name and role. Its `url` cannot be read again."""

    url: SecretUrl
    expires_at: datetime
    id: int
    name: str
    role: Role


@command(Role.GM, undoable=False)
def change_role(act: Act, *, member: Member, role: Role) -> Member:
    """Make a member a GM, a player or a spectator."""
    _require_current(member)
    if role is not member.role:
        _keep_a_gm(member)
        act.set(member, role=role)
        act.record(RoleChanged(member=member.name, role=role))
    return member


@command(Role.SPECTATOR, undoable=False)
def rename_member(act: Act, *, member: Member, name: Name) -> Member:
    """Change your name at this table. A GM may change anyone's."""
    if not act.by.is_gm and member != act.by:
        raise Forbidden("Only a GM can rename someone else.")
    if name != member.name:
        act.record(Renamed(was=member.name, member=name))
        act.set(member, name=name)
    return member


@command(Role.SPECTATOR, undoable=False)
def remove_member(
    act: Act, *, member: Member, revoke_invitations: bool = False, keep_out: bool = False
) -> None:
    """Remove someone from the campaign, or leave it. Their characters and entries stay.

    A removed person's browser cannot join again by an invitation made before the removal. With
    `keep_out`, nor can their API tokens. `revoke_invitations` revokes every open invitation, and
    when a GM goes, every unused link back in, since that GM may have made it and kept a copy.
    """
    removed = member != act.by
    if removed and not act.by.is_gm:
        raise Forbidden("Only a GM can remove someone else.")
    if revoke_invitations and not act.by.is_gm:
        raise Forbidden("Only a GM can revoke invitations.")
    user = _require_current(member)
    _keep_a_gm(member)
    if user.is_guest:
        _revoke_links(act, user)
    if revoke_invitations and member.is_gm:
        _revoke_links(act, *act.campaign.guests.all())
    if removed:
        with act.direct_writes(Removal):
            Removal.objects.create(member=member, user=user, keep_out=keep_out)
    revoked = list(Invitation.current().filter(campaign=act.campaign)) if revoke_invitations else []
    for invitation in revoked:
        act.remove(invitation)
    act.set(member, user=None)
    act.record(Left(member=member.name, removed=removed, invitations_revoked=bool(revoked)))


@command(Role.GM, undoable=False)
def issue_way_back(act: Act, *, member: Member, sign_out: bool = False) -> IssuedLink:
    """Make a single-use link that signs a guest in again. It replaces any earlier one.

    `sign_out` at once signs the guest out of every device, and revokes their API tokens.
    """
    guest = _require_guest(member)
    if sign_out:
        with act.direct_writes(User, Admission, Token):
            replace_password(guest, None)
            revoke_all_tokens(guest)
    with act.direct_writes(SignInLink):
        code = issue_link(guest, lasts=WAY_BACK_LASTS)
    act.record(WayBackIssued(member=member.name, signed_out=sign_out))
    return IssuedLink(
        url=reverse("enter", args=[code]),
        expires_at=timezone.now() + WAY_BACK_LASTS,
        id=SignInLink.opened_by(code).get().pk,
        name=member.name,
        role=member.role,
    )


@command(Role.GM, undoable=False)
def revoke_way_back(act: Act, *, member: Member) -> None:
    """Stop a guest's unused link from working."""
    if _revoke_links(act, _require_guest(member)):
        act.record(WayBackRevoked(member=member.name))


def _revoke_links(act: Act, *guests: User) -> bool:
    """Returns whether there was a link to revoke."""
    with act.direct_writes(SignInLink):
        deleted, _ = SignInLink.objects.filter(user__in=guests).delete()
    return deleted > 0


def _require_current(member: Member) -> User:
    if member.user is None:
        raise Refusal("already_left", f"{member.name} has left the campaign.")
    return member.user


def _require_guest(member: Member) -> User:
    user = _require_current(member)
    # A link into a full account would also let the GM into that person's other campaigns.
    if user.guest_of_id != member.campaign_id:
        raise Forbidden(f"{member.name} has an account, and signs in with its password.")
    return user


def _keep_a_gm(leaving: Member) -> None:
    gms = Member.objects.filter(campaign=leaving.campaign_id, role=Role.GM, user__isnull=False)
    if not gms.exclude(pk=leaving.pk).exists():
        raise Refusal("last_gm", "A campaign needs a GM. Make someone else one first.")
