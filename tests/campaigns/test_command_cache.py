"""A command reads each thing once, and always sees its own writes."""

from contextlib import suppress

import pytest

from campaigns.cache.prepared import prepared
from campaigns.cache.results import Memoized, cached
from campaigns.commands.command import acting
from campaigns.events.log import Undone
from campaigns.models import Campaign
from campaigns.rules import Role


@prepared
def name_of(campaign):
    return Campaign.objects.filter(pk=campaign).values_list("name")


@cached
def shouted(reader, campaign):
    return reader.once(name_of, campaign)[0][0].upper()


@pytest.fixture
def act(gm):
    with acting(gm.user, gm.campaign, Role.GM) as running:
        yield running
        running.record(Undone(seqs=()))


def test_a_second_read_takes_no_query(act, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert name_of(act.campaign.pk) == name_of(act.campaign.pk)


def test_a_write_is_seen_at_once(act):
    name_of(act.campaign.pk)
    act.set(act.campaign, name="Neap")
    assert name_of(act.campaign.pk) == [("Neap",)]
    with act.direct_writes(Campaign):
        Campaign.objects.update(name="Spring")
        assert name_of(act.campaign.pk) == [("Spring",)]
    assert name_of(act.campaign.pk) == [("Spring",)]


def test_a_step_that_is_rolled_back_leaves_nothing_behind(act):
    before = name_of(act.campaign.pk)
    with suppress(ZeroDivisionError), act.step() as step:
        step.set(step.campaign, name="Neap")
        assert name_of(act.campaign.pk) == [("Neap",)]
        raise ZeroDivisionError
    assert name_of(act.campaign.pk) == before


def test_a_reader_from_before_a_write_passes_nothing_stale_to_a_new_one(act):
    old = Memoized()
    old.once(name_of, act.campaign.pk)
    act.set(act.campaign, name="Neap")
    shouted(old, act.campaign.pk)
    assert shouted(Memoized(), act.campaign.pk) == "NEAP"


def test_nor_does_a_reader_from_a_step_that_is_rolled_back(act):
    before = shouted(Memoized(), act.campaign.pk)
    with suppress(ZeroDivisionError), act.step() as step:
        step.set(step.campaign, name="Neap")
        old = Memoized()
        old.once(name_of, act.campaign.pk)
        raise ZeroDivisionError
    shouted(old, act.campaign.pk)
    assert shouted(Memoized(), act.campaign.pk) == before
