"""What a Transition Scene would heal, shown to the GM before it does."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from campaigns.access import require
from campaigns.answers import Page
from campaigns.models import Campaign, Member
from campaigns.rules import Role
from characters.models import Character
from characters.models.entries import sheets_of
from characters.rules.recovery import Recovery, transition
from sessions.models.scenes import Scene, cast_of, parked_in_action, running_scene
from sessions.models.sessions import live_session, met_at
from sessions.rules.structure import SceneKind

Characters = Annotated[tuple[Character, ...], Field(max_length=500)]


@dataclass(frozen=True)
class Prospect:
    """What a character would recover.

    They recover nothing if `barred` gives a reason. `fighting` says that they are in the running
    Action Scene, so they recover nothing if that Scene is parked rather than ended.
    """

    character: int
    name: str
    recoveries: tuple[Recovery, ...]
    barred: str
    fighting: bool


def preview_recovery(
    viewer: Member, *, campaign: Campaign, scene: Scene | None = None, characters: Characters = ()
) -> Page[Prospect]:
    """What each hurt character would recover if a Transition Scene (or that draft) opened now.

    `characters` adds NPCs who have not yet entered the session. Between sessions, it is
    what everyone recovers if time has passed.
    """
    require(viewer, Role.GM)
    session = live_session(campaign.pk)
    roster = Character.objects.of(campaign.pk)
    here = met_at(session) if session else (roster.playing() | roster.filter(npc=True))
    arriving = [m.character for m in cast_of(scene) if m.character.npc] if scene else []
    arriving += [character for character in characters if character.npc]
    everyone = list(dict.fromkeys([*here, *arriving]))
    sheets, parked = sheets_of(everyone), parked_in_action(campaign.pk)
    running = running_scene(campaign.pk)
    in_action = cast_of(running) if running and running.kind is SceneKind.ACTION else []
    fighting = {member.character_id for member in in_action}
    just_rested = session and session.time_passed and not session.scenes.exists()

    def barred(character: Character) -> str:
        if character.pk in parked:
            return "In a parked Action Scene."
        return "Already recovered between sessions." if just_rested else ""

    return Page(
        tuple(
            Prospect(character.pk, character.name, due, barred(character), character.pk in fighting)
            for character in everyone
            if (due := transition(character.condition, sheets[character.pk]))
        )
    )
