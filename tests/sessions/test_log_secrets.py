"""A player's log is as full, and as quick to read, however many secret entries there are."""

import random
from itertools import product

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Event
from campaigns.models.log import Identities
from campaigns.queries import lines, log
from campaigns.queries.recent import BATCH, LINES, RecentLog
from campaigns.rules import Audience
from characters.rules.reveals import Reveal
from characters.services.characters import create_character
from sessions.services.notes import write_note
from sessions.services.plot_points import change_plot_points


def append_copies(event, variants):
    newest = Event.objects.latest("seq").seq
    same = {name: getattr(event, name) for name in ("campaign", "author", "kind", "payload")}
    Event.objects.bulk_create(
        Event(**same, seq=seq, audience=audience, about=about)
        for seq, (audience, about) in enumerate(variants, start=newest + 1)
    )


def test_more_secrets_take_no_more_queries(gm, player, campaign, session, fight, villain):
    def read():
        with CaptureQueriesContext(connection) as made:
            recent = tuple(RecentLog(campaign.pk).entries(player))
            listed = log.list_events(player, campaign=campaign).results
        assert recent == listed == before != ()
        return len(made)

    before = tuple(RecentLog(campaign.pk).entries(player))
    change_plot_points(gm, session=session, character=villain, change=1)
    write_note(gm, campaign=campaign, title="Who did it")
    secrets = list(Event.objects.order_by("-seq")[:2])
    queries = []
    for copies in (BATCH, 500):
        for secret in secrets:
            append_copies(secret, [(secret.audience, secret.about)] * copies)
        queries.append(read())
    assert queries[0] == queries[1]


def test_the_filter_agrees_with_the_rule(gm, player, spectator, campaign, ada, bo):
    npcs = [create_character(gm, campaign=campaign, name=r, npc=True, reveal=r) for r in Reveal]
    abouts = [None, 0, *(character.pk for character in (ada, bo, *npcs))]
    append_copies(Event.objects.latest("seq"), product(Audience, abouts))
    for viewer in (gm, player, spectator):
        reaching = Event.reaching(viewer, Identities.of_campaign(campaign.pk))
        known = {event for event in Event.objects.all() if event.known_to(viewer)}
        assert set(Event.objects.filter(reaching)) == known


@pytest.mark.parametrize("seed", range(5))
def test_a_live_page_shows_the_top_of_the_whole_log(gm, player, spectator, campaign, ada, bo, seed):
    npcs = [create_character(gm, campaign=campaign, name=r, npc=True, reveal=r) for r in Reveal]
    variants = list(product(Audience, (ada, bo, *npcs)))
    random.Random(seed).shuffle(variants)
    for audience, character in variants:
        created = Event.objects.filter(about=character.pk).earliest("seq")
        append_copies(created, [(audience, character.pk)])
    recent = RecentLog(campaign.pk)
    for viewer in (gm, player, bo.owner, spectator):
        assert recent.lines(viewer) == lines.page_of_lines(viewer, None)[0][:LINES]
        whole = log.list_events(viewer, campaign=campaign).results
        assert tuple(recent.entries(viewer)) == whole[:LINES]


def test_players_share_the_read_that_makes_up_for_secrets(gm, player, other_player, campaign, ada):
    public = Event.objects.latest("seq")
    append_copies(public, [(Audience.TABLE, None)] * 20 + [(Audience.GM, None)] * 50)
    recent = RecentLog(campaign.pk)

    def read(viewer):
        with CaptureQueriesContext(connection) as made:
            assert len(recent.lines(viewer)) == len(list(recent.entries(viewer))) == 12
        return [query for query in made if Event._meta.db_table in query["sql"]]

    assert len(read(player)) == 2
    assert read(other_player) == []
