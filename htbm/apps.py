from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

# A fight alone runs about 120 different statements. Past its default of 100, psycopg drops the
# oldest, and PostgreSQL must plan them again.
MOST_PREPARED_STATEMENTS = 300


def keep_statements_prepared(connection: BaseDatabaseWrapper, **_: Any) -> None:
    if connection.vendor == "postgresql":
        connection.connection.prepared_max = MOST_PREPARED_STATEMENTS


class SiteConfig(AppConfig):
    name = "htbm"

    def ready(self) -> None:
        from htbm import reference_search  # noqa: F401  It registers the rules with search.

        connection_created.connect(keep_statements_prepared)
