"""The archive's two endpoints. They pass bytes, since an archive is too large to copy twice."""

from typing import Any

from django.http import HttpResponse
from pydantic_core import to_jsonable_python
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.routing import TokenView
from campaigns.api.schema import IDEMPOTENCY_KEY, Schema, Shape, describe, json_of
from campaigns.commands.receipts import once
from campaigns.queries.campaigns import CampaignView, get_campaign
from dice.refusals import Forbidden
from htbm.archive.reading import import_campaign
from htbm.archive.sections import archive_shape
from htbm.archive.writing import export_campaign


class Export(TokenView):
    """The whole campaign as one document, with no credentials and no undo data. For GMs only."""

    def describe(self, path: str) -> Schema:
        answer = {
            "200": {"description": "The archive.", "content": json_of(Shape(archive_shape()))}
        }
        return describe("export_campaign", self, path, answer, writes=False)

    def dispatch(self, *args: Any, **kwargs: Any) -> Any:
        response = super().dispatch(*args, **kwargs)
        del self.response  # The view is in a cycle, and would hold the archive until a collection.
        return response

    def get(self, request: Request, campaign: int) -> HttpResponse:
        return HttpResponse(export_campaign(self.membership(campaign)), "application/json")


class Import(TokenView):
    """Make a new campaign from an archive, with the caller as its GM."""

    def describe(self, path: str) -> Schema:
        answer = {
            "200": {"description": "The new campaign.", "content": json_of(Shape(CampaignView))}
        }
        schema = describe("import_campaign", self, path, answer, writes=True)
        schema["parameters"].append(IDEMPOTENCY_KEY)
        return schema | {
            "requestBody": {"required": True, "content": json_of(Shape(archive_shape()))}
        }

    def post(self, request: Request) -> Response:
        if self.token.campaign_id:
            raise Forbidden("This token is held to one campaign.")
        content = request._request.read()  # The server has bounded it; `body` allows far less.

        def work() -> tuple[Any, Any]:
            gm = import_campaign(self.token.user, content)
            answer = to_jsonable_python(get_campaign(gm, campaign=gm.campaign))
            return answer, answer

        return Response(once(self.token.user, request._request, content, work))
