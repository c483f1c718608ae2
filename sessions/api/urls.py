from sessions.api import offers, table

urlpatterns = [
    *table.urlpatterns,
    *offers.urlpatterns,
]
