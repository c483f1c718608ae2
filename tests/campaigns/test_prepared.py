from unittest.mock import patch

import pytest
from django.db import DatabaseError, connection, transaction
from django.db.models import F, Q
from django.db.models.functions import Now
from django.db.models.lookups import In
from django.utils import timezone

from campaigns.cache.prepared import linked, one_cursor, prepared
from campaigns.models import Event, Member, Token
from characters.models import Character


@prepared
def players(but, *campaigns):
    seated = Member.objects.filter(In(F("campaign"), campaigns), ~Q(pk=but), role="player")
    return seated.annotate(title=F("campaign__name")).order_by("pk")


def test_a_prepared_query_takes_new_ids_each_time(campaign, gm, player, other_player, outsider):
    assert players(player.pk, campaign.pk) == [other_player]
    assert players(other_player.pk, campaign.pk) == [player]
    assert players(gm.pk, outsider.campaign_id) == []
    assert players(gm.pk) == []
    first, _ = players(gm.pk, outsider.campaign_id, campaign.pk)
    assert (first, first.title) == (player, campaign.name)
    assert first.role is player.role


@pytest.mark.parametrize("name", ["O'Hara", "100%", "%s", "%%", "a\\b", "Zoë_?"])
def test_a_constant_keeps_its_quotes_and_percent_signs(name, campaign, player, other_player):
    Member.objects.filter(pk=player.pk).update(name=name)

    @prepared
    def named(campaign):
        members = Member.objects.filter(campaign=campaign, name=name, name__contains=name)
        return members.annotate(nothing=F("pk") % 1).values_list("pk", "nothing")

    assert named(campaign.pk) == [(player.pk, 0)]


def test_queries_can_share_one_cursor(campaign, gm, player, other_player):
    with patch.object(connection, "cursor", wraps=connection.cursor) as opened:
        with one_cursor():
            assert players(player.pk, campaign.pk) == [other_player]
            assert players(other_player.pk, campaign.pk) == [player]
        assert opened.call_count == 1
        assert players(gm.pk, campaign.pk) == [player, other_player]
        assert opened.call_count == 2


def test_the_shared_cursor_outlives_a_savepoint_that_failed(campaign, player, other_player):
    with one_cursor():
        with pytest.raises(DatabaseError), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT * FROM nowhere")
        assert players(player.pk, campaign.pk) == [other_player]


def test_linked_rows_need_no_query(campaign, gm, player, django_assert_num_queries):
    rows = players(gm.pk, campaign.pk)
    with django_assert_num_queries(0):
        assert linked(rows, campaign={campaign.pk: campaign})[0].campaign is campaign


def test_linking_fetches_the_rows_that_are_not_loaded(
    campaign, gm, player, django_assert_num_queries
):
    rows = players(gm.pk, campaign.pk)
    with django_assert_num_queries(1):
        linked(rows, user={})
    with django_assert_num_queries(0):
        assert rows[0].user == player.user


def test_only_ids_can_be_passed(campaign):
    for value in (None, campaign, True):
        with pytest.raises(TypeError, match="takes ids"):
            players(value, campaign.pk)


@pytest.mark.parametrize(
    ("refine", "advice"),
    [
        (lambda events: events.values("seq"), "Use values_list"),
        (lambda events: events.values_list("seq", flat=True), "without flat="),
        (lambda events: events.values_list("seq", named=True), "or named="),
        (lambda events: events.select_related("author"), "linked"),
        (lambda events: events.prefetch_related("author"), "linked"),
        (lambda events: events.filter(at__lt=timezone.now()), "ordinary queryset"),
        (lambda events: events.filter(at__date=timezone.localdate()), "ordinary queryset"),
    ],
)
def test_a_queryset_that_would_give_a_wrong_answer_raises(db, refine, advice):
    with pytest.raises(TypeError, match=advice):
        prepared(lambda campaign: refine(Event.objects.filter(campaign=campaign)))(1)


def test_the_databases_clock_is_refused_only_where_the_rows_are_cached(db):
    assert prepared(lambda pk: Token.objects.filter(pk=pk, expires_at__gt=Now()))(1) == []
    with pytest.raises(TypeError, match="ordinary queryset"):
        prepared(lambda pk: Character.objects.filter(pk=pk).annotate(now=Now()))(1)


def test_a_foreign_key_among_ids_is_told_how_to_say_so(db):
    with pytest.raises(TypeError, match=r"write In\(F"):
        prepared(lambda *ids: Event.objects.filter(campaign__in=ids))(1, 2)
