"""The sessions that the casebook can link, and the texts of play that hold links."""

from collections.abc import Iterator

from django.db.models import F, QuerySet
from django.urls import reverse

from campaigns.cache.prepared import linked, prepared
from campaigns.models import Member
from casebook.models.pages import has_a_link
from casebook.state.registry import LinkableSession, Passage, Target, TargetKind
from sessions.models.posts import Post
from sessions.models.scenes import PANEL_HAS_A_LINK, Panel, Scene
from sessions.models.sessions import Session, sessions_held
from sessions.rules.structure import SceneState


def linkable_sessions(campaign: int) -> list[LinkableSession]:
    return [LinkableSession(pk, number, title) for pk, number, title in _titles(campaign)]


def passages(viewer: Member) -> Iterator[Passage]:
    campaign = viewer.campaign_id
    for scene in _scenes_with_links(campaign):
        if scene.known_to(viewer):
            is_draft = scene.session_id is None
            url = scene.get_absolute_url() if is_draft else _recap_url(scene.session_id)
            source = Target(TargetKind.SCENE, scene.pk, scene.name, url)
            yield Passage(source, "\n".join(_texts_of(viewer, scene)), is_gms=True)
    for panel in linked(_panels_with_links(campaign), focus={}):
        if panel.known_to(viewer):
            whose = f"{panel.focus.name_for(viewer)}’s" if panel.focus else "A"
            title = f"{whose} Panel in session {vars(panel)['session_number']}"
            source = Target(TargetKind.PANEL, panel.pk, title, _recap_url(panel.session_id))
            yield Passage(source, f"{panel.intent}\n{panel.outcome}", panel.is_gms)
    for post in linked(_posts_with_links(campaign), character={}):
        if post.known_to(viewer):
            title = f"{post.character.name_for(viewer)}’s post" if post.character else "A post"
            source = Target(TargetKind.POST, post.pk, title, post.get_absolute_url())
            yield Passage(source, post.text, post.is_gms)
    for session in _summaries_with_links(campaign):
        title = LinkableSession(session.pk, session.number, session.title).heading
        source = Target(TargetKind.SESSION, session.pk, title, _recap_url(session.pk))
        yield Passage(source, session.summary, is_gms=False)


def _texts_of(viewer: Member, scene: Scene) -> Iterator[str]:
    yield from (scene.stakes, scene.opening_frame)
    if viewer.is_gm or scene.state is SceneState.ENDED:
        yield scene.closing_frame
    if viewer.is_gm:
        yield scene.notes


def _recap_url(session: int | None) -> str:
    return reverse("recap", args=[session])


@prepared
def _titles(campaign: int) -> QuerySet[Session, tuple[int, int, str]]:
    return sessions_held(campaign).values_list("pk", "number", "title")


@prepared
def _scenes_with_links(campaign: int) -> QuerySet[Scene]:
    with_links = has_a_link("stakes", "opening_frame", "closing_frame", "notes")
    return Scene.objects.filter(with_links, campaign=campaign).order_by("pk")


@prepared
def _panels_with_links(campaign: int) -> QuerySet[Panel]:
    panels = Panel.objects.filter(PANEL_HAS_A_LINK, campaign=campaign)
    return panels.annotate(session_number=F("session__number")).order_by("pk")


@prepared
def _posts_with_links(campaign: int) -> QuerySet[Post]:
    return Post.objects.filter(has_a_link("text"), campaign=campaign).order_by("seq")


@prepared
def _summaries_with_links(campaign: int) -> QuerySet[Session]:
    return sessions_held(campaign).filter(has_a_link("summary")).order_by("number")
