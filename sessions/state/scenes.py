"""Which sessions each Scene was played in, since a parked Scene can span several."""

from sessions.models.scenes import Continuation, Panel, Scene
from sessions.rules.structure import SessionState


def sessions_by_scene(campaign_id: int) -> dict[Scene, set[int]]:
    """Every Scene that has opened, oldest first, with the ids of the sessions that played it."""
    opened = Scene.objects.filter(campaign=campaign_id, session__isnull=False)
    scenes = list(opened.order_by("session", "number"))
    sessions = {scene.pk: {scene.session_id} for scene in scenes if scene.session_id}
    # Release 0.1.0 stored no Continuations, so a Panel also counts as play.
    for model in (Continuation, Panel):
        rows = model.objects.filter(scene__in=opened).exclude(session__state=SessionState.VOID)
        for scene_id, session_id in rows.values_list("scene", "session").distinct():
            sessions[scene_id].add(session_id)
    return {scene: sessions[scene.pk] for scene in scenes}
