"""The parts that the events of a resolution share."""

from campaigns.events.happening import Detail, Happening, Namer, Who
from dice.rules.ladder import Die
from sessions.rules.plot_points import counted
from sessions.rules.resolution.state import PoolDie


class Rolling(Detail):
    """Who rolled: a character, or else the `pool` with this name."""

    character: Who
    pool: str = ""

    def whom(self, name: Namer) -> str:
        return self.pool or name(self.character)

    def who(self, name: Namer) -> str:
        """The roller's name, capitalised to begin a sentence."""
        return self.pool[:1].upper() + self.pool[1:] or name(self.character)


class RollerEvent(Happening):
    """Something that a roller did. The log entry is about their character, if they have one."""

    by: Rolling

    @property
    def about(self) -> int | None:
        return self.by.character


class Shown(Detail):
    size: Die
    face: int | None

    @classmethod
    def all(cls, dice: tuple[PoolDie, ...]) -> tuple["Shown", ...]:
        return tuple(cls(size=die.size, face=die.face) for die in dice)

    def __str__(self) -> str:
        return f"{self.face} on a {self.size}" if self.face else f"a {self.size}"


class OneUseTrait(Detail):
    """A one-use Asset or Complication, and the character who holds it, if any."""

    holder: Who
    label: str

    def __str__(self) -> str:
        return f"“{self.label}”"


class Outcome(Detail):
    """What an effect did. `effect` is its name, and `target` the character it landed on, if any."""

    target: Who
    effect: str
    result: str

    def sentence(self, name: Namer) -> str:
        bearer = f" for {name(self.target)}" if self.target else ""
        result = f": {self.result}" if self.result else ""
        return f"The {self.effect}{bearer} lands{result}."


def over(action: str, *, released: bool) -> str:
    return f"{action} is over{', and pending Plot Points can be spent' * released}."


def paying(price: int) -> str:
    return f" for {counted(price)}" if price else ""


def hitches(count: int) -> str:
    return "a hitch" if count == 1 else f"{count} hitches"
