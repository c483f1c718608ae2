"""A live page caches what it takes from the log's older events, and must never show them stale."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.cache.results import RedrawCache
from campaigns.events.log import Undone
from campaigns.live.screens import current_members
from campaigns.models import Campaign, Event
from campaigns.queries.lines import page_of_lines
from campaigns.queries.log import list_events
from campaigns.queries.recent import LINES, MOST_NEWEST, RecentLog
from campaigns.services.members import rename_member
from campaigns.services.undo import undo
from characters.rules.reveals import Reveal
from characters.services.characters import reveal_character
from dice.refusals import Refusal
from sessions.models.posts import Post
from sessions.services.notes import write_note
from sessions.services.plot_points import change_plot_points
from sessions.services.posts import edit_post, write_post


def redraw(cache, campaign):
    """Each member's lines, and the event that their "Undo last" takes back."""
    members = current_members(campaign.pk).values()
    with cache.redrawing(Campaign.objects.get(pk=campaign.pk).written):
        recent = RecentLog(campaign.pk)
        return {each: (recent.lines(each), recent.last_to_undo(each)) for each in members}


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

    def one_of_the_last(rows):
        return chance.choice(rows.order_by("-pk")[:MOST_NEWEST])

    moves = [
        lambda n: change_plot_points(gm, session=session, character=villain, change=1),
        lambda n: change_plot_points(player, session=session, character=ada, change=1),
        lambda n: change_plot_points(gm, session=session, character=ada, change=1),
        lambda n: write_note(gm, campaign=campaign, title=f"Secret {n}"),
        lambda n: write_post(gm, campaign=campaign, text=f"Ask about [[Secret {n - 1}]]."),
        lambda n: edit_post(gm, post=one_of_the_last(Post.objects), text=f"Edit {n}"),
        lambda n: reveal_character(gm, character=villain, reveal=chance.choice(list(Reveal))),
        lambda n: rename_member(gm, member=gm, name=f"Keeper {n}"),
        lambda n: undo(gm, event=one_of_the_last(Event.objects)),
    ]
    for number in range(4 * MOST_NEWEST):
        try:
            chance.choice(moves)(number)
        except Refusal:
            continue
        for viewer, (lines, last) in redraw(cache, campaign).items():
            assert lines == page_of_lines(viewer, None)[0][:LINES]
            assert last == last_to_undo(viewer)


def test_most_redraws_read_only_the_newest_events(gm, player, campaign, session, ada):
    cache, reads = RedrawCache(), []
    redraw(cache, campaign)
    for _ in range(MOST_NEWEST):
        change_plot_points(gm, session=session, character=ada, change=1)
        with CaptureQueriesContext(connection) as made:
            redraw(cache, campaign)
        reads.append(sum(f'FROM "{Event._meta.db_table}"' in query["sql"] for query in made))
    assert reads.count(1) == MOST_NEWEST - 1
