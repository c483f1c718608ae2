from campaigns.events.happening import Happening, Namer, Who
from characters.rules.harm import HarmType, Hit, Status, Track, track_name
from dice.rules.ladder import Die


class Harmed(Happening, kind="character.harmed"):
    """The GM dealt harm directly, without a roll. `outcome` describes the result in words."""

    character: Who
    type: HarmType
    track: Track
    die: Die
    outcome: str
    status: Status

    def sentence(self, name: Namer) -> str:
        taken = f"{name(self.character)} takes {Hit(self.type, self.track, self.die)}."
        if self.outcome == f"{track_name(self.type, self.track)} {self.die}":
            return taken  # The track was empty, so the outcome would only repeat the hit.
        return f"{taken} {self.outcome[:1].upper()}{self.outcome[1:]}."


class ConditionSet(Happening, kind="character.condition_set"):
    """The GM set a track or a status by hand."""

    character: Who
    changes: tuple[str, ...]
    status: Status

    def sentence(self, name: Namer) -> str:
        return f"The GM adjusts {name(self.character)}: {', '.join(self.changes)}."
