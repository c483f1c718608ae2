"""Events for characters who join or leave the campaign, or change player or portrait."""

from campaigns.events.happening import Detail, Happening, Namer, Who
from campaigns.rules import Audience


class Newcomer(Detail):
    character: Who


class PackCreated(Happening, kind="character.pack_created"):
    """Several minions were made at once."""

    character: Who
    others: tuple[Newcomer, ...]

    def sentence(self, name: Namer) -> str:
        company = f", with {len(self.others)} more" if self.others else ""
        return f"{name(self.character)} enters the story{company}."


class CharacterRetired(Happening, kind="character.retired"):
    """A PC retired or, if `retired` is false, came back."""

    character: Who
    retired: bool

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)} {'retires from' if self.retired else 'rejoins'} the hunt."


class CharacterReplaced(Happening, kind="character.replaced"):
    """A new PC took the place of one who is now retired."""

    character: Who
    predecessor: Who

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)} takes the place of {name(self.predecessor)}."


class CharacterHandedOver(Happening, kind="character.handed_over"):
    """A PC has a new player."""

    character: Who
    player: str

    def sentence(self, name: Namer) -> str:
        return f"{self.player} now plays {name(self.character)}."


class CharacterDeleted(Happening, kind="character.deleted"):
    """A character was deleted."""

    character: Who

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)} is struck from the story."


class PortraitChanged(Happening, kind="character.portrait_changed"):
    """A character's portrait was set or removed."""

    audience = Audience.OWNER
    character: Who
    removed: bool

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)}: {'no' if self.removed else 'new'} portrait."
