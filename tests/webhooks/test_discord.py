"""What a channel is told."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.models import Webhook
from campaigns.models.webhooks import Topic
from campaigns.services.calls import nudge_member, set_discord_id
from campaigns.webhooks.messages import discord_messages
from casebook.rules.pages import PageKind
from casebook.services.pages import create_page
from casebook.services.sharing import share_page, unshare_page
from sessions.queries.chat import plain
from sessions.rules.structure import SceneKind
from sessions.services.dates import set_next_date
from sessions.services.panels import pass_turn
from sessions.services.posts import delete_post, write_post
from sessions.services.resolutions import closing, effects, rolls
from sessions.services.scenes import open_scene
from sessions.services.sessions import end_session
from tests.sessions.resolution.play import fresh
from tests.webhooks.conftest import deliver

PAT = "123456789012345678"


@pytest.fixture
def channel(receiver):
    """`channel()` delivers, and gives the messages that have arrived since it was last called."""

    def news():
        before = len(receiver.requests)
        deliver()
        assert receiver.accepted == receiver.requests
        return [each.json["content"] for each in receiver.requests[before:]]

    return news


@pytest.fixture
def clue(gm, campaign):
    def share(text, title="The ledger"):
        made = {"title": title, "text": text, "secret": "It is forged.", "kind": PageKind.CLUE}
        return share_page(gm, page=create_page(gm, campaign=campaign, **made))

    return share


def test_a_roll_is_one_message_once_it_is_finished(play, connect, channel, ada, ghoul):
    connect()
    play.act(ada, extra="d12 d8", rolls_as=(2, 7, 6), at=[ghoul], lock=True, intent="Stake it")
    play.react(ghoul, "violence", rolls_as=(5, 5))
    play.aim(ada, "stress")
    assert channel() == []
    play.do(closing.close_resolution)
    assert channel() == [
        "> Stake it\n"
        "Ada (13) beats Ghoul (10).\n"
        "Ghoul takes d6 Body Stress.\n"
        "-# Ada: 2 on a d6, 7 on a d12, 6 on a d8\n"
        "-# Ghoul: 5 on a d6, 5 on a d8"
    ]
    play.undo()
    assert [text.split(":")[0] for text in channel()] == ["Undone"]


def test_a_resting_card_is_told_at_once_and_not_again(play, connect, channel, ada, faces):
    connect()
    play.act(ada, extra="d12 d8", rolls_as=(2, 7, 6), auto=True)
    faces(2, 2)
    play.do(rolls.lock_total, ada)
    assert fresh(play.resolution).rests
    assert len(channel()) == 1
    play.do(closing.close_resolution)
    assert channel() == []


def test_a_roll_that_the_sessions_end_closes_is_told_before_the_recap(
    play, connect, channel, gm, session, ada, bo, ghoul
):
    connect()
    play.hit(bo, ghoul)
    play.do(closing.close_resolution)
    play.hit(ghoul, bo)
    play.do(effects.land_effect, effect=play.aim(ghoul, "stress"), close=True)
    play.act(ada, extra="d12 d8", rolls_as=(2, 7, 6), at=[ghoul], lock=True)
    play.react(ghoul, "violence", rolls_as=(5, 5))
    play.aim(ada, "stress")
    assert len(channel()) == 2
    Webhook.objects.update(sent=())  # As after a long night, which pushes out the older ids.
    end_session(gm, session=session, settle=True)
    roll, recap = channel()
    assert roll.startswith("Ada (13) beats Ghoul (10).\nGhoul takes d6 Body Stress.")
    assert recap.startswith("# Session 1")


def test_public_posts_and_dates_are_told(connect, channel, gm, player, ada, campaign):
    connect()
    write_post(player, campaign=campaign, text="**Run**, @everyone!\nNow.", character=ada)
    write_post(gm, campaign=campaign, text="It is behind you.", to=player)
    delete_post(gm, post=write_post(gm, campaign=campaign, text="Sent too soon."))
    date = set_next_date(gm, campaign=campaign, starts_at=timezone.now() + timedelta(days=2))
    assert channel() == [
        "**Ada**\n\\*\\*Run\\*\\*, \\@everyone!\nNow.",
        f"The next session is set for <t:{int(date.starts_at.timestamp())}:F>.",
    ]


def test_secrets_stay_at_the_table(play, connect, channel, gm, ada, villain, clue):
    connect()
    play.act(villain, extra="d8", rolls_as=(4, 4), lock=True)
    play.react(None, rolls_as=(2, 2))
    play.do(closing.close_resolution)
    unshare_page(gm, page=clue("Taken back in time."))
    assert channel() == []
    play.hit(villain, ada)
    play.do(closing.close_resolution)
    assert not any("Tallow" in text or "d12" in text for text in channel())


def test_the_gm_picks_the_topics(gm, session, connect, channel, clue):
    connect(topics=(Topic.CLUES, Topic.RECAPS))
    open_scene(gm, session=session, kind=SceneKind.ACTION, title="The Cellar")
    clue("Three names.\nOne is crossed out.")
    end_session(gm, session=session, settle=True)
    found, recap = channel()
    assert found == "**Clue: The ledger**\nThree names.\nOne is crossed out."
    assert recap.startswith("# Session 1\n")
    assert "## The Cellar" in recap


def test_typed_text_is_never_a_mention_or_markup(connect, channel, receiver, clue):
    connect()
    clue(f"a@everyone <@{PAT}> ||x||\n-# small\n[a](https://a.test)", title="**Big**")
    assert channel()[0].splitlines() == [
        r"**Clue: \*\*Big\*\***",
        rf"a\@everyone \<\@{PAT}> \|\|x\|\|",
        r"\-# small",
        r"\[a\](https\://a.test)",
    ]
    assert receiver.requests[0].json["allowed_mentions"] == {"parse": [], "users": []}


def test_a_long_text_is_split_and_then_cut_short(connect, channel, clue, settings):
    settings.SITE_URL = "https://htbm.test"
    connect()
    page = clue("The tide comes in. " * 2000)
    *parts, last = channel()
    assert len(parts) == 7
    assert last.endswith(f"*The rest is on the site.*\n<https://htbm.test/pages/{page.pk}/>")


@settings(max_examples=20)
@given(st.text("a *\\#>🎲", min_size=1, max_size=7).filter(str.strip), st.integers(1, 900))
def test_splitting_keeps_every_character_and_every_escape(typed, times):
    text = plain(typed * times)
    parts = [json.loads(each.body)["content"] for each in discord_messages("1", 1, "", text)]
    assert all(len(part.encode("utf-16-le")) <= 4000 for part in parts)
    assert not any((len(part) - len(part.rstrip("\\"))) % 2 for part in parts)
    assert "".join("".join(parts).replace("…", "").split()) == "".join(text.split())


class TestMentions:
    @pytest.fixture(autouse=True)
    def _adas_turn(self, gm, player, fight, ada, connect, channel):
        connect(mention_after_minutes=5)
        set_discord_id(player.user, discord_id=PAT)
        pass_turn(gm, scene=fight, character=ada)
        assert channel() == []

    def test_come_once_after_the_gms_time(self, channel, receiver, later):
        later(minutes=4)
        assert channel() == []
        later(minutes=1)
        assert channel() == [f"<@{PAT}> The table is waiting for you to take a turn."]
        assert receiver.requests[0].json["allowed_mentions"] == {"parse": [], "users": [PAT]}
        later(hours=1)
        assert channel() == []

    def test_are_on_time_though_the_wait_is_noticed_later(self, channel, later):
        later(minutes=3)
        assert channel() == []
        later(minutes=1, seconds=50)
        assert channel() == []
        later(seconds=10)
        assert len(channel()) == 1

    def test_do_not_come_once_play_has_moved_on(self, gm, fight, bo, channel, later):
        pass_turn(gm, scene=fight, character=bo)
        for _ in range(2):
            later(minutes=10)
            assert channel() == []

    def test_come_at_once_for_a_nudge(self, gm, player, other_player, channel):
        nudge_member(gm, member=other_player)
        nudge_member(gm, member=player)
        assert channel() == [f"<@{PAT}> The GM is calling you."]
