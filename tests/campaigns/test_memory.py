"""A redraw reads again whatever a command wrote, and nothing else."""

import pytest

from campaigns.models import Campaign, Member
from campaigns.models.memory import Cache, Memory, part, remembered
from campaigns.models.prepared import prepared
from campaigns.rules import Role
from campaigns.services.campaigns import change_settings
from campaigns.services.members import change_role, rename_member


@prepared
def members(campaign):
    return Member.objects.filter(campaign=campaign).order_by("pk")


@prepared
def names(campaign):
    return Member.objects.filter(campaign=campaign).order_by("pk").values_list("name")


@pytest.fixture
def redraw(campaign, django_assert_num_queries):
    """`redraw(draw, queries=0)` calls it in the campaign's next redraw."""
    memory = Memory()

    def run(draw, *, queries):
        written = Campaign.objects.get(pk=campaign.pk).written
        with django_assert_num_queries(queries), memory.as_of(written):
            return draw(campaign.pk)

    return run


def test_rows_are_kept_until_their_table_is_written(campaign, gm, redraw):
    redraw(members, queries=1)[0].name = "Scribbled on"
    change_settings(gm, campaign=campaign, name="Elsewhere")
    assert redraw(members, queries=0)[0].name == "Gwen"
    rename_member(gm, member=gm, name="Gwendolyn")
    redraw(lambda _: None, queries=0)  # A pass that draws nothing must not lose the news.
    assert redraw(members, queries=1)[0].name == "Gwendolyn"
    assert redraw(members, queries=0)[0].name == "Gwendolyn"


def test_an_update_outdates_only_what_read_its_columns(gm, player, redraw):
    redraw(names, queries=1)
    change_role(gm, member=player, role=Role.SPECTATOR)
    assert redraw(names, queries=0) == [("Gwen",), ("Pat",)]
    rename_member(gm, member=player, name="Patricia")
    assert redraw(names, queries=1) == [("Gwen",), ("Patricia",)]


def test_an_answer_rests_on_what_another_had_already_read(campaign, gm, redraw):
    class Roll(Cache):
        columns = ()

        @part
        def call(self):
            return Member.objects.get().name

    @remembered
    def greeting(roll, word):
        return [word, roll.call]

    def draw(_):
        roll = Roll()
        return greeting(roll, "Hello"), greeting(roll, "Goodbye")

    _, first = redraw(draw, queries=1)
    assert redraw(draw, queries=0)[1] is first
    rename_member(gm, member=gm, name="Gwendolyn")
    assert redraw(draw, queries=1)[1] == ["Goodbye", "Gwendolyn"]


def test_a_row_is_known_by_its_columns(gm, player, redraw):
    role_of = remembered(lambda member: member.role)

    def draw(campaign):
        return role_of(members(campaign)[1])

    assert redraw(draw, queries=1) is Role.PLAYER
    change_role(gm, member=player, role=Role.GM)
    assert redraw(draw, queries=1) is Role.GM


def test_what_a_redraw_did_not_need_is_let_go(gm, redraw):
    count = remembered(lambda campaign: len(names(campaign)))
    redraw(count, queries=1)
    redraw(count, queries=0)
    redraw(names, queries=0)  # The count rested on it.
    redraw(members, queries=1)
    redraw(names, queries=1)
