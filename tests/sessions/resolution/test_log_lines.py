"""A resolution is one line of the log, which opens to its steps."""

import re

import pytest

from campaigns.cache.results import RedrawCache
from campaigns.live.screens import Snapshot
from campaigns.models import Campaign
from campaigns.queries import lines
from campaigns.queries.log import list_events
from campaigns.queries.recent import LINES, RecentLog
from campaigns.services.members import rename_member
from campaigns.views.log import log_screen
from characters.rules.reveals import Reveal
from characters.services.characters import create_character, reveal_character
from sessions.services.cast import add_to_cast
from sessions.services.doom import roll_doom
from sessions.services.plot_points import change_plot_points
from sessions.services.resolutions import closing, pools


def texts(viewer):
    recent = RecentLog(viewer.campaign_id).lines(viewer)
    assert recent == lines.page_of_lines(viewer, None)[0][:LINES]
    return [line.text for line in recent]


@pytest.fixture
def steps(client_of, campaign, gm):
    def fetch(viewer):
        newest = lines.page_of_lines(gm, None)[0][0]
        return client_of(viewer).get(f"/campaigns/{campaign.pk}/log/{newest.event}/steps/").text

    return fetch


def test_a_line_follows_its_resolution_to_the_result(play, gm, player, campaign, ada, ghoul, steps):
    before = texts(player)
    play.act(ada, "violence", "Melee", rolls_as=(6, 6, 2), at=[ghoul], lock=True)
    assert texts(player) == ["Ada acts against Ghoul…", *before]
    play.react(ghoul, "violence", rolls_as=(4, 5))
    play.aim(ada, "stress")
    play.do(closing.close_resolution)
    assert texts(player) == ["Ada (12) beats Ghoul (9). Ghoul takes d10 Body Stress.", *before]
    assert steps(player).count("<li") == 6
    kinds = [entry.kind for entry in list_events(player, campaign=campaign).results]
    assert kinds[:2] == ["resolution.closed", "resolution.effect_aimed"]


def test_a_line_says_who_held_out(play, gm, ada, ghoul, rat):
    play.act(ada, "violence", rolls_as=(3, 3), at=[ghoul, rat], lock=True)
    play.react(ghoul, "violence", rolls_as=(4, 5))
    play.react(rat, rolls_as=(5,), seat=2)
    assert texts(gm)[0] == "Ada (6) beats Rat (5), but not Ghoul (9)."


def test_a_cancelled_or_undone_resolution_says_so(play, gm, ada):
    play.act(ada)
    play.do(closing.cancel_resolution)
    assert texts(gm)[0] == "Ada’s action against the doom pool is cancelled."
    play.undo()
    line = lines.page_of_lines(gm, None)[0][1]
    assert (line.undone, line.undoable) == (True, False)


def test_a_hidden_attacker_is_someone(play, player, ada, villain, steps):
    play.act(villain, rolls_as=(4,), at=[ada], lock=True)
    play.do(pools.stand_aside, ada)
    assert texts(player)[0] == "Someone (4) beats Ada."
    assert "Ada does not react" in steps(player)
    assert "Tallow" not in steps(player)


def test_secret_rolls_leave_no_line_and_no_gap(play, gm, player, session, ada, ghoul, steps):
    for _ in range(LINES):
        change_plot_points(gm, session=session, character=ada, change=1)
    before = texts(player)
    play.act(ghoul, rolls_as=(4,), secret=True)
    assert (texts(player), steps(player).strip()) == (before, "")
    play.do(closing.reveal_resolution)
    assert texts(player)[0] == "Ghoul acts against the doom pool…"


def test_a_roll_of_doom_is_a_plain_entry(gm, session, faces, last_line):
    faces(3, 4)
    roll_doom(gm, session=session)
    line = lines.page_of_lines(gm, None)[0][0]
    assert (line.text, line.group, line.undoable) == (last_line(), "", True)


def test_pages_of_lines_meet_exactly(monkeypatch, play, gm, player, ada, ghoul):
    for secret in (False, True, True, True, False):
        play.act(ghoul, rolls_as=(4,), secret=secret, lock=True)
    whole, _ = lines.page_of_lines(player, None)
    monkeypatch.setattr(lines, "PAGE", 2)
    paged, before = lines.page_of_lines(player, None)
    while before:
        more, before = lines.page_of_lines(player, before)
        paged += more
    assert paged == whole


def test_opened_steps_are_fetched_again_when_a_name_in_them_changes(
    play, gm, player, fight, ada, ghoul, villain
):
    def steps_id():
        with cache.redrawing(Campaign.objects.get(pk=gm.campaign_id).written):
            page = str(log_screen(player, Snapshot()))
        return re.search(r'id="(entry-\d+-steps-\d+)"', page)[1]

    cache = RedrawCache()
    reveal_character(gm, character=villain, reveal=Reveal.NAME)
    add_to_cast(gm, scene=fight, character=villain)
    play.hit(ada, ghoul)
    play.aim(ada, "stress", target=villain, track="body")
    ids = [steps_id()]
    for reveal in (Reveal.SHEET, Reveal.ALIAS, Reveal.HIDDEN):
        reveal_character(gm, character=villain, reveal=reveal)
        ids.append(steps_id())
    rename_member(gm, member=gm, name="Keeper")
    ids.append(steps_id())
    assert len(set(ids)) == len(ids)

    create_character(gm, campaign=gm.campaign, name="Unseen", npc=True, reveal=Reveal.HIDDEN)
    assert steps_id() == ids[-1]
