"""The page of posts, on which a group plays by post."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.commands.signature import Signature
from campaigns.inputs import Version
from campaigns.live.regions import Region, region
from campaigns.live.screens import SCREENS, Snapshot, screen
from campaigns.models import Campaign, Member
from campaigns.rules import Role
from campaigns.views.log import line_regions
from campaigns.views.pages import render_live, visit
from sessions.models.posts import Post
from sessions.models.scenes import running_scene
from sessions.queries import thread
from sessions.queries.posts import PostView
from sessions.queries.scenes import heading
from sessions.queries.waiting.everywhere import waits_on
from sessions.queries.waiting.wait import WaitKind
from sessions.services.posts import mark_posts_read

PAGE = "sessions/posts/page.html"
MARK = Signature(mark_posts_read)


@screen
def posts_screen(
    viewer: Member,
    snapshot: Snapshot,
    *,
    since: Version | None = None,
    before: Version | None = None,
) -> Region:
    """`since` is how far the viewer had read when the page opened, so that reading keeps it."""
    campaign, since = viewer.campaign_id, since or 0
    page = thread.thread(viewer, since, before)
    rows = [_row(viewer, snapshot, item) for item in page.items]
    first_new = next((n for n, item in enumerate(page.items) if item.is_new), None)
    if first_new is not None:
        more = first_new == 0 and (page.older or 0) > since
        rows.insert(first_new, region("new", f"{PAGE}#divider", more=more))
    scene = running_scene(campaign)
    waits = tuple(wait for wait in waits_on(viewer) if wait.kind is not WaitKind.WHISPER)
    return region(
        "posts",
        f"{PAGE}#posts",
        campaign=campaign,
        scene=scene and heading(viewer, scene),
        thread=region(
            "thread",
            f"{PAGE}#thread",
            campaign=campaign,
            rows=tuple(rows),
            since=since,
            older=page.older,
            is_latest=before is None,
            newest=page.newest,
            caught_up=first_new is None,
        ),
        waits=region("waits", "sessions/waiting/parts.html#here", waits=waits),
        composer=_composer(viewer) if viewer.role.covers(Role.PLAYER) and not before else None,
    )


def _row(viewer: Member, snapshot: Snapshot, item: thread.ThreadItem) -> Region:
    campaign, shown = viewer.campaign_id, item.shown
    if not isinstance(shown, PostView):
        return line_regions(viewer, snapshot, [shown])[0]
    edits = shown.yours and viewer.role.covers(Role.PLAYER)
    return region(
        f"post-{shown.id}",
        "sessions/posts/post.html",
        campaign=campaign,
        post=shown,
        edits=edits,
        deletes=edits or viewer.is_gm,
    )


def _composer(viewer: Member) -> Region:
    return region(
        "composer",
        f"{PAGE}#composer",
        campaign=viewer.campaign_id,
        gm=viewer.is_gm,
        voices=thread.voices(viewer),
        listeners=thread.listeners(viewer),
        hunters=thread.own_hunters(viewer),
    )


def unread_region(viewer: Member) -> Region:
    """For the campaign's home. A group that never posts sees nothing of it."""
    in_use = thread.plays_by_post(viewer)
    unread = thread.get_unread(viewer, campaign=viewer.campaign) if in_use else None
    return region("unread", f"{PAGE}#unread", campaign=viewer.campaign_id, unread=unread)


@login_required
def posts(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    asked = SCREENS["posts_screen"].from_form(request.GET)
    ids = {name: seq for name, seq in asked.items() if seq is not None}
    ids.setdefault("since", thread.last_read(viewer))
    return render_live(request, viewer, PAGE, posts_screen, ids)


@login_required
def post(request: HttpRequest, post: int) -> HttpResponse:
    """A post's lasting address, which leads to whichever page holds it now."""
    viewer, row = visit(request, Post, post)
    before = thread.page_holding(viewer, row.seq)
    query = f"?before={before}" if before else ""
    return redirect(f"{reverse('posts', args=[row.campaign_id])}{query}#post-{row.pk}")


@require_POST
def mark_read(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, row = visit(request, Campaign, campaign)
    mark_posts_read(viewer, campaign=row, seq=MARK.from_form(request.POST, campaign=row.pk)["seq"])
    return HttpResponse(status=204)
