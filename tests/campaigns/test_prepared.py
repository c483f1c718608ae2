from django.db.models import F, Q
from django.db.models.lookups import In

from campaigns.models import Member
from campaigns.models.prepared import linked, prepared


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


def test_linked_rows_need_no_query(campaign, gm, player, django_assert_num_queries):
    rows = players(gm.pk, campaign.pk)
    with django_assert_num_queries(0):
        assert linked(rows, campaign={campaign.pk: campaign})[0].campaign is campaign
