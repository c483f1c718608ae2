"""What some SFX, Exploits and Rewards do to Trauma."""

from typing import Literal, assert_never

from campaigns import access
from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from characters.models import Character
from characters.rules.harm import HarmType, Hit, Track, track_name
from characters.services import harm
from characters.services.sheets import require_control
from dice.refusals import Invalid, Refusal
from sessions.events.resolutions.parts import Outcome
from sessions.events.resolutions.tricks import TraumaEased
from sessions.services import doom
from sessions.services.attendance import require_session


@command(Role.PLAYER)
def ease_trauma(
    act: Act,
    *,
    character: Character,
    track: Track,
    how: Literal["step_down", "discard", "to_doom", "to_character"],
    recipient: Character | None = None,
) -> Character:
    """Step Trauma down, discard it, or move its die. Only the GM moves it to a `recipient`."""
    require_control(act, character)
    die = character.condition.trauma.on(track)
    if die is None:
        name = track_name(HarmType.TRAUMA, track)
        raise Refusal("no_trauma", f"{character.name} has no {name}.", field="track")
    left, onward = None, []
    match how:
        case "step_down":
            left = die.stepped_down()
        case "discard":
            pass
        case "to_doom":
            doom.add(act, require_session(act), die)
        case "to_character":
            access.require(act.by, Role.GM)
            if recipient is None or recipient == character:
                raise Invalid("Say which other character takes the Trauma.", field="recipient")
            hit = Hit(HarmType.TRAUMA, track, die)
            result = harm.land(act, recipient, hit)
            onward.append(Outcome(target=recipient.pk, effect=str(hit), result=result))
        case _:
            assert_never(how)
    changes = harm.put(act, character, character.condition.with_die(HarmType.TRAUMA, track, left))
    eased = TraumaEased(
        character=character.pk, changes=changes, to_doom=how == "to_doom", onward=tuple(onward)
    )
    act.record(eased)
    return character
