"""Everything under /api/v1/."""

from django.urls import include, path

from campaigns.api.routing import public, route
from dice import api as dice

urlpatterns = [
    route("dice/parse/", post=public(dice.parse_pool)),
    route("dice/roll/", post=public(dice.roll_pool)),
    route("dice/choices/", post=public(dice.list_choices)),
    route("dice/odds/", post=public(dice.count_odds)),
    route("dice/plot-point/", post=public(dice.weigh_plot_point)),
    route("dice/recovery/", post=public(dice.count_recovery_odds)),
    path("", include("campaigns.api.urls")),
]
