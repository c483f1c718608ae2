from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from campaigns.answers import Page, presents
from campaigns.cache.prepared import linked, prepared
from campaigns.models import Campaign, Member, User
from campaigns.rules import HitchHabit, Phase, Role, SpendingWindow
from dice.rules.ladder import Die


@dataclass(frozen=True)
class CampaignView:
    """A campaign and its settings. `role` is the caller's. Only a copy has `imported_at`."""

    id: int
    name: str
    role: Role
    phase: Phase
    starting_advances: int
    starting_doom: tuple[Die, ...]
    stunts_allowed: bool
    spending_window: SpendingWindow
    spending_open: bool
    version: int
    imported_at: datetime | None
    automatic_rules: bool
    automatic_opposition: bool
    hitch_habit: HitchHabit


@presents
def get_campaign(viewer: Member, *, campaign: Campaign) -> CampaignView:
    """A campaign and its settings."""
    return CampaignView(
        id=campaign.pk,
        name=campaign.name,
        role=viewer.role,
        phase=campaign.phase,
        starting_advances=campaign.starting_advances,
        starting_doom=campaign.starting_doom,
        stunts_allowed=campaign.stunts_allowed,
        spending_window=campaign.spending_window,
        spending_open=campaign.spending_open,
        version=campaign.version,
        imported_at=campaign.imported_at,
        automatic_rules=campaign.automatic_rules,
        automatic_opposition=campaign.automatic_opposition,
        hitch_habit=campaign.hitch_habit,
    )


def memberships(user: User, only_in: int | None = None) -> list[Member]:
    """The user's place in each of their campaigns, newest first, or in only that one."""
    members = [each for each in _memberships(user.pk) if only_in in (None, each.campaign_id)]
    return linked(members, campaign={}, user={user.pk: user})


@prepared
def _memberships(user: int) -> QuerySet[Member]:
    return Member.objects.filter(user=user).order_by("-campaign_id")


def list_campaigns(user: User, only_in: int | None = None) -> Page[CampaignView]:
    """The campaigns of which the caller is a member, newest first."""
    members = memberships(user, only_in)
    return Page(tuple(get_campaign(member, campaign=member.campaign) for member in members))
