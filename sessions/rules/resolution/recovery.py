"""When a character may try a Recovery roll."""

from characters.rules.harm import Condition, HarmType, Status, Track, track_name
from dice.refusals import Refusal
from sessions.rules.structure import SceneKind


def bar_to_recovery(
    name: str, condition: Condition, track: Track, scene: SceneKind | None, *, tried: bool
) -> Refusal | None:
    """Why a Recovery roll is not allowed, or None. `tried` is true after a try in this Scene."""
    if condition.trauma.on(track) is None or condition.status is Status.REMOVED:
        trauma = track_name(HarmType.TRAUMA, track)
        return Refusal("no_trauma", f"{name} has no {trauma} to recover from.")
    if scene is not SceneKind.TRANSITION:
        message = "A Recovery roll needs a Transition Scene."
        return Refusal("not_a_transition", message, overridable=True)
    if tried:
        message = "Each track gets one Recovery roll in a Transition Scene."
        return Refusal("already_tried", message, overridable=True)
    return None
