"""Everything under /api/v1/.

The two views here import drf-spectacular when they are called, which saves each worker its memory.
"""

from functools import cache

from csp.constants import UNSAFE_INLINE
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.views.decorators.http import require_safe
from pydantic_core import to_json

from campaigns.api.routing import public, route
from dice import api as dice
from htbm.archive import api as archive


# Swagger UI needs inline styles. That is safe: it shows only our schema, and no inline scripts.
@csp_update({"style-src": ["'self'", UNSAFE_INLINE], "img-src": ["'self'", "data:"]})
@require_safe
def browser(request: HttpRequest) -> HttpResponse:
    from drf_spectacular.views import SpectacularSwaggerSplitView

    return SpectacularSwaggerSplitView.as_view(url_name="schema")(request)


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_document(), content_type="application/json")


@cache  # Generating the schema takes seconds, and the route needs no sign-in.
def _document() -> bytes:
    from drf_spectacular.generators import SchemaGenerator

    return to_json(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


urlpatterns = [
    route("dice/parse/", post=public(dice.parse_pool)),
    route("dice/roll/", post=public(dice.roll_pool)),
    route("dice/choices/", post=public(dice.list_choices)),
    route("dice/odds/", post=public(dice.count_odds)),
    route("dice/plot-point/", post=public(dice.weigh_plot_point)),
    route("dice/recovery/", post=public(dice.count_recovery_odds)),
    path("schema/", schema, name="schema"),
    path("docs/", browser, name="api-docs"),
    path("campaigns/import/", archive.Import.as_view()),
    path("campaigns/<int:campaign>/export/", archive.Export.as_view()),
    path("", include("campaigns.api.urls")),
    path("", include("characters.api.urls")),
    path("", include("casebook.api.urls")),
    path("", include("sessions.api.urls")),
]
