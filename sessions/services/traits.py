"""Assets, Complications and Scene Distinctions."""

from dataclasses import dataclass, replace

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Name
from campaigns.models import Campaign
from campaigns.rules import Role
from characters.models import Character
from characters.rules.harm import fells_minion
from characters.rules.tiers import Kind
from characters.services import harm
from characters.services.sheets import require_control
from dice.refusals import Forbidden, Invalid, Refusal
from dice.rules import names
from dice.rules.ladder import D6, Die
from sessions.events.traits import TraitChanged, TraitPlaced
from sessions.models.scenes import Scene, Zone, running_scene
from sessions.models.sessions import Session
from sessions.models.traits import TableTrait, traits_in_play
from sessions.rules import traits as rules
from sessions.rules.plot_points import Reason
from sessions.rules.structure import SceneState
from sessions.rules.traits import Duration, TraitKind
from sessions.services import plot_points
from sessions.services.attendance import require_live


@dataclass(frozen=True)
class Placed:
    trait: TableTrait
    past_d12: bool
    taken_out: bool

    def event(self, *, bought: bool = False) -> TraitPlaced:
        return TraitPlaced(
            character=self.trait.character_id,
            trait_kind=self.trait.kind,
            label=self.trait.label,
            die=self.trait.die,
            duration=self.trait.duration,
            bought=bought,
            past_d12=self.past_d12,
            taken_out=self.taken_out,
        )


def place(
    act: Act,
    *,
    kind: TraitKind,
    label: str,
    die: Die,
    character: Character | None = None,
    zone: Zone | None = None,
    scene: Scene | None = None,
    duration: Duration = Duration.SCENE,
    beyond: bool = False,
) -> Placed:
    """Put a trait in play, or stack it on the holder's trait of the same kind and label."""
    scene = zone.scene if zone else scene or running_scene(act.campaign.pk)
    if scene and scene.state is SceneState.ENDED:
        raise Refusal("scene_ended", "That Scene has ended.")
    in_play = scene is None or scene.state is SceneState.RUNNING
    nearby = traits_in_play(act.campaign.pk) if in_play else TableTrait.objects.filter(scene=scene)
    alike = nearby.filter(kind=kind, character=character, zone=zone)
    trait = names.find(label, alike, lambda other: other.label)
    stacked = rules.placed(kind, trait.die if trait else None, die)
    if trait:
        act.set(trait, die=stacked.die)
    else:
        trait = TableTrait(kind=kind, label=label, die=stacked.die, duration=duration)
        trait.scene, trait.zone, trait.character = scene, zone, character
        act.add(trait)
    return Placed(trait, stacked.past_d12, in_play and _fell(act, trait, beyond=beyond))


def _fell(act: Act, trait: TableTrait, *, beyond: bool = False) -> bool:
    """A Complication above a minion's Tier takes it out."""
    bearer = trait.character
    if trait.kind is not TraitKind.COMPLICATION or not bearer or bearer.kind is not Kind.MINION:
        return False
    felled = fells_minion(bearer.tier, trait.die, beyond=beyond)
    if felled:
        harm.put(act, bearer, replace(bearer.condition, out=True))
    return felled


def overcome(act: Act, trait: TableTrait, effect: Die) -> Die | None:
    if left := rules.overcome(trait.die, effect):
        act.set(trait, die=left)
    else:
        act.remove(trait)
    return left


def use(act: Act, trait: TableTrait) -> None:
    if trait.duration is Duration.USE:
        act.remove(trait)


def _record(act: Act, trait: TableTrait, die: Die | None) -> None:
    changed = TraitChanged(
        character=trait.character_id,
        trait_kind=trait.kind,
        label=trait.label,
        die=die,
        duration=trait.duration,
    )
    act.record(changed, audience=trait.audience)


@command(Role.GM)
def place_trait(
    act: Act,
    *,
    campaign: Campaign,
    kind: TraitKind,
    label: Name,
    die: Die = D6,
    duration: Duration = Duration.SCENE,
    character: Character | None = None,
    zone: Zone | None = None,
    scene: Scene | None = None,
) -> TableTrait:
    """Create an Asset, Complication or Scene Distinction, in the running Scene or the one named."""
    if character and zone:
        raise Invalid("It can be held by a character or by a zone, not both.", field="zone")
    placed = place(
        act,
        kind=kind,
        label=label,
        die=die,
        duration=duration,
        character=character,
        zone=zone,
        scene=scene,
    )
    act.record(placed.event(), audience=placed.trait.audience)
    return placed.trait


@command(Role.PLAYER)
def buy_asset(act: Act, *, session: Session, character: Character, label: Name) -> TableTrait:
    """Spend 1 Plot Point on a d6 Asset for the Scene."""
    require_control(act, character)
    require_live(session)
    plot_points.spend(act, session, character, 1, Reason.ASSET)
    placed = place(act, kind=TraitKind.ASSET, label=label, die=D6, character=character)
    act.record(placed.event(bought=character.is_major))
    return placed.trait


@command(Role.GM)
def edit_trait(
    act: Act,
    *,
    trait: TableTrait,
    label: Name | None = None,
    die: Die | None = None,
    duration: Duration | None = None,
) -> TableTrait:
    """Set the label, die or duration of an Asset or Complication."""
    act.set(
        trait, label=label or trait.label, die=die or trait.die, duration=duration or trait.duration
    )
    _record(act, trait, trait.die)
    return trait


@command(Role.GM)
def overcome_trait(act: Act, *, trait: TableTrait, effect: Die) -> None:
    """Apply a success against a trait: a larger effect removes it, and any other steps it down."""
    _record(act, trait, overcome(act, trait, effect))


@command(Role.PLAYER)
def remove_trait(act: Act, *, trait: TableTrait) -> None:
    """Take a trait out of play. A player may remove only their own character's Assets."""
    if trait.character and trait.kind is TraitKind.ASSET:
        require_control(act, trait.character)
    elif not act.by.is_gm:
        raise Forbidden("Only a GM can remove that.")
    act.remove(trait)
    _record(act, trait, None)
