"""What the GM picks from when casting, hurting or ending things."""

from dataclasses import dataclass

from campaigns.models import Member
from characters.models import Character
from characters.queries.characters import Glance, glance
from characters.rules.harm import HarmType, Hit, Status, Track, preview, suffer
from dice.rules.ladder import LADDER, Die
from sessions.state.table import Table


@dataclass(frozen=True)
class Candidate:
    """A character of the campaign. `on_stage` is in the cast or, between Scenes, present."""

    who: Glance
    present: bool
    in_cast: bool
    on_stage: bool


@dataclass(frozen=True)
class Blow:
    """A hit that the GM could deal, and what it would do."""

    die: Die
    outcome: str
    removes: bool


@dataclass(frozen=True)
class Ladder:
    """One kind of harm on one track. It is `settable` if the character has such a track."""

    type: HarmType
    held: Die | None
    settable: bool
    blows: tuple[Blow, ...]


def candidates(viewer: Member, table: Table) -> tuple[Candidate, ...]:
    """Everyone who could still take part, and anyone who already has."""
    present = {character.pk for character in table.present}
    cast = {member.character_id for member in table.cast}
    stage = cast if table.scene else present
    return tuple(
        Candidate(glance(viewer, each), each.pk in present, each.pk in cast, each.pk in stage)
        for each in Character.objects.of(viewer.campaign_id)
        if each.known_to(viewer)
        and (each.pk in present or not (each.retired or each.status is Status.REMOVED))
    )


def ladders(character: Character, track: Track) -> tuple[Ladder, ...]:
    condition = character.condition

    def blow(hit: Hit) -> Blow:
        removes = suffer(condition, hit).status is Status.REMOVED and not condition.out
        return Blow(hit.die, preview(condition, hit), removes)

    return tuple(
        Ladder(
            type=harm,
            held=condition.die(harm, track),
            settable=condition.has_tracks(harm),
            blows=tuple(blow(Hit(harm, track, die)) for die in LADDER),
        )
        for harm in HarmType
    )
