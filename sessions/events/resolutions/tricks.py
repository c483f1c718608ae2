from campaigns.events.happening import Happening, Namer, Who
from campaigns.rules import Audience
from sessions.events.resolutions.parts import Outcome, RollerEvent, paying
from sessions.events.wording import sentences
from sessions.rules.resolution.tricks import STUNT_PRICE


class ToolUsed(RollerEvent, kind="resolution.tool_used"):
    """A roll was changed by hand. The label is left on the card, since it may name a trait."""

    deed: str

    def sentence(self, name: Namer) -> str:
        return f"{self.by.who(name)}’s roll is changed by hand: {self.deed}."


class OnSheet(Happening):
    """An event that names part of a sheet, and so is shown only to those who may read the sheet."""

    audience = Audience.SHEET

    character: Who
    name: str


class TrickUsed(OnSheet, kind="sheet.trick_used"):
    """An SFX, a Limit or a Stunt was used. `deeds` is what it did."""

    noun: str
    price: int
    deeds: str

    def sentence(self, name: Namer) -> str:
        deeds = f": {self.deeds}" if self.deeds else ""
        return (
            f"{name(self.character)} uses the {self.noun} {self.name}{paying(self.price)}{deeds}."
        )


class ShutDownSet(OnSheet, kind="sheet.shut_down_set"):
    """An Ability, SFX or Ability Set was shut down or restored by hand."""

    shut_down: bool

    def sentence(self, name: Namer) -> str:
        fate = "shuts down" if self.shut_down else "works again"
        return f"{name(self.character)}’s {self.name} {fate}."


class VocationInvoked(OnSheet, kind="sheet.vocation_invoked"):
    """An invoke was used, for the character or for `ally`."""

    ally: Who
    advantage: str
    left: int

    def sentence(self, name: Namer) -> str:
        ally = f" for {name(self.ally)}" if self.ally else ""
        advantage = f": {self.advantage}" if self.advantage else ""
        return f"{name(self.character)} invokes {self.name}{ally}{advantage} ({self.left} left)."


class StuntAsked(OnSheet, kind="resolution.stunt_asked"):
    """A player asked the GM for a Stunt."""

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)} asks for {self.name} as a Stunt."


class StuntAnswered(OnSheet, kind="resolution.stunt_answered"):
    """The GM allowed a Stunt, or it was dropped."""

    granted: bool

    def sentence(self, name: Namer) -> str:
        if not self.granted:
            return f"{name(self.character)} does without the Stunt {self.name}."
        return f"{name(self.character)} has the Stunt {self.name} this Panel{paying(STUNT_PRICE)}."


class TraumaEased(Happening, kind="character.trauma_eased"):
    """Trauma was stepped down, discarded or moved. `onward` is the harm to whoever received it."""

    character: Who
    changes: tuple[str, ...]
    to_doom: bool
    onward: tuple[Outcome, ...]

    def sentence(self, name: Namer) -> str:
        return sentences(
            f"{name(self.character)} is eased: {', '.join(self.changes)}.",
            "The Trauma moves to the doom pool." * self.to_doom,
            *(outcome.sentence(name) for outcome in self.onward),
        )
