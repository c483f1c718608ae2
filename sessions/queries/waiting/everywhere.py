"""All that waits on someone, at the table and away from it."""

from collections.abc import Callable, Iterable, Iterator

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.answers import Page
from campaigns.cache.prepared import prepared
from campaigns.models import Member, User, Webhook
from campaigns.queries.campaigns import memberships
from campaigns.rules import Role
from characters.queries.catalogue import awaiting_approval
from sessions.models.compels import open_compels
from sessions.models.goals import open_claims
from sessions.models.sessions import live_session
from sessions.queries.dates import unanswered_date
from sessions.queries.posts import unread_whisper
from sessions.queries.waiting import play
from sessions.queries.waiting.wait import WaitingItem, WaitKind
from sessions.state.rolls import TableWithRolls


def _approvals(viewer: Member) -> Iterator[WaitingItem]:
    if count := awaiting_approval(viewer):
        things = "a custom Ability or rule" if count == 1 else f"{count} custom Abilities or rules"
        yield WaitingItem(
            campaign=viewer.campaign_id,
            character=None,
            text=f"Approve or decline {things}",
            url=reverse("approvals", args=[viewer.campaign_id]),
            kind=WaitKind.APPROVAL,
            key=f"{viewer.campaign_id}:approvals:{count}",
            public=False,
        )


@prepared
def _switched_off(campaign: int) -> QuerySet[Webhook, tuple[int]]:
    webhooks = Webhook.objects.filter(campaign=campaign).exclude(off_because="")
    return webhooks.order_by("pk").values_list("pk")


def _dead_webhooks(viewer: Member) -> Iterator[WaitingItem]:
    if not viewer.is_gm:
        return
    for (pk,) in _switched_off(viewer.campaign_id):
        yield WaitingItem(
            campaign=viewer.campaign_id,
            character=None,
            text="Fix or remove a webhook that was switched off",
            url=f"{reverse('webhooks', args=[viewer.campaign_id])}#webhook-{pk}",
            kind=WaitKind.WEBHOOK,
            key=f"{viewer.campaign_id}:webhook:{pk}",
            public=False,
        )


# Each gives the waits of one kind that have nothing to do with a session. Add a new kind here.
AWAY_FROM_THE_TABLE: tuple[Callable[[Member], Iterable[WaitingItem]], ...] = (
    _approvals,
    _dead_webhooks,
    unread_whisper,
    unanswered_date,
)


def waits_away_from_table(viewer: Member) -> tuple[WaitingItem, ...]:
    return tuple(wait for source in AWAY_FROM_THE_TABLE for wait in source(viewer))


def waits_on(viewer: Member, table: TableWithRolls | None = None) -> tuple[WaitingItem, ...]:
    """All that waits on one member. Pass the live session's `table`, if it is already loaded."""
    if viewer.role is Role.SPECTATOR:
        return ()
    campaign = viewer.campaign_id
    if table is None and (session := live_session(campaign)):
        table = TableWithRolls(session)
    if table:
        in_play = play.waits_at_table(viewer, table)
    else:
        left_open = play.offers(viewer, open_compels(campaign), open_claims(campaign))
        in_play = tuple(play.on_page("campaign", viewer, step) for step in left_open)
    return (*in_play, *waits_away_from_table(viewer))


def list_waiting(user: User, only_in: int | None = None) -> Page[WaitingItem]:
    """All that waits on the caller, in every campaign. Each campaign's most pressing is first."""
    members = memberships(user, only_in)
    return Page(tuple(wait for member in members for wait in waits_on(member)))
