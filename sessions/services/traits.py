"""Assets, Complications and Scene Distinctions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.events.happening import Aside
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
    """A trait after a change, and what the rules made of that change."""

    trait: TableTrait
    stacked: bool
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

    def mention(self, act: Act) -> None:
        """Tell the log what the rules did, in a command that records no `TraitPlaced`."""
        trait, holder = self.trait, self.trait.character_id
        noun = f"the {trait.kind.noun} {trait.label}"
        if self.stacked:
            text = f"has {noun} twice over, which stacks to {trait.die}."
            act.mention(Aside(character=holder, text=text if holder else f"The Scene {text}"))
        if self.taken_out:
            text = f"is taken out, since {noun} {trait.die} is above their Tier."
            act.mention(Aside(character=holder, text=text))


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
    trait = TableTrait(campaign=act.campaign, kind=kind, label=label, duration=duration)
    trait.scene, trait.zone, trait.character = scene, zone, character
    trait.die = rules.placed(kind, None, die).die
    return _apply_rules(act, trait, is_hit=True, beyond=beyond)


def change(act: Act, trait: TableTrait, *, label: str, die: Die, duration: Duration) -> Placed:
    """Alter a trait. A die that grows counts as a hit on the trait's holder."""
    grows = die > trait.die
    act.set(trait, label=label, die=die, duration=duration)
    return _apply_rules(act, trait, is_hit=grows)


def after_moving(act: Act, moved: Iterable[TableTrait], *, from_draft: bool = False) -> None:
    """Apply the rules to traits that have just come into play, or left a zone or a Scene."""
    for pk in sorted(trait.pk for trait in moved):
        # Read afresh, since an earlier one of them may have stacked on this one or absorbed it.
        if trait := TableTrait.objects.filter(pk=pk).first():
            _apply_rules(act, trait, is_hit=from_draft).mention(act)


def overcome(act: Act, trait: TableTrait, effect: Die) -> Die | None:
    if left := rules.overcome(trait.die, effect):
        change(act, trait, label=trait.label, die=left, duration=trait.duration)
    else:
        act.remove(trait)
    return left


def _apply_rules(act: Act, trait: TableTrait, *, is_hit: bool, beyond: bool = False) -> Placed:
    """Every new, changed or moved trait comes through here. A new one is not yet saved.

    A holder has one trait of each kind and label, so a second stacks with the first. A hit that
    leaves a minion's Complication above its Tier takes the minion out.
    """
    in_play = _is_in_play(trait)
    twin, past_d12 = _twin_of(trait, in_play=in_play), False
    if twin:
        stacked = rules.placed(trait.kind, twin.die, trait.die)
        duration, past_d12 = rules.longer(twin.duration, trait.duration), stacked.past_d12
        if trait.pk:
            act.remove(twin)
        else:
            trait = twin
        act.set(trait, die=stacked.die, duration=duration)
    elif not trait.pk:
        act.add(trait)
    taken_out = in_play and (is_hit or bool(twin)) and _take_out_minion(act, trait, beyond=beyond)
    return Placed(trait, bool(twin), past_d12, taken_out)


def _is_in_play(trait: TableTrait) -> bool:
    """The test that `traits_in_play` makes in SQL, for a trait that may not be saved."""
    state = trait.scene.state if trait.scene else SceneState.RUNNING
    return state is SceneState.RUNNING or (state is SceneState.PARKED and bool(trait.character))


def _twin_of(trait: TableTrait, *, in_play: bool) -> TableTrait | None:
    """The holder's other trait of the same kind and label: in play, or in the same Scene."""
    in_scene = TableTrait.objects.filter(scene=trait.scene)
    nearby = traits_in_play(trait.campaign_id) if in_play else in_scene
    alike = nearby.filter(kind=trait.kind, character=trait.character, zone=trait.zone)
    return names.find(trait.label, alike.exclude(pk=trait.pk), lambda other: other.label)


def _take_out_minion(act: Act, trait: TableTrait, *, beyond: bool) -> bool:
    bearer = trait.character
    if trait.kind is not TraitKind.COMPLICATION or not bearer or bearer.kind is not Kind.MINION:
        return False
    felled = fells_minion(bearer.tier, trait.die, beyond=beyond)
    if felled:
        harm.put(act, bearer, replace(bearer.condition, out=True))
    return felled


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
    """Set a trait's label, die or duration. Two of one holder's that get the same label stack."""
    changed = change(
        act,
        trait,
        label=label or trait.label,
        die=die or trait.die,
        duration=duration or trait.duration,
    )
    changed.mention(act)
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
