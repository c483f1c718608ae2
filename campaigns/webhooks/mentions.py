"""Times how long the table has waited on each person, and mentions them once that is too long."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import blake2s

from campaigns.models import Event, Webhook
from campaigns.models.webhooks import NoticedWait, Topic
from campaigns.webhooks.messages import Awaited, Discord, Message, mention_of

# Finding what waits costs more than a redraw, so a run of taps shares one check. The check is put
# off by half of the GM's time, within these limits. A wait that it finds is timed from the newest
# event, so a mention is late only if others played on in between.
SHORTEST_DELAY, LONGEST_DELAY = timedelta(seconds=10), timedelta(minutes=5)


@dataclass(frozen=True)
class Mentions:
    """The messages to send now, and what to store on the webhook once they have gone."""

    messages: tuple[Message, ...]
    noticed: tuple[NoticedWait, ...]
    check_waits_at: datetime | None


def due(webhook: Webhook, now: datetime) -> Mentions:
    if not webhook.wants(Topic.MENTIONS):
        return Mentions((), (), None)
    patience = timedelta(minutes=webhook.mention_after_minutes)
    if webhook.check_waits_at is None or webhook.check_waits_at > now:
        soon = now + min(max(patience / 2, SHORTEST_DELAY), LONGEST_DELAY)
        return Mentions((), webhook.noticed, min(webhook.check_waits_at or soon, soon))

    earlier = {each.key: each for each in webhook.noticed}
    awaited = list(Discord.awaited(webhook.campaign))
    # Read after the waits, so that none of them can be newer than this event.
    newest = Event.objects.filter(campaign=webhook.campaign_id).order_by("-seq")
    unchanged_since = newest.values_list("at", flat=True).first() or now
    noticed, overdue = [], defaultdict[str, list[Awaited]](list)
    for wait in awaited:
        known = earlier.get(wait.key, NoticedWait(wait.key, unchanged_since))
        is_overdue = known.since + patience <= now
        if is_overdue and not known.mentioned:
            overdue[wait.discord_id].append(wait)
        noticed.append(NoticedWait(wait.key, known.since, known.mentioned or is_overdue))
    messages = (
        message
        for waits in overdue.values()
        for message in mention_of(_id(webhook, waits[0]), webhook.campaign.seq, waits)
    )
    pending = (each.since + patience for each in noticed if not each.mentioned)
    return Mentions(tuple(messages), tuple(noticed), min(pending, default=None))


def _id(webhook: Webhook, wait: Awaited) -> str:
    occasion = f"{wait.key} {webhook.check_waits_at}"
    return f"wait_{blake2s(occasion.encode(), digest_size=6).hexdigest()}"
