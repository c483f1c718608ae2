import os
import sys
from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

import segno
from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.urls import reverse

from campaigns.models import User
from campaigns.services.links import issue_link
from htbm.archive.staging import discard_abandoned_imports
from htbm.assets import collect_static
from htbm.demo import demo_links
from htbm.hosting import database, network, server
from htbm.hosting.environment import unwritable
from htbm.hosting.obstacles import Obstacle
from htbm.hosting.supervisor import become_supervisor

FIRST_LINK_LASTS = timedelta(days=7)


class Command(BaseCommand):
    help = "Migrate the database and serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones connect")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="more need PostgreSQL")
        parser.add_argument("--demo", action="store_true", help="print links to a demo campaign")
        parser.add_argument(
            "--demo-if-new", action="store_true", help="the same, until someone has an account"
        )

    def handle(
        self, *, host: str, port: int, workers: int, demo: bool, demo_if_new: bool, **options: Any
    ) -> None:
        _check_workers(workers)
        with network.bind(host, port) as listener:
            call_command("migrate", verbosity=0)
            with database.alone():
                discard_abandoned_imports()
                _gather_files()
                links = _links(demo, demo_if_new)
            self.greet(host, listener.getsockname()[1], links)
            connection.close()
            if workers > 1:
                connection.close_pool()  # type: ignore[attr-defined]
                become_supervisor(network.share(listener, workers), settings.TRUSTED_PROXIES)
            server.serve(listener, settings.TRUSTED_PROXIES)

    def greet(self, host: str, port: int, links: list[tuple[str, str]]) -> None:
        everywhere = host in network.EVERY_INTERFACE
        address = settings.SITE_URL or network.url_of("127.0.0.1" if everywhere else host, port)
        self.stdout.write(f"HTBM is at {address}/")
        if everywhere and not settings.SITE_URL:
            found = [network.url_of(each, port) for each in network.lan_addresses()]
            self.greet_phones([settings.LAN_URL] if settings.LAN_URL else found)
        for label, path in links:
            self.stdout.write(f"{label}: {address}{path}")
        self.stdout.write("Ctrl-C stops it.")
        self.stdout.flush()

    def greet_phones(self, urls: list[str]) -> None:
        if not urls:
            self.stdout.write("This machine is on no network. Join one, then start HTBM again.")
            return
        # Worker processes load the settings again, so the environment must carry this too.
        settings.LAN_URL = os.environ["HTBM_LAN_URL"] = urls[0]
        self.stdout.write(f"Phones on this network open {urls[0]}/")
        segno.make(urls[0], micro=False).terminal(compact=True, border=2)
        if urls[1:]:
            self.stdout.write(f"If they cannot, try {' or '.join(urls[1:])}")


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise Obstacle("A server needs a worker", "Give --workers 1 or more")
    if workers > 1 and sys.platform == "win32":
        raise Obstacle("On Windows, HTBM serves with one worker", "Leave out --workers")
    if workers > 1 and connection.vendor == "sqlite":
        raise Obstacle(
            "SQLite cannot tell one worker of another's changes, so screens would fall behind",
            "Use one worker, or set DATABASE_URL to a PostgreSQL database",
        )


def _gather_files() -> None:
    try:
        collect_static()
    except OSError as error:
        raise unwritable(settings.STATIC_ROOT, error) from None


def _links(demo: bool, demo_if_new: bool) -> list[tuple[str, str]]:
    accounts = User.objects.filter(guest_of=None)
    links = []
    if demo or (demo_if_new and not accounts.exists()):
        links += demo_links()
    # Offer the first account until someone can both sign in and make campaigns.
    hosts = accounts.filter(may_run_campaigns=True)
    if not hosts.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists():
        code = issue_link(None, lasts=FIRST_LINK_LASTS)
        links.append(("Make your account", reverse("welcome", args=[code])))
    return links
