"""The Assets, Complications and crises that a viewer may know of."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.answers import Page, presents
from campaigns.models import Campaign, Member
from dice.rules.ladder import Die
from sessions.models.doom import Crisis, DoomDie, crisis_pool
from sessions.models.traits import TableTrait, traits_in_play
from sessions.rules.structure import CrisisState
from sessions.rules.traits import Duration, TraitKind


@dataclass(frozen=True)
class TraitView:
    """An Asset, Complication or Scene Distinction, held by a character, a zone or the Scene."""

    id: int
    kind: TraitKind
    label: str
    die: Die
    duration: Duration
    character: int | None
    zone: int | None


@dataclass(frozen=True)
class CrisisView:
    """A crisis pool."""

    id: int
    name: str
    state: CrisisState
    dice: tuple[Die, ...]


@presents
def get_trait(viewer: Member, *, trait: TableTrait) -> TraitView:
    """An Asset, Complication or Scene Distinction."""
    return TraitView(
        trait.pk,
        trait.kind,
        trait.label,
        trait.die,
        trait.duration,
        trait.character_id,
        trait.zone_id,
    )


def trait_views(viewer: Member, traits: Iterable[TableTrait]) -> tuple[TraitView, ...]:
    return tuple(get_trait(viewer, trait=trait) for trait in traits if trait.known_to(viewer))


def list_assets(viewer: Member, *, campaign: Campaign) -> Page[TraitView]:
    """The Assets in play, mobs and extras among them."""
    return Page(trait_views(viewer, traits_in_play(campaign.pk).filter(kind=TraitKind.ASSET)))


def list_complications(viewer: Member, *, campaign: Campaign) -> Page[TraitView]:
    """The Complications in play."""
    complications = traits_in_play(campaign.pk).filter(kind=TraitKind.COMPLICATION)
    return Page(trait_views(viewer, complications))


def crisis_view(crisis: Crisis, dice: Iterable[DoomDie]) -> CrisisView:
    return CrisisView(crisis.pk, crisis.name, crisis.state, tuple(die.size for die in dice))


@presents
def get_crisis(viewer: Member, *, crisis: Crisis) -> CrisisView:
    """A crisis pool. Only a GM can see a planned one."""
    return crisis_view(crisis, crisis_pool(crisis))
