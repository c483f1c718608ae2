from campaigns.events.happening import Happening, Namer, Who
from campaigns.rules import Audience
from sessions.rules.plot_points import counted


class PlotPointsChanged(Happening, kind="plot_points.changed"):
    """Plot Points were given, or spent if `change` is negative."""

    audience = Audience.SHEET

    character: Who
    change: int
    pending: bool

    def sentence(self, name: Namer) -> str:
        if self.change < 0:
            return f"{name(self.character)} spends {counted(-self.change)}."
        until = ", pending until their resolution closes" if self.pending else ""
        return f"{name(self.character)} gains {counted(self.change)}{until}."


class PlotPointsSet(Happening, kind="plot_points.set"):
    """The GM set how many Plot Points a character can spend."""

    audience = Audience.SHEET

    character: Who
    before: int
    spendable: int

    def sentence(self, name: Namer) -> str:
        holder = name(self.character)
        return f"The GM sets {holder}’s Plot Points to {self.spendable}, from {self.before}."
