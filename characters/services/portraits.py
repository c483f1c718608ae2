"""Setting and removing portraits."""

import hashlib
from base64 import b64encode

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from characters.events.roster import PortraitChanged
from characters.models import Character
from characters.models.portraits import Portrait
from characters.pictures import Picture
from characters.services.sheets import require_control


@command(Role.PLAYER)
def set_portrait(act: Act, *, character: Character, picture: Picture) -> Character:
    """Set the portrait from a JPEG, PNG, WebP, GIF or AVIF in base64. It is cropped square."""
    return _change(act, character, b64encode(picture).decode())


@command(Role.PLAYER)
def remove_portrait(act: Act, *, character: Character) -> Character:
    """Remove the portrait. Pages show the character's initials instead."""
    return _change(act, character, None)


def store(act: Act, character: Character, webp: str | None) -> None:
    """Store a base64 WebP made by `characters.pictures`. None removes it. Records no event."""
    digest = hashlib.sha256(webp.encode()).hexdigest()[:16] if webp else ""
    if digest == character.portrait:
        return
    for old in Portrait.objects.filter(character=character):
        act.remove(old)
    if webp:
        act.add(Portrait(character=character, webp=webp))
    act.set(character, portrait=digest)


def _change(act: Act, character: Character, webp: str | None) -> Character:
    require_control(act, character)
    store(act, character, webp)
    if act.changed:
        act.record(PortraitChanged(character=character.pk, removed=webp is None))
    return character
