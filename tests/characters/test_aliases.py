"""Characters who share an alias are numbered, and the numbers give nothing away."""

from importlib import import_module

import pytest
from django.apps import apps
from hypothesis import given
from hypothesis import strategies as st

from campaigns.models import Event
from campaigns.queries.log import list_events
from campaigns.services.undo import undo
from characters.models import Character
from characters.rules.aliases import Alias, tell_apart
from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.services.characters import describe_character, reveal_character
from characters.services.harm import deal_harm
from characters.services.recruits import create_minions
from dice.rules.ladder import D12
from htbm.archive.reading import import_campaign


@pytest.fixture
def pack(gm, campaign):
    return lambda reveal, count=3: create_minions(
        gm, campaign=campaign, name="Drowned Communicant", count=count, reveal=reveal
    )


@pytest.fixture
def names(player, campaign):
    def seen():
        cast = Character.objects.of(campaign.pk)
        return [each.name_for(player) for each in cast if each.known_to(player)]

    return seen


def test_a_pack_is_numbered_in_the_log_too(gm, player, campaign, pack, names):
    _, second, _ = pack(Reveal.ALIAS)
    deal_harm(gm, character=second, type=HarmType.STRESS, track=Track.BODY, die=D12)
    assert names() == ["A stranger 1", "A stranger 2", "A stranger 3"]
    assert "A stranger 2" in list_events(player, campaign=campaign).results[0].text


def test_numbers_follow_the_order_of_meeting_and_skip_the_hidden(gm, pack, names):
    first, _, third = pack(Reveal.HIDDEN)
    reveal_character(gm, character=third, reveal=Reveal.ALIAS)
    assert names() == ["A stranger"]
    reveal_character(gm, character=first, reveal=Reveal.ALIAS)
    assert names() == ["A stranger 2", "A stranger"]


def test_a_number_lasts_until_the_alias_changes(gm, pack, names):
    first, second, _ = pack(Reveal.ALIAS)
    reveal_character(gm, character=first, reveal=Reveal.NAME)
    describe_character(gm, character=second, alias="The tall one")
    assert names() == ["Drowned Communicant 1", "The tall one", "A stranger 3"]
    undo(gm, event=Event.objects.latest("seq"))
    assert names() == ["Drowned Communicant 1", "A stranger 2", "A stranger 3"]


def test_an_undo_cannot_bring_back_a_number_that_is_in_use(gm, pack, names):
    first, _ = pack(Reveal.ALIAS, 2)
    reveal_character(gm, character=first, reveal=Reveal.HIDDEN)
    hiding = Event.objects.latest("seq")
    pack(Reveal.ALIAS, 1)
    undo(gm, event=hiding)
    assert names() == ["A stranger 3", "A stranger 2", "A stranger"]


def test_an_archive_with_no_numbers_gains_them(api, gm, campaign, pack):
    pack(Reveal.ALIAS, 2)
    Character.objects.update(numbered_alias="")
    archive = b"".join(api(gm).get(f"campaigns/{campaign.pk}/export/"))
    imported = Character.objects.of(import_campaign(gm.user, archive).campaign_id)
    assert [each.known_as for each in imported] == ["A stranger 1", "A stranger 2"]


@given(st.lists(st.lists(st.sampled_from(["Rat", "rat", "Rat 1", "Rat 2", "Bat"]), max_size=4)))
def test_no_two_characters_ever_show_one_name(arrivals):
    aliases = {}
    for batch in arrivals:
        new = {len(aliases) + place: Alias(plain) for place, plain in enumerate(batch)}
        given = tell_apart(aliases | new, new)
        aliases |= {pk: Alias(alias.plain, given[pk]) for pk, alias in new.items()}
    shown = {(alias.numbered or alias.plain).casefold() for alias in aliases.values()}
    assert len(shown) == len(aliases)


def test_the_migration_numbers_stored_characters(pack, names):
    pack(Reveal.HIDDEN, 1)
    pack(Reveal.ALIAS, 2)
    Character.objects.update(numbered_alias="")
    import_module("characters.migrations.0004_numbered_alias").number_shared_aliases(apps, None)
    assert names() == ["A stranger 1", "A stranger 2"]


def test_a_number_outlasts_hiding_once_the_players_have_met_the_pack(gm, pack, names):
    met = pack(Reveal.ALIAS)
    assert names() == ["A stranger 1", "A stranger 2", "A stranger 3"]
    for each in met:
        reveal_character(gm, character=each, reveal=Reveal.HIDDEN)
    reveal_character(gm, character=met[2], reveal=Reveal.ALIAS)
    assert names() == ["A stranger 3"]
