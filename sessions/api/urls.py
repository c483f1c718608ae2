from sessions.api import offers, resolutions, table

urlpatterns = [
    *table.urlpatterns,
    *offers.urlpatterns,
    *resolutions.urlpatterns,
]
