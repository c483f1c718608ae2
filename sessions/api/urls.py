from sessions.api import offers, resolutions, table, week

urlpatterns = [
    *table.urlpatterns,
    *offers.urlpatterns,
    *resolutions.urlpatterns,
    *week.urlpatterns,
]
