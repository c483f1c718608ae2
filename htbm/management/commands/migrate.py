"""Django's `migrate`, made safe to run at every start."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from htbm.hosting import database
from htbm.hosting.backups.site import set_aside


class Command(migrate.Command):
    requires_system_checks = []  # The checks import every view, which doubles start-up time.

    def execute(self, *args: Any, **options: Any) -> Any:
        with database.alone():
            executor = MigrationExecutor(connection)
            applied = executor.loader.applied_migrations
            database.require_known(applied, "The database")
            behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
            only_asking = options["plan"] or options["check_unapplied"]
            if applied and (behind or options["app_label"]) and not only_asking:
                options["verbosity"] = max(options["verbosity"], 1)  # An upgrade may take a while.
                if connection.vendor == "sqlite":
                    set_aside("migration", self.stdout.write)
            return super().execute(*args, **options)
