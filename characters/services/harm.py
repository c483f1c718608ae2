"""Harm that the GM deals or sets directly, in a session or outside one."""

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from characters.events.harm import ConditionSet, Harmed
from characters.models import Character
from characters.rules import harm
from characters.rules.harm import Condition, HarmType, Hit, Status, Track
from dice.refusals import Refusal
from dice.rules.ladder import Die


def put(act: Act, character: Character, condition: Condition) -> tuple[str, ...]:
    """Save a character's condition, and return the changes as phrases. Records no event."""
    changes = harm.differences(character.condition, condition)
    act.set(
        character,
        body_stress=condition.stress.body,
        ego_stress=condition.stress.ego,
        body_trauma=condition.trauma.body,
        ego_trauma=condition.trauma.ego,
        out=condition.out,
    )
    return tuple(changes)


def land(act: Act, character: Character, hit: Hit) -> str:
    """Apply a hit, and return its result in words. Records no event."""
    outcome = harm.preview(character.condition, hit)
    put(act, character, harm.suffer(character.condition, hit))
    return outcome


@command(Role.GM)
def deal_harm(
    act: Act,
    *,
    character: Character,
    type: HarmType,  # noqa: A002 (the API's own word)
    track: Track,
    die: Die,
) -> Character:
    """Deal Stress or Trauma, which stacks and overflows by the rules."""
    outcome = land(act, character, Hit(type, track, die))
    act.record(
        Harmed(
            character=character.pk,
            type=type,
            track=track,
            die=die,
            outcome=outcome,
            status=character.status,
        )
    )
    return character


@command(Role.GM)
def set_harm(
    act: Act,
    *,
    character: Character,
    type: HarmType,  # noqa: A002 (the API's own word)
    track: Track,
    die: Die | None,
) -> Character:
    """Put a die on a track without stacking, or clear the track with null."""
    if die and not character.condition.has_tracks(type):
        raise Refusal("no_such_track", f"A {character.kind} character has no {type.title()} track.")
    return _adjust(act, character, character.condition.with_die(type, track, die))


@command(Role.GM)
def set_status(act: Act, *, character: Character, status: Status) -> Character:
    """Take a character out, or bring one back. Harm changes only as far as the status needs."""
    return _adjust(act, character, harm.with_status(character.condition, status))


def _adjust(act: Act, character: Character, condition: Condition) -> Character:
    if changes := put(act, character, condition):
        act.record(ConditionSet(character=character.pk, changes=changes, status=character.status))
    return character
