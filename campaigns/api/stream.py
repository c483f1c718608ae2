from django.http.response import HttpResponseBase
from rest_framework.request import Request

from campaigns.api.routing import TokenView
from campaigns.api.schema import Schema, describe
from campaigns.live.asgi import hand_off
from campaigns.live.feeds import EventFeed, resume_from, while_a_member
from campaigns.live.screens import Snapshot
from campaigns.models import Member, Token


class EventStream(TokenView):
    """The log as server-sent events. Each `data:` is a LogEntry, and each `id:` its `seq`.

    It resumes after `Last-Event-ID` (or `?after=`), and otherwise begins with the next event.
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
        token, member = self.token, self.membership(campaign)
        as_member = while_a_member(member)

        def watcher(snapshot: Snapshot) -> Member | None:
            return as_member(snapshot) if Token.current().filter(pk=token.pk) else None

        seq = min(resume_from(request._request, member.campaign.seq), member.campaign.seq)
        return hand_off(request._request, EventFeed(campaign, watcher, seq))
