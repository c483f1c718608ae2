from sessions.api import table

urlpatterns = [
    *table.urlpatterns,
]
