from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connections
from django.urls import reverse

from campaigns.models import User
from campaigns.services.links import issue_link
from htbm.assets import collect_static


class Command(BaseCommand):
    help = "Migrate the database and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1)

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        collect_static()
        address = settings.SITE_URL or f"http://{host}:{port}"
        self.stdout.write(f"HTBM is at {address}/")
        if not User.objects.filter(guest_of=None).exists():
            code = issue_link(None, lasts=timedelta(days=7))
            self.stdout.write(f"Make your account: {address}{reverse('welcome', args=[code])}")
        self.stdout.flush()
        connections.close_all()
        uvicorn.run(
            "htbm.asgi:application",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            access_log=False,
            log_config=None,
            ws="none",
            timeout_graceful_shutdown=1,
        )
