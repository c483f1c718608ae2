from django.urls import include, path

from characters.views import builder, timeline

urlpatterns = [
    path("", include("characters.views.roster_urls")),
    path("characters/<int:character>/build/", builder.builder, name="builder"),
    path("characters/<int:character>/plan/", builder.builder, {"plan": True}, name="plan"),
    path("characters/<int:character>/mechanics/<str:entry>/", builder.mechanics, name="mechanics"),
    path("characters/<int:character>/history/", timeline.timeline, name="timeline"),
]
