"""The courier's reads and writes. The log is the queue, and each webhook keeps its place in it."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from campaigns.cache.prepared import prepared
from campaigns.commands.command import acting
from campaigns.events.webhooks import WebhookSwitchedOff
from campaigns.live.redraws import DATABASE_AWAY
from campaigns.models import Event, Member, Webhook
from campaigns.models.webhooks import Delivery, WebhookFormat
from campaigns.queries.log import EventBatch, events_of
from campaigns.rules import Role
from campaigns.webhooks import mentions
from campaigns.webhooks.messages import Discord, Message, json_message
from campaigns.webhooks.outcomes import DEAD_AFTER, Disposition, SendOutcome, backoff

# Longer than a request may take. It is also how long a killed worker's webhooks lie idle.
LEASE = timedelta(seconds=20)
EVENTS_A_BATCH = 50
DELIVERIES_KEPT = 10
IDS_KEPT = 60

logger = logging.getLogger(__name__)


@dataclass
class Batch:
    """A leased webhook's next messages, and the columns to write when all have been dealt with."""

    webhook: Webhook
    messages: list[Message]
    when_done: dict[str, object]


def due(limit: int) -> list[Webhook]:
    """The free webhooks that may have something to send, the longest unserved first."""
    now = timezone.now()
    free = Webhook.objects.filter(off_because="", retry_at__lte=now, leased_until__lte=now)
    has_news = Q(cursor__lt=F("campaign__seq")) | Q(check_waits_at__lte=now)
    return list(free.filter(has_news).select_related("campaign").order_by("leased_until")[:limit])


def take(webhook: Webhook) -> Batch | None:
    """Lease a webhook that is `due`, unless it has nothing to send or another worker was first."""
    try:
        batch = _next_batch(webhook)
    except DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("Could not write a message for webhook %d.", webhook.pk)
        failure = SendOutcome(
            Disposition.RETRY, "HTBM could not write it. The site’s log says why."
        )
        record(Batch(webhook, [Message("unwritten", 0, "A message", b"")], {}), failure)
        return None
    if not batch.messages:
        _write(webhook, **batch.when_done)
        return None
    return batch if _write(webhook, leased_until=timezone.now() + LEASE) else None


def _next_batch(webhook: Webhook) -> Batch:
    campaign = webhook.campaign
    last = min(campaign.seq, webhook.cursor + EVENTS_A_BATCH)
    events = _events_between(campaign.pk, webhook.cursor, last)
    when_done: dict[str, object] = {"cursor": last}
    if webhook.format is WebhookFormat.JSON:
        messages = list(map(json_message, EventBatch(events).entries(Member.onlooker(campaign))))
    else:
        messages = list(Discord.messages(webhook, events))
    if last == campaign.seq:  # A mention must not overtake the roll that it is about.
        calls = mentions.due(webhook, timezone.now())
        messages += calls.messages
        when_done |= {"noticed": calls.noticed, "check_waits_at": calls.check_waits_at}
    return Batch(webhook, [each for each in messages if each.id not in webhook.sent], when_done)


@prepared
def _events_between(campaign: int, after: int, last: int) -> QuerySet[Event]:
    return events_of(campaign).filter(seq__gt=after, seq__lte=last).order_by("seq")


def record(batch: Batch, outcome: SendOutcome) -> bool:
    """Note what became of the batch's first message. Returns whether to send the next at once."""
    webhook, message, now = batch.webhook, batch.messages.pop(0), timezone.now()
    earlier = [each for each in webhook.deliveries if each.id != message.id]
    tries = 1 + sum(each.tries for each in webhook.deliveries if each.id == message.id)
    latest = Delivery(message.id, message.what, now, outcome.failure, tries)
    values: dict[str, object] = {"deliveries": (latest, *earlier)[:DELIVERIES_KEPT]}
    pause = outcome.pause
    is_dealt_with = outcome.result in (Disposition.DELIVERED, Disposition.REJECTED)
    if is_dealt_with:
        values |= {"sent": (message.id, *webhook.sent)[:IDS_KEPT], "failing_since": None}
        # The next message may be a further part for the same event.
        values |= {"cursor": max(webhook.cursor, message.seq - 1)}
        values |= {} if batch.messages else batch.when_done
    else:
        values["failing_since"] = since = webhook.failing_since or now
        pause = max(pause, backoff(tries, now - since))
        if outcome.result is Disposition.DEAD or now - since > DEAD_AFTER:
            lasted = f"It failed for {DEAD_AFTER.days} days. " if now - since > DEAD_AFTER else ""
            _switch_off(webhook, lasted + outcome.failure, values)
            return False
    goes_on = is_dealt_with and bool(batch.messages) and not pause
    values["leased_until"] = now + LEASE if goes_on else now
    values["retry_at"] = now + timedelta(seconds=pause)
    return _write(webhook, **values) and goes_on


def _switch_off(webhook: Webhook, reason: str, values: dict[str, object]) -> None:
    """Logged in a GM's name, since every entry has an author."""
    gms = Member.objects.filter(campaign=webhook.campaign_id, role=Role.GM, user__isnull=False)
    gm = gms.select_related("user").first()
    if not (gm and gm.user):  # The campaign was deleted meanwhile.
        return
    with acting(gm.user, webhook.campaign, Role.GM) as act:
        with act.direct_writes(Webhook):
            is_ours = _write(webhook, **values, off_because=reason, leased_until=timezone.now())
        if is_ours:
            act.record(WebhookSwitchedOff(reason=reason))


def _write(webhook: Webhook, **values: object) -> bool:
    """False if the webhook has gone, or another worker has written since this one read it."""
    unchanged = Webhook.objects.filter(pk=webhook.pk, writes=webhook.writes)
    vars(webhook).update(values, writes=webhook.writes + 1)
    return bool(unchanged.update(**values, writes=webhook.writes))
