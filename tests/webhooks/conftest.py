from datetime import timedelta

import pytest
from django.utils import timezone

from benchmarks.rig.receiver import receiving
from campaigns.models import Webhook
from campaigns.models.webhooks import WebhookFormat
from campaigns.services.webhooks import add_webhook
from campaigns.webhooks import outbox, sending
from tests.hosting.conftest import in_own_loop
from tests.sessions.conftest import fight, last_line, session, undo_last, villain  # noqa: F401
from tests.sessions.resolution.conftest import ada, bo, campaign, faces, ghoul, play  # noqa: F401

TOKEN = "s3cr3t-t0ken"


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_NETWORKS = ["127.0.0.0/8"]
    with receiving() as running:
        running.bucket = 1000
        yield running


@pytest.fixture
def connect(gm, receiver):
    """`connect("json")` adds a webhook that points at the stand-in."""

    def add(format_="discord", **options):
        path = f"/api/webhooks/1/{TOKEN}" if format_ == "discord" else f"/{TOKEN}"
        options = {"url": receiver.url + path, "format": WebhookFormat(format_), **options}
        return Webhook.objects.get(pk=add_webhook(gm, campaign=gm.campaign, **options).id)

    return add


@pytest.fixture
def later(monkeypatch):
    """`later(minutes=5)` moves Django's clock on."""

    def move(**span):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(**span))

    return move


def deliver():
    """Do all that the courier would now, within the test's own transaction."""
    while due := outbox.due(10):
        for batch in filter(None, map(outbox.take, due)):
            while outbox.record(batch, in_own_loop(sending.send(batch.webhook, batch.messages[0]))):
                pass
