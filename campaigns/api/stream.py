from django.http.response import HttpResponseBase
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns import access
from campaigns.api.access import HasToken
from campaigns.api.routing import AlwaysJson
from campaigns.live.asgi import hand_off
from campaigns.live.feeds import EventFeed, resume_from, seated
from campaigns.live.screens import Snapshot
from campaigns.models import Campaign, Member, Token


class EventStream(APIView):
    permission_classes = [HasToken]
    content_negotiation_class = AlwaysJson

    def get(self, request: Request, campaign: int) -> HttpResponseBase:
        token = request.auth
        assert isinstance(token, Token)
        member = access.seat(token.user, Campaign.named(campaign), only_in=token.campaign_id)

        def watcher(snapshot: Snapshot) -> Member | None:
            return seated(member)(snapshot) if Token.current().filter(pk=token.pk) else None

        seq = min(resume_from(request._request, member.campaign.seq), member.campaign.seq)
        return hand_off(request._request, EventFeed(campaign, watcher, seq))
