"""A live page caches what it takes from the log's earlier events, and never shows them stale."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.cache.results import RedrawCache
from campaigns.events.log import Undone
from campaigns.live.screens import current_members
from campaigns.models import Campaign, Event
from campaigns.queries import recent
from campaigns.queries.lines import page_of_lines
from campaigns.queries.log import EventBatch, list_events
from campaigns.queries.recent import BATCH, LINES, MOST_KEPT, RecentLog
from campaigns.services.members import rename_member
from campaigns.services.undo import undo
from characters.rules.reveals import Reveal
from characters.services.characters import reveal_character
from dice.refusals import Refusal
from sessions.models.posts import Post
from sessions.models.resolutions import Resolution
from sessions.services.notes import write_note
from sessions.services.plot_points import change_plot_points
from sessions.services.posts import edit_post, write_post
from sessions.services.resolutions.closing import cancel_resolution
from sessions.services.resolutions.opening import open_resolution


def redraw(cache, campaign):
    """Each member's lines, the event that "Undo last" takes back, the news, and the steps."""
    members = current_members(campaign.pk).values()
    with cache.redrawing(Campaign.objects.get(pk=campaign.pk).written):
        log = RecentLog(campaign.pk)
        return {
            each: (log.lines(each), log.last_to_undo(each), log.newest_text(each), log.latest_steps)
            for each in members
        }


def last_to_undo(viewer):
    entries = list_events(viewer, campaign=viewer.campaign).results
    for entry in [each for each in entries if not each.payload.minor][:LINES]:
        if entry.undoable:
            return entry.id
        stands = not entry.undone and entry.kind != Undone.kind
        if stands and not viewer.is_gm and entry.author == viewer.name:
            break
    return None


@pytest.mark.parametrize("seed", range(3))
def test_cached_lines_follow_whatever_changes_an_older_event(
    seed, gm, player, spectator, campaign, session, fight, ada, villain
):
    chance, cache = random.Random(seed), RedrawCache()
    write_post(gm, campaign=campaign, text="It was [[Who did it]].")
    open_resolution(player, session=session, actor=ada, extra="d6 d8")

    def one_of_the_last(rows):
        return chance.choice(rows.order_by("-pk")[:LINES])

    moves = [
        lambda n: change_plot_points(gm, session=session, character=villain, change=1),
        lambda n: change_plot_points(player, session=session, character=ada, change=-1),
        lambda n: change_plot_points(gm, session=session, character=ada, change=1),
        lambda n: open_resolution(player, session=session, actor=ada, extra="d6 d8"),
        lambda n: cancel_resolution(gm, resolution=Resolution.objects.latest("pk")),
        lambda n: write_note(gm, campaign=campaign, title=f"Secret {n}"),
        lambda n: write_post(gm, campaign=campaign, text=f"Ask about [[Secret {n - 1}]]."),
        lambda n: edit_post(gm, post=one_of_the_last(Post.objects), text=f"Edit {n}"),
        lambda n: reveal_character(gm, character=villain, reveal=chance.choice(list(Reveal))),
        lambda n: rename_member(gm, member=gm, name=f"Keeper {n}"),
        lambda n: undo(gm, event=one_of_the_last(Event.objects)),
    ]
    for number in range(3 * MOST_KEPT):
        try:
            chance.choice(moves)(number)
        except Refusal:
            continue
        if chance.random() < 0.25:  # The next redraw has more than one event to catch up on.
            continue
        for viewer, (lines, last, news, steps) in redraw(cache, campaign).items():
            assert lines == page_of_lines(viewer, None)[0][:LINES]
            assert last == last_to_undo(viewer)
            assert news == list_events(viewer, campaign=campaign).results[0].text
            assert steps == RecentLog(campaign.pk).latest_steps


@pytest.mark.parametrize("commands", [1, 3])
def test_a_redraw_reads_only_the_events_since_the_last(
    commands, monkeypatch, gm, player, campaign, session, ada
):
    cache, read = RedrawCache(), []
    redraw(cache, campaign)
    monkeypatch.setattr(recent, "EventBatch", lambda rows: read.extend(rows) or EventBatch(rows))
    for _ in range(MOST_KEPT + 1):
        for _ in range(commands):
            change_plot_points(gm, session=session, character=ada, change=1)
        read.clear()
        with CaptureQueriesContext(connection) as made:
            redraw(cache, campaign)
        # One finds the newest `seq`, and one reads the events.
        assert sum(f'FROM "{Event._meta.db_table}"' in query["sql"] for query in made) == 2
        assert read == list(Event.objects.order_by("-seq")[:commands])


def test_a_long_session_does_not_grow_the_cache(gm, player, campaign, session, ada):
    cache, sizes = RedrawCache(), []
    for _ in range(2 * MOST_KEPT):
        change_plot_points(gm, session=session, character=ada, change=1)
        redraw(cache, campaign)
        sizes.append(len(cache.results))
    assert sizes[-1] == sizes[MOST_KEPT]


@pytest.mark.parametrize("missed", [BATCH - 1, BATCH, MOST_KEPT + 1])
def test_secrets_push_no_line_off_a_page_that_missed_them(
    missed, gm, player, campaign, session, fight, ada, villain
):
    cache = RedrawCache()
    change_plot_points(player, session=session, character=ada, change=-1)
    before = redraw(cache, campaign)[player]
    for _ in range(missed):
        change_plot_points(gm, session=session, character=villain, change=1)
    after = redraw(cache, campaign)
    assert after[player][:3] == before[:3]
    assert after == redraw(RedrawCache(), campaign)
