from django.http.response import HttpResponseBase
from rest_framework.request import Request

from campaigns.api.routing import TokenView
from campaigns.api.schema import Schema, describe
from campaigns.live import credentials
from campaigns.live.asgi import hand_off
from campaigns.live.feeds import EventFeed, resume_from, while_a_member


class EventStream(TokenView):
    """The log as server-sent events. Each `data:` is a LogEntry, and each `id:` its `seq`.

    It resumes after `Last-Event-ID` (or `?after=`), and otherwise begins with the next event.
    It ends when its token is revoked or expires.
    """

    def describe(self, path: str) -> Schema:
        content = {"text/event-stream": {"schema": {"type": "string"}}}
        answer = {"200": {"description": "An endless stream.", "content": content}}
        schema = describe("stream_events", self, path, answer, writes=False)
        seq = {"type": "integer", "minimum": 0}
        schema["parameters"] += [
            {"name": "Last-Event-ID", "in": "header", "schema": seq},
            {"name": "after", "in": "query", "schema": seq},
        ]
        return schema

    def get(self, request: Request, campaign: int) -> HttpResponseBase:
        member = self.membership(campaign)
        feed = EventFeed(
            campaign_id=campaign,
            watcher=while_a_member(member),
            seq=min(resume_from(request._request, member.campaign.seq), member.campaign.seq),
            owner=self.token.user.username,
            credentials=credentials.of_token(self.token),
        )
        return hand_off(request._request, feed)
