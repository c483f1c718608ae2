"""Which sessions each Scene was played in, since a parked Scene can span several."""

from sessions.models.scenes import Panel, Scene
from sessions.rules.structure import SessionState


def sessions_by_scene(campaign_id: int) -> dict[Scene, set[int]]:
    """Every Scene that has opened, oldest first, with the ids of the sessions that played it."""
    opened = Scene.objects.filter(campaign=campaign_id, session__isnull=False)
    scenes = {scene.pk: scene for scene in opened.order_by("session", "number")}
    sessions = {
        scene: {pk for pk in (scene.session_id, scene.continued_in_id) if pk}
        for scene in scenes.values()
    }
    # A Scene stores only its first and last session. Its Panels tell of any in between.
    panels = Panel.objects.filter(campaign=campaign_id, scene__session__isnull=False)
    panels = panels.exclude(session__state=SessionState.VOID)
    for scene_id, session_id in panels.values_list("scene", "session").distinct():
        sessions[scenes[scene_id]].add(session_id)
    return sessions
