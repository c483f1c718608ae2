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
