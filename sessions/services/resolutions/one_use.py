"""One-use Assets and Complications: a pool uses them up, and cancelling may give them back."""

from collections.abc import Sequence

from campaigns.commands.act import Act
from sessions.events.resolutions.parts import OneUseTrait
from sessions.models.resolutions import Resolution
from sessions.models.traits import TableTrait
from sessions.models.used_traits import UsedTrait
from sessions.rules.resolution import available
from sessions.rules.resolution.pool import Trait
from sessions.rules.structure import SceneState
from sessions.rules.traits import Duration
from sessions.services import traits
from sessions.services.resolutions.participant import Participant
from sessions.state.rolls import TableWithRolls


def use_up(
    participant: Participant, table: TableWithRolls, pool: Sequence[Trait]
) -> tuple[OneUseTrait, ...]:
    """Take the pool's one-use traits out of play. Returns them, for the log."""
    keys = {trait.key for trait in pool if trait.from_the_table}
    used = [
        held
        for held in (table.table_traits if keys else ())
        if held.duration is Duration.USE and available.table_key(held.pk) in keys
    ]
    for trait in used:
        if participant.roll.untouched:
            kept = UsedTrait(kind=trait.kind, label=trait.label, die=trait.die)
            kept.roller, kept.character_id = participant.roller, trait.character_id
            kept.scene_id, kept.zone_id = trait.scene_id, trait.zone_id
            participant.act.add(kept)
        traits.use(participant.act, trait)
    return tuple(_logged(trait) for trait in used)


def give_back(act: Act, resolution: Resolution) -> tuple[OneUseTrait, ...]:
    """Put back what was used up by each pool that came to nothing. Returns it, for the log."""
    unused = [r for r in resolution.seats if resolution.state.rolls[r.seat].untouched]
    kept = UsedTrait.objects.filter(roller__in=unused)
    returned = []
    # A trait whose Scene has ended would have left play by now.
    for used in kept.exclude(scene__state=SceneState.ENDED).order_by("pk"):
        placed = traits.place(
            act,
            kind=used.kind,
            label=used.label,
            die=used.die,
            duration=Duration.USE,
            character=used.character,
            zone=used.zone,
            scene=used.scene,
        )
        placed.mention(act)
        act.remove(used)
        returned.append(_logged(placed.trait))
    return tuple(returned)


def _logged(trait: TableTrait) -> OneUseTrait:
    return OneUseTrait(holder=trait.character_id, label=trait.label)
