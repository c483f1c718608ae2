"""Everything under /api/v1/."""

from django.urls import include, path

urlpatterns = [
    path("", include("campaigns.api.urls")),
]
