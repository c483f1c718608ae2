from campaigns.events.happening import Happening, Namer, Who
from campaigns.rules import Audience


class GoalHappening(Happening):
    audience = Audience.SHEET

    character: Who
    goal: str


class GoalClaimed(GoalHappening, kind="goal.claimed"):
    """A player says that a Milestone Goal was met."""

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)} claims the Goal “{self.goal}”."


class GoalGranted(GoalHappening, kind="goal.granted"):
    """The GM agreed, and the Reward was applied. `changes` lists what it healed."""

    reward: str
    changes: tuple[str, ...]

    def sentence(self, name: Namer) -> str:
        healed = f" ({', '.join(self.changes)})" if self.changes else ""
        return (
            f"{name(self.character)} meets the Goal “{self.goal}”. Reward: {self.reward}{healed}."
        )


class GoalDeclined(GoalHappening, kind="goal.declined"):
    """A claim was turned down or taken back. The Goal can be claimed again."""

    def sentence(self, name: Namer) -> str:
        return f"{name(self.character)}’s claim to the Goal “{self.goal}” is set aside."
