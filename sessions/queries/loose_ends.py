"""Where a campaign stands, and what was left open."""

from dataclasses import dataclass

from campaigns.models import Campaign, Member
from characters.models import Character
from characters.models.advances import advances_of
from characters.rules import harm
from characters.rules.reveals import Reveal
from sessions.models.compels import open_compels
from sessions.models.doom import Crisis
from sessions.models.scenes import Scene
from sessions.models.sessions import sessions_held
from sessions.models.traits import traits_in_play
from sessions.queries.compels import CompelView, compel_views
from sessions.queries.goals import ClaimView, list_open_claims
from sessions.queries.scenes import SceneHeading, heading
from sessions.queries.sessions import SessionHeading, session_heading
from sessions.queries.traits import CrisisView, TraitView, crisis_view, get_trait
from sessions.rules.structure import CrisisState, SceneState


@dataclass(frozen=True)
class HunterStanding:
    """A PC in play, with the harm that they carry and the Advances that they have yet to spend."""

    id: int
    name: str
    portrait: str
    yours: bool
    harm: tuple[str, ...]
    unspent: int


@dataclass(frozen=True)
class HeldTrait(TraitView):
    """An Asset or Complication, with the name of the character who holds it, if one does."""

    holder: str


@dataclass(frozen=True)
class LooseEnds:
    """What the next session inherits. `session` is the newest, whether or not it has ended."""

    session: SessionHeading | None
    hunters: tuple[HunterStanding, ...]
    parked_scenes: tuple[SceneHeading, ...]
    crises: tuple[CrisisView, ...]
    traits: tuple[HeldTrait, ...]
    compels: tuple[CompelView, ...]
    claims: tuple[ClaimView, ...]


def get_loose_ends(viewer: Member, *, campaign: Campaign) -> LooseEnds:
    """Everything that is left open: Scenes, crises, Assets, Complications, harm and claims."""
    newest = sessions_held(campaign.pk).first()
    parked = Scene.objects.filter(campaign=campaign, state=SceneState.PARKED).order_by("pk")
    crises = Crisis.objects.filter(campaign=campaign, state=CrisisState.ACTIVE).order_by("pk")
    return LooseEnds(
        session=session_heading(newest) if newest else None,
        hunters=_hunters(viewer),
        parked_scenes=tuple(heading(viewer, scene) for scene in parked),
        crises=tuple(
            crisis_view(crisis, sorted(crisis.dice.all(), key=lambda die: -die.size))
            for crisis in crises.prefetch_related("dice")
        ),
        traits=tuple(
            HeldTrait(
                **vars(get_trait(viewer, trait=trait)),
                holder=trait.character.name_for(viewer) if trait.character else "",
            )
            for trait in traits_in_play(campaign.pk)
            if trait.known_to(viewer)
        ),
        compels=compel_views(viewer, open_compels(campaign.pk)),
        claims=list_open_claims(viewer, campaign=campaign).results,
    )


def _hunters(viewer: Member) -> tuple[HunterStanding, ...]:
    playing = Character.objects.of(viewer.campaign_id).playing()
    hunters = [hunter for hunter in playing if hunter.revealed_to(viewer, Reveal.SHEET)]
    advances = advances_of(hunters)
    return tuple(
        HunterStanding(
            id=hunter.pk,
            name=hunter.name,
            portrait=hunter.portrait,
            yours=hunter.owner_id is not None and hunter.owner_id == viewer.pk,
            harm=tuple(harm.differences(harm.Condition(), hunter.condition)),
            unspent=advances[hunter.pk].unspent,
        )
        for hunter in hunters
    )
