"""What a Discord channel is told. Everything here is read as a spectator would read it."""

from collections.abc import Callable, Iterator
from hashlib import blake2s
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse

from campaigns.events.happening import Happening
from campaigns.events.log import Undone
from campaigns.events.people import Nudged
from campaigns.events.webhooks import WebhookTested
from campaigns.models import Campaign, Event, Member, Webhook
from campaigns.models.webhooks import Topic
from campaigns.queries.log import EventBatch, LogEntry, known_names
from campaigns.webhooks.messages import Awaited, Message, discord_messages
from casebook.events.pages import PageShared
from casebook.models import Page
from casebook.queries.pages import get_page
from casebook.rules.pages import PageKind
from characters.models.characters import identities
from sessions.events.dates import DateCalledOff, DateSet
from sessions.events.doom import DoomRolled
from sessions.events.posts import Posted
from sessions.events.resolutions.effects import EffectLanded
from sessions.events.resolutions.rolls import ResolutionClosed
from sessions.events.scenes import SceneEnded, SceneOpened
from sessions.events.sessions import SessionEnded, SessionStarted
from sessions.models.resolutions import UNDO_GROUP
from sessions.models.sessions import Session, live_session
from sessions.queries.chat import plain, recap_markdown
from sessions.queries.clashes import Exchange, Names, exchanges_by_group, roller_name
from sessions.queries.posts import posts_of, readable
from sessions.queries.recap import get_recap
from sessions.queries.waiting.everywhere import waits_on
from sessions.queries.waiting.wait import WaitKind
from sessions.rules.resolution.state import Progress
from sessions.state.rolls import TableWithRolls


class ChannelPost(NamedTuple):
    """`what` names it among the GM's deliveries. In `markdown`, pass all typed text to `plain`."""

    what: str
    markdown: str
    path: str = ""
    mention: str = ""


class FinishedRoll(NamedTuple):
    """`seq` is that of the event which finished it, and `id` is its message's."""

    seq: int
    id: str
    post: ChannelPost


def _as_logged(onlooker: Member, entry: LogEntry) -> ChannelPost:
    return ChannelPost("An entry of the log", plain(entry.text))


def _scene(onlooker: Member, entry: LogEntry) -> ChannelPost:
    return ChannelPost("A Scene", plain(entry.text), reverse("table", args=[onlooker.campaign_id]))


def _session(onlooker: Member, entry: LogEntry) -> ChannelPost:
    return _scene(onlooker, entry)._replace(what="A session")


def _page(onlooker: Member, entry: LogEntry) -> ChannelPost | None:
    """A clue or handout whole, and of any other page its title. Nothing if it was taken back."""
    shared = Page.objects.known_to(onlooker).filter(shared_seq=entry.seq).first()
    if shared is None:
        return None
    page = get_page(onlooker, page=shared)
    lines = page.text.splitlines() if page.kind in (PageKind.CLUE, PageKind.HANDOUT) else []
    text = "\n".join([f"**{page.kind.title()}: {plain(page.title)}**", *map(plain, lines)])
    return ChannelPost(f"A {page.kind}", text, shared.get_absolute_url())


def _recap(onlooker: Member, entry: LogEntry) -> ChannelPost | None:
    ended = Session.objects.filter(campaign=onlooker.campaign_id, last_seq=entry.seq).first()
    if ended is None:
        return None
    text = recap_markdown(get_recap(onlooker, session=ended))
    return ChannelPost("A recap", text, reverse("recap", args=[ended.pk]))


def _posted(onlooker: Member, entry: LogEntry) -> ChannelPost | None:
    """Nothing if it has been deleted."""
    shown = next(readable(onlooker, posts_of(onlooker.campaign_id).filter(seq=entry.seq)), None)
    if shown is None:
        return None
    speaker = f"**{plain(shown.name)}**{'' if shown.in_character else ' (out of character)'}"
    text = "\n".join([speaker, *map(plain, shown.text.splitlines())])
    return ChannelPost("A post", text, reverse("post", args=[shown.id]))


def _date(onlooker: Member, entry: LogEntry) -> ChannelPost:
    text = plain(entry.text)
    if isinstance(entry.payload, DateSet):
        # Discord shows this markup in each reader's own time zone.
        text = f"The next session is set for <t:{entry.payload.starts_at.timestamp():.0f}:F>."
    return ChannelPost("A date", text, reverse("campaign", args=[onlooker.campaign_id]))


def _nudge(onlooker: Member, entry: LogEntry) -> ChannelPost | None:
    nudged = Member.objects.filter(campaign=onlooker.campaign_id, nudged_seq=entry.seq)
    if not (id_ := nudged.values_list("user__discord_id", flat=True).first()):
        return None
    path = reverse("table", args=[onlooker.campaign_id])
    return ChannelPost("A nudge", f"<@{id_}> The GM is calling you.", path, id_)


# For each kind of event that Discord hears of, its topic and what writes it. Add a new kind here.
WRITERS: dict[type[Happening], tuple[Topic, Callable[[Member, LogEntry], ChannelPost | None]]] = {
    DoomRolled: (Topic.ROLLS, _as_logged),
    SessionStarted: (Topic.SCENES, _session),
    SceneOpened: (Topic.SCENES, _scene),
    SceneEnded: (Topic.SCENES, _scene),
    PageShared: (Topic.CLUES, _page),
    SessionEnded: (Topic.RECAPS, _recap),
    Posted: (Topic.POSTS, _posted),
    DateSet: (Topic.DATES, _date),
    DateCalledOff: (Topic.DATES, _date),
    Nudged: (Topic.MENTIONS, _nudge),
}
# The kinds of event that can become a message by themselves. No other needs wording.
TOLD = {WebhookTested.kind, Undone.kind, *(each.kind for each in WRITERS)}


def messages(webhook: Webhook, events: list[Event]) -> Iterator[Message]:
    onlooker = Member.onlooker(webhook.campaign)
    rolls = _finished_rolls(onlooker, events) if webhook.wants(Topic.ROLLS) else []
    told = EventBatch(event for event in events if event.kind in TOLD)
    entries = {entry.seq: entry for entry in told.entries(onlooker)}
    for event in events:
        posts = {roll.id: roll.post for roll in rolls if roll.seq == event.seq}
        if event.seq in entries and (post := _post(webhook, onlooker, event, entries[event.seq])):
            posts[str(event.seq)] = post
        for id_, (what, markdown, path, mention) in posts.items():
            yield from discord_messages(id_, event.seq, what, markdown, path=path, mention=mention)


def _post(webhook: Webhook, onlooker: Member, event: Event, entry: LogEntry) -> ChannelPost | None:
    if isinstance(entry.payload, WebhookTested) and entry.seq == webhook.test_seq:
        return ChannelPost(
            "A test", f"This channel is connected to **{plain(webhook.campaign.name)}**."
        )
    if isinstance(entry.payload, Undone) and _undoes_a_told_roll(webhook, event):
        return ChannelPost("An undone roll", plain(entry.text))
    if entry.undone or type(entry.payload) not in WRITERS:
        return None
    topic, write = WRITERS[type(entry.payload)]
    return write(onlooker, entry) if webhook.wants(topic) else None


def _undoes_a_told_roll(webhook: Webhook, event: Event) -> bool:
    group = event.undoes.group if event.undoes else ""
    return any(id_.startswith(_roll_prefix(group)) for id_ in webhook.sent)


def _roll_prefix(group: str) -> str:
    return f"roll_{group.removeprefix(UNDO_GROUP)}_"


def _finished_rolls(onlooker: Member, events: list[Event]) -> list[FinishedRoll]:
    """The public rolls that these events leave finished.

    A card that rests counts as finished, since it may not close for hours. The id follows from the
    result, so closing sends nothing more unless someone has bought a further effect meanwhile.
    """
    last_steps = {e.group: e.seq for e in events if e.group.startswith(UNDO_GROUP)}
    for ending in (event for event in events if event.kind == SessionEnded.kind):
        last_steps |= dict.fromkeys(_closed_by(ending), ending.seq)
    found = []
    for group, exchange in exchanges_by_group(*last_steps).items():
        resolution = exchange.resolution
        is_finished = resolution.status is Progress.CLOSED or resolution.rests
        if not (is_finished and resolution.state.settled):
            continue
        names = known_names(onlooker, identities(exchange.named))
        if exchange.is_public(names):
            totals = [roll.total for roll in resolution.state.rolls]
            result = repr((totals, [effect.pk for effect in exchange.landed]))
            id_ = _roll_prefix(group) + blake2s(result.encode(), digest_size=4).hexdigest()
            post = ChannelPost("A roll", _roll(onlooker, exchange, names))
            found.append(FinishedRoll(last_steps[group], id_, post))
    return found


def _closed_by(ending: Event) -> list[str]:
    """The groups of the rolls that a session's end settled, which have no closing entry."""
    session = Session.objects.get(campaign=ending.campaign_id, last_seq=ending.seq)
    entries = Event.objects.filter(session.during, campaign=ending.campaign_id, undone=False)
    closes = Q(kind=ResolutionClosed.kind) | Q(kind=EffectLanded.kind, payload__closed=True)
    told = set(entries.filter(closes).values_list("group", flat=True))
    closed = session.resolutions.filter(status=Progress.CLOSED).order_by("pk")
    return [each.undo_group for each in closed if each.undo_group not in told]


def _roll(onlooker: Member, exchange: Exchange, names: Names) -> str:
    """What was tried, who won, what came of it, and in small print the dice."""
    panel = None if exchange.resolution.is_dealt_harm else exchange.resolution.panel
    intent = panel.intent if panel and panel.known_to(onlooker) else ""
    lines = [f"> {plain(intent)}"] if intent else []
    lines += map(plain, filter(None, (exchange.verdict(names), *exchange.effects(names))))
    for roller, roll in zip(exchange.rollers, exchange.resolution.state.rolls, strict=True):
        faces = ", ".join(f"{die.face} on a {die.size}" for die in roll.live if die.face)
        if faces and not roll.called and roller.character_id in (None, *names):
            lines.append(f"-# {plain(roller_name(roller, names))}: {faces}")
    return "\n".join(lines)


# A mention says only the kind of wait. Its own text may name what a spectator does not know of.
WAITING_FOR = {
    WaitKind.TURN: "you to take a turn",
    WaitKind.ROLL: "your roll",
    WaitKind.REACTION: "your reaction",
    WaitKind.TOTAL: "your total",
    WaitKind.EFFECT: "your effect",
    WaitKind.HIT: "you to land an effect",
    WaitKind.COMPEL: "your answer to a compel",
    WaitKind.DATE: "your answer about the next date",
}


def awaited(campaign: Campaign) -> Iterator[Awaited]:
    reachable = Member.objects.filter(campaign=campaign, user__discord_id__gt="")
    members = list(reachable.select_related("user", "campaign").order_by("pk"))
    session = live_session(campaign.pk) if members else None
    table = TableWithRolls(session) if session else None
    for member in members:
        for wait in waits_on(member, table):
            if wait.public and member.user:
                words = WAITING_FOR.get(wait.kind, "your answer")
                path = wait.url.partition("#")[0]
                yield Awaited(f"{member.pk}:{wait.key}", member.user.discord_id, words, path)
