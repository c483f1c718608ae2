"""Django's `migrate`, made safe to run at every start."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from htbm.hosting import database
from htbm.hosting.backups.site import holds_data, set_aside


class Command(migrate.Command):
    requires_system_checks = []  # The checks import every view, which doubles start-up time.

    def execute(self, *args: Any, **options: Any) -> Any:
        with database.alone():
            database.require_utf8()
            executor = MigrationExecutor(connection)
            applied = executor.loader.applied_migrations
            database.require_known(applied, "The database")
            behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
            only_asking = options["plan"] or options["check_unapplied"]
            if applied and (behind or options["app_label"]) and not only_asking:
                options["verbosity"] = max(options["verbosity"], 1)  # An upgrade may take a while.
                if connection.vendor == "sqlite" and holds_data():
                    set_aside("migration", self.stdout.write)
            # One transaction, so that an interrupted start leaves the database as it was. Django
            # alone may commit a migration before recording it, and then fail to repeat it.
            with connection.constraint_checks_disabled(), transaction.atomic():
                return super().execute(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action.endswith("apply_success") and connection.vendor == "postgresql":
            # Runs the deferred checks of changed rows, which would block a later ALTER TABLE.
            connection.check_constraints()
        super().migration_progress_callback(action, *args, **kwargs)
