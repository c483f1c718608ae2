from campaigns.events.happening import Happening, Namer, Who
from campaigns.rules import Audience
from sessions.events.wording import sentences


class CompelHappening(Happening):
    audience = Audience.SHEET

    target: Who
    distinction: str

    def compel(self, name: Namer) -> str:
        return f"compel of {name(self.target)}’s “{self.distinction}”"


class CompelOffered(CompelHappening, kind="compel.offered"):
    """A Plot Point was paid to compel a Distinction. `compeller` is null for the GM."""

    compeller: Who
    terms: str

    def sentence(self, name: Namer) -> str:
        who = name(self.compeller) if self.compeller else "The GM"
        offer = f"{who} offers a Plot Point to compel {name(self.target)}’s “{self.distinction}”"
        return f"{offer}: {self.terms}" if self.terms else f"{offer}."


class CompelReworded(CompelHappening, kind="compel.reworded"):
    """A compel's terms changed, so the target must answer again."""

    terms: str

    def sentence(self, name: Namer) -> str:
        return sentences(f"The {self.compel(name)} is reworded.", self.terms)


class CompelAccepted(CompelHappening, kind="compel.accepted"):
    """The target accepted, and gains the Plot Point once the compel is played out."""

    def sentence(self, name: Namer) -> str:
        return f"{name(self.target)} accepts the compel of “{self.distinction}”."


class CompelRejected(CompelHappening, kind="compel.rejected"):
    """The target refused, for 1 Plot Point unless the GM `waived` it."""

    waived: bool

    def sentence(self, name: Namer) -> str:
        price = "the GM waives the price" if self.waived else "both Plot Points go to the Reserve"
        return f"{name(self.target)} rejects the compel of “{self.distinction}”, and {price}."


class CompelVetoed(CompelHappening, kind="compel.vetoed"):
    """The table vetoed a compel."""

    def sentence(self, name: Namer) -> str:
        return f"The table vetoes the {self.compel(name)}. Its Plot Point goes to the Reserve."


class CompelWithdrawn(CompelHappening, kind="compel.withdrawn"):
    """The compeller withdrew a compel."""

    def sentence(self, name: Namer) -> str:
        return f"The {self.compel(name)} is withdrawn. Its Plot Point goes to the Reserve."


class CompelPlayedOut(CompelHappening, kind="compel.played_out"):
    """The target did as agreed, and gained the Plot Point."""

    pending: bool

    def sentence(self, name: Namer) -> str:
        until = ", pending until their resolution closes" if self.pending else ""
        return f"{name(self.target)} plays out “{self.distinction}” and gains 1 Plot Point{until}."
