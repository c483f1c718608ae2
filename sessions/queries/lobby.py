"""The table between sessions."""

from dataclasses import dataclass

from campaigns.models import Member
from campaigns.rules import Role
from characters.models import Character
from characters.queries.characters import Glance, glance
from sessions.models.sessions import sessions_held
from sessions.queries.recovery import Prospect, preview_recovery


@dataclass(frozen=True)
class Lobby:
    """`number` is the next session's, and `prospects` what time passing would heal."""

    campaign: int
    role: Role
    number: int
    hunters: tuple[Glance, ...]
    has_hunter: bool
    prospects: tuple[Prospect, ...]


def lobby(viewer: Member) -> Lobby:
    playing = Character.objects.of(viewer.campaign_id).playing()
    hunters = tuple(glance(viewer, hunter) for hunter in playing if hunter.known_to(viewer))
    last = sessions_held(viewer.campaign_id).first()
    return Lobby(
        campaign=viewer.campaign_id,
        role=viewer.role,
        number=last.number + 1 if last else 1,
        hunters=hunters,
        has_hunter=any(hunter.owner == viewer.pk for hunter in hunters),
        prospects=preview_recovery(viewer, campaign=viewer.campaign).results
        if viewer.is_gm
        else (),
    )
