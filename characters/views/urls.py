from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("", include("characters.views.roster_urls")),
    path(
        "characters/<int:character>/build/",
        RedirectView.as_view(pattern_name="sheet"),
        name="builder",
    ),
]
