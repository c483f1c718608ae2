"""One-use Assets and Complications: a pool uses them up, and cancelling may give them back."""

from collections.abc import Iterator, Sequence

from campaigns.commands.act import Act
from campaigns.commands.journal import Values
from campaigns.models import Event
from characters.models import Character
from dice.rules.ladder import Die
from sessions.events.resolutions.parts import OneUseTrait
from sessions.events.resolutions.rolls import PoolFormed, ResolutionOpened
from sessions.models.resolutions import Resolution
from sessions.models.scenes import Scene, Zone
from sessions.models.traits import TableTrait
from sessions.rules.resolution import available
from sessions.rules.resolution.pool import Trait
from sessions.rules.structure import SceneState
from sessions.rules.traits import Duration, TraitKind
from sessions.services import traits
from sessions.services.resolutions.participant import logged_as
from sessions.state.rolls import TableWithRolls


def use_up(act: Act, table: TableWithRolls, pool: Sequence[Trait]) -> tuple[OneUseTrait, ...]:
    """Take the pool's one-use traits out of play. Returns them, for the log."""
    keys = {trait.key for trait in pool if trait.from_the_table}
    used = [
        held
        for held in (table.table_traits if keys else ())
        if held.duration is Duration.USE and available.table_key(held.pk) in keys
    ]
    for trait in used:
        traits.use(act, trait)
    return tuple(_logged(trait) for trait in used)


def give_back(act: Act, resolution: Resolution) -> tuple[OneUseTrait, ...]:
    """Put back what was used up by each pool that was never rolled. Returns it, for the log."""
    returned = []
    for was in _used_by_unrolled_pools(resolution):
        scene = Scene.objects.filter(pk=was["scene_id"]).first()
        if scene and scene.state is SceneState.ENDED:
            continue  # The trait would have left play with its Scene.
        placed = traits.place(
            act,
            kind=TraitKind(was["kind"]),
            label=was["label"],
            die=Die(was["die"]),
            duration=Duration.USE,
            character=Character.objects.filter(pk=was["character_id"]).first(),
            zone=Zone.objects.filter(pk=was["zone_id"]).first(),
            scene=scene,
        )
        returned.append(_logged(placed.trait))
    return tuple(returned)


def _used_by_unrolled_pools(resolution: Resolution) -> Iterator[Values]:
    """The columns of the deleted traits, which the journal of forming a pool keeps for undo."""
    unrolled = [
        logged_as(roller).model_dump(mode="json")
        for roller, roll in zip(resolution.seats, resolution.state.rolls, strict=True)
        if not roll.seen
    ]
    formings = Event.objects.filter(
        campaign=resolution.campaign_id,
        group=resolution.undo_group,
        kind__in=(ResolutionOpened.kind, PoolFormed.kind),
    )
    for event in formings.order_by("seq"):
        if event.payload["by"] in unrolled:
            for write in event.journal or ():
                if (write["verb"], write["model"]) == ("remove", TableTrait._meta.label):
                    yield write["before"]


def _logged(trait: TableTrait) -> OneUseTrait:
    return OneUseTrait(holder=trait.character_id, label=trait.label)
