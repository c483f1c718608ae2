"""The states that sessions, Scenes and crises pass through."""

from enum import StrEnum


class SessionState(StrEnum):
    RUNNING = "running"
    PAUSED = "paused"
    ENDED = "ended"
    VOID = "void"  # The start was undone. The row is kept, because ledger lines refer to it.


LIVE = (SessionState.RUNNING, SessionState.PAUSED)


class SceneKind(StrEnum):
    ACTION = "action"
    TRANSITION = "transition"

    @property
    def other(self) -> "SceneKind":
        """The kind to offer next, since the two tend to alternate."""
        return SceneKind.TRANSITION if self is SceneKind.ACTION else SceneKind.ACTION


class SceneState(StrEnum):
    DRAFT = "draft"
    RUNNING = "running"
    PARKED = "parked"
    ENDED = "ended"


class CrisisState(StrEnum):
    PLANNED = "planned"
    ACTIVE = "active"
    RESOLVED = "resolved"
