"""A redraw reads again whatever a command wrote, and nothing else."""

from campaigns.models import Campaign, Member
from campaigns.models.memory import Memory
from campaigns.models.prepared import prepared
from campaigns.services.campaigns import change_settings
from campaigns.services.members import rename_member


@prepared
def members(campaign):
    return Member.objects.filter(campaign=campaign).order_by("pk")


def test_rows_are_kept_until_their_table_is_written(campaign, gm, django_assert_num_queries):
    memory = Memory()

    def redraw(queries):
        written = Campaign.objects.get(pk=campaign.pk).written
        with django_assert_num_queries(queries), memory.as_of(written):
            [member] = members(campaign.pk)
        return member

    redraw(1).name = "Scribbled on"
    change_settings(gm, campaign=campaign, name="Elsewhere")
    assert redraw(0).name == "Gwen"
    rename_member(gm, member=gm, name="Gwendolyn")
    with memory.as_of(Campaign.objects.get(pk=campaign.pk).written):
        pass  # A pass that draws nothing must not lose the news.
    assert redraw(1).name == "Gwendolyn"
    assert redraw(0).name == "Gwendolyn"
