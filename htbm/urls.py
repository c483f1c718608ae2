from django.urls import include, path

from htbm.health import healthz

urlpatterns = [
    path("", include("campaigns.views.urls")),
    path("api/v1/", include("htbm.api")),
    path("healthz", healthz),
]

handler400 = "campaigns.views.errors.bad_request"
handler403 = "campaigns.views.errors.forbidden"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
