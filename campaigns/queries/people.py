from dataclasses import dataclass
from datetime import datetime

from campaigns import access
from campaigns.answers import Page, presents
from campaigns.models import Campaign, Invitation, Member, SignInLink
from campaigns.rules import Role


@dataclass(frozen=True)
class MemberView:
    """A person's membership of a campaign. A guest has no password."""

    id: int
    name: str
    role: Role
    guest: bool
    you: bool


@dataclass(frozen=True)
class InvitationView:
    """An open invitation. Its code cannot be read again."""

    id: int
    role: Role
    expires_at: datetime | None


@dataclass(frozen=True)
class SignInLinkView:
    """An unused link that signs in the guest `member`. Its code cannot be read again."""

    id: int
    member: int
    name: str
    role: Role
    expires_at: datetime | None


@presents
def get_member(viewer: Member, *, member: Member) -> MemberView:
    """One member of the campaign."""
    guest = member.user is not None and member.user.is_guest
    return MemberView(member.pk, member.name, member.role, guest, you=member == viewer)


def list_members(viewer: Member, *, campaign: Campaign) -> Page[MemberView]:
    """Everyone at the table, in the order that they joined."""
    members = Member.objects.filter(campaign=campaign, user__isnull=False).select_related("user")
    return Page(tuple(get_member(viewer, member=member) for member in members.order_by("pk")))


def list_invitations(viewer: Member, *, campaign: Campaign) -> Page[InvitationView]:
    """The invitations that still work. For GMs only."""
    access.require(viewer, Role.GM)
    invitations = Invitation.current().filter(campaign=campaign).order_by("pk")
    return Page(tuple(InvitationView(each.pk, each.role, each.expires_at) for each in invitations))


def list_sign_in_links(viewer: Member, *, campaign: Campaign) -> Page[SignInLinkView]:
    """The guests' links back in that still work. For GMs only."""
    access.require(viewer, Role.GM)
    guests = Member.objects.filter(campaign=campaign, user__guest_of=campaign)
    members = {member.user_id: member for member in guests}
    views = []
    for link in SignInLink.current().filter(user__in=members).order_by("pk"):
        member = members[link.user_id]
        views.append(SignInLinkView(link.pk, member.pk, member.name, member.role, link.expires_at))
    return Page(tuple(views))
