"""Draft Scenes as the GM sees them while preparing."""

from dataclasses import dataclass

from django.db.models import Prefetch

from campaigns import access
from campaigns.models import Member
from campaigns.rules import Role
from characters.models import Character
from characters.queries.characters import Glance, glance
from sessions.models.scenes import CastMember, Scene
from sessions.queries.scenes import SceneHeading, heading
from sessions.rules.structure import SceneState


@dataclass(frozen=True)
class DraftSummary(SceneHeading):
    cast: tuple[str, ...]
    traits: int
    crises: int


def draft_summaries(viewer: Member) -> tuple[DraftSummary, ...]:
    access.require(viewer, Role.GM)
    cast = CastMember.objects.filter(character__deleted=False).select_related("character")
    drafts = Scene.objects.filter(campaign=viewer.campaign_id, state=SceneState.DRAFT)
    drafts = drafts.prefetch_related(Prefetch("cast", cast.order_by("pk")), "traits", "crises")
    return tuple(
        DraftSummary(
            **vars(heading(viewer, draft)),
            cast=tuple(member.character.name for member in draft.cast.all()),
            traits=len(draft.traits.all()),
            crises=len(draft.crises.all()),
        )
        for draft in drafts.order_by("pk")
    )


def castable(viewer: Member) -> tuple[Glance, ...]:
    """Everyone whom the GM could put in a Scene."""
    access.require(viewer, Role.GM)
    characters = Character.objects.of(viewer.campaign_id).filter(retired=False)
    return tuple(glance(viewer, character) for character in characters)
