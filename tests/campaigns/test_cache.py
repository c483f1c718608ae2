"""A redraw reads again whatever a command wrote, and a mistake that would leave it stale raises."""

from dataclasses import dataclass
from functools import cached_property

import pytest
from django.utils import functional

from campaigns.answers import Page
from campaigns.cache.prepared import prepared
from campaigns.cache.results import Memoized, RedrawCache, cached, if_cached, read_once
from campaigns.live.regions import region
from campaigns.models import Campaign, Member
from campaigns.services.campaigns import change_settings
from campaigns.services.members import rename_member
from sessions.models.notes import Note
from sessions.services.notes import edit_note, write_note


@prepared
def notes(campaign):
    return Note.objects.filter(campaign=campaign).order_by("pk")


@prepared
def titles(campaign):
    return Note.objects.filter(campaign=campaign).order_by("pk").values_list("title")


@pytest.fixture
def note(gm, campaign):
    return write_note(gm, campaign=campaign, title="Tides")


@pytest.fixture
def redraw(campaign, django_assert_num_queries):
    """`redraw(draw, queries=0)` calls `draw(campaign_id)` in the campaign's next redraw."""
    cache = RedrawCache()

    def run(draw, *, queries):
        written = Campaign.objects.get(pk=campaign.pk).written
        with django_assert_num_queries(queries), cache.redrawing(written):
            return draw(campaign.pk)

    return run


def test_rows_are_kept_until_their_table_is_written(campaign, gm, note, redraw):
    redraw(notes, queries=1)[0].title = "Scribbled on"
    change_settings(gm, campaign=campaign, name="Elsewhere")
    assert redraw(notes, queries=0)[0].title == "Tides"
    edit_note(gm, note=note, title="Floods")
    redraw(lambda _: None, queries=0)  # A redraw that draws nothing must not lose the change.
    assert redraw(notes, queries=1)[0].title == "Floods"
    assert redraw(notes, queries=0)[0].title == "Floods"


def test_an_update_invalidates_only_what_read_its_columns(gm, campaign, note, redraw):
    redraw(titles, queries=1)
    edit_note(gm, note=note, text="High at noon.")
    assert redraw(titles, queries=0) == [("Tides",)]
    edit_note(gm, note=note, title="Floods")
    assert redraw(titles, queries=1) == [("Floods",)]
    write_note(gm, campaign=campaign, title="Ferries")
    assert redraw(titles, queries=1) == [("Floods",), ("Ferries",)]


def test_a_campaigns_settings_are_kept_but_not_its_seq(campaign, gm, redraw):
    name = prepared(lambda pk: Campaign.objects.filter(pk=pk).values_list("name"))
    seq = prepared(lambda pk: Campaign.objects.filter(pk=pk).values_list("seq"))
    redraw(name, queries=1)
    rename_member(gm, member=gm, name="Tides")
    redraw(name, queries=0)
    change_settings(gm, campaign=campaign, name="Elsewhere")
    assert redraw(name, queries=1) == [("Elsewhere",)]
    assert redraw(seq, queries=1) == redraw(seq, queries=1)


def test_a_table_that_only_a_subquery_reads_counts_too(campaign, gm, note, redraw):
    @prepared
    def quoting_a_member(campaign):
        names = Member.objects.filter(campaign=campaign).values("name")
        return Note.objects.filter(title__in=names).values_list("title")

    assert redraw(quoting_a_member, queries=1) == []
    rename_member(gm, member=gm, name="Tides")
    assert redraw(quoting_a_member, queries=1) == [("Tides",)]


def test_a_function_depends_on_what_another_had_already_read(gm, note, redraw):
    class Shelf(Memoized):
        @read_once
        def title(self):
            return notes(gm.campaign_id)[0].title

    @cached
    def caption(shelf, word):
        return [word, shelf.title]

    def draw(_):
        shelf = Shelf()
        return caption(shelf, "On"), caption(shelf, "Against")

    _, first = redraw(draw, queries=1)
    assert redraw(draw, queries=0)[1] is first
    edit_note(gm, note=note, title="Floods")
    assert redraw(draw, queries=1)[1] == ["Against", "Floods"]


def test_a_result_that_builds_on_an_earlier_one_goes_stale_with_it(gm, note, redraw):
    @cached
    def echoes(count):
        earlier = if_cached(echoes, count - 1)
        return [*earlier, earlier[0]] if earlier else titles(gm.campaign_id) * count

    assert redraw(lambda _: echoes(1), queries=1) == [("Tides",)]
    assert redraw(lambda _: echoes(2), queries=0) == [("Tides",)] * 2
    assert redraw(lambda _: if_cached(echoes, 1), queries=0) is None
    assert if_cached(echoes, 2) is None
    edit_note(gm, note=note, title="Floods")
    assert redraw(lambda _: echoes(3), queries=1) == [("Floods",)] * 3


def test_a_row_among_the_arguments_is_compared_by_its_columns(gm, note, redraw):
    title_of = cached(lambda note: note.title)

    def draw(campaign):
        return title_of(notes(campaign)[0])

    assert redraw(draw, queries=1) == "Tides"
    edit_note(gm, note=note, title="Floods")
    assert redraw(draw, queries=1) == "Floods"


def test_what_a_redraw_did_not_use_is_dropped(note, redraw):
    count = cached(lambda campaign: len(titles(campaign)))
    redraw(count, queries=1)
    redraw(count, queries=0)
    redraw(titles, queries=0)  # The count was made from these, so they were kept with it.
    redraw(notes, queries=1)
    redraw(titles, queries=1)


def test_a_result_keeps_what_it_was_made_from_at_any_depth(note, redraw):
    count = cached(lambda campaign: len(titles(campaign)))
    doubled = cached(lambda campaign: 2 * count(campaign))
    redraw(doubled, queries=1)
    redraw(doubled, queries=0)
    redraw(titles, queries=0)


def test_a_row_that_lacks_a_column_cannot_be_compared(note):
    with pytest.raises(TypeError, match=r"loaded without 'title'.*pass its values"):
        cached(lambda note: note.pk)(Note.objects.defer("title").get(pk=note.pk))


def test_following_a_foreign_key_raises_even_if_its_row_is_loaded(gm):
    @cached
    def name_of_campaign(viewer):
        return viewer.campaign.name

    assert gm.campaign.name
    with pytest.raises(TypeError, match=r"name_of_campaign.*a foreign key.*Pass the related row"):
        name_of_campaign(gm)


def test_an_ordinary_query_raises(campaign):
    with pytest.raises(TypeError, match="read it with a @prepared query"):
        cached(lambda: Note.objects.count())()


@pytest.mark.parametrize("decorator", [cached_property, functional.cached_property])
def test_a_cached_property_on_a_memoized_class_raises(decorator):
    with pytest.raises(TypeError, match="Use @read_once"):
        type("Shelf", (Memoized,), {"title": decorator(lambda self: "")})


@dataclass(frozen=True)
class Byline:
    authors: tuple[Member | None, ...]


def test_a_row_inside_another_argument_raises(gm):
    with pytest.raises(TypeError, match="Pass the row as an argument of its own"):
        cached(len)((gm,))


def test_a_region_refuses_a_row_wherever_it_is(gm):
    for value in (gm, (1, (gm,)), Byline((gm,)), Page((gm,)), Member.objects.all()):
        with pytest.raises(TypeError, match=r"model instance in 'who'.*frozen dataclass"):
            region("byline", "any.html", who=value)
    with pytest.raises(TypeError, match="model instance in 'who'"):
        region("byline", "any.html").given(who=gm)


def test_a_region_refuses_what_can_change():
    with pytest.raises(TypeError, match=r"a list in 'names'.*Pass a tuple"):
        region("byline", "any.html", names=[])


def test_a_region_whose_template_lacks_its_id_raises():
    with pytest.raises(TypeError, match="Give the root element"):
        str(region("byline", "sessions/story/place.html"))
