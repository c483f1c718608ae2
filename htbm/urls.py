from django.urls import include, path

from campaigns.views import taps
from htbm import reference
from htbm.archive import views as archive
from sessions.views import waiting

urlpatterns = [
    # Django tries routes in order, and these two take most of a busy site's requests.
    path("do/<slug:name>/", taps.do, name="do"),
    path("waiting/", waiting.poll, name="waiting"),
    path("", include("campaigns.views.urls")),
    path("", include("characters.views.urls")),
    path("", include("casebook.views.urls")),
    path("", include("sessions.views.urls")),
    path("", include("dice.views.urls")),
    path("campaigns/import/", archive.upload, name="import-campaign"),
    path("campaigns/<int:campaign>/export/", archive.download, name="export-campaign"),
    path("rules/", reference.rules, name="rules"),
    path("rules/card/", reference.plot_point_card, name="plot_point_card"),
    path("api/v1/", include("htbm.api")),
]

handler400 = "campaigns.views.errors.bad_request"
handler403 = "campaigns.views.errors.forbidden"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
