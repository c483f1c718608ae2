import factory

from sessions.models.scenes import Scene
from sessions.models.sessions import Session
from sessions.rules.structure import SceneKind
from tests.campaigns.factories import CampaignFactory


class SessionFactory(factory.django.DjangoModelFactory):
    """A bare running session. `start_session` also deals the party in."""

    class Meta:
        model = Session

    campaign = factory.SubFactory(CampaignFactory)
    number = 1


class DraftFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Scene

    campaign = factory.SubFactory(CampaignFactory)
    kind = SceneKind.ACTION
    title = factory.Sequence(lambda n: f"Draft {n}")
