import factory
from factory.django import DjangoModelFactory

from campaigns.models import Campaign, Member, User
from campaigns.rules import Role

PASSWORD = "salt and iron"


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user{}".format)
    name = factory.SelfAttribute("username")
    password = factory.django.Password(PASSWORD)
    may_run_campaigns = True


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    name = "Low Tide"


class MemberFactory(DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    name = factory.SelfAttribute("user.name")
    role = Role.PLAYER
