"""What is sent, in each format."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.conf import settings

from campaigns.live.feeds import ENTRY
from campaigns.models import Campaign, Event, Webhook
from campaigns.queries.log import LogEntry

DISCORD_LIMIT = 2000  # Characters in a message. Counted here in UTF-16 units, which is never fewer.
MOST_PARTS = 8
SUPPRESS_EMBEDS = 1 << 2
CUT_SHORT = "*The rest is on the site.*"
ESCAPE_OR_CHARACTER = re.compile(r"\\.|.")


@dataclass(frozen=True)
class Message:
    """`id` is the same on every try. `seq` is its event's, and `what` names it for the GM."""

    id: str
    seq: int
    what: str
    body: bytes


@dataclass(frozen=True)
class Awaited:
    """Something that waits on a person who has a Discord id, in words fit for a spectator."""

    key: str
    discord_id: str
    words: str
    path: str


class Discord:
    """`sessions` sets these at start-up, since this app knows nothing of rolls and Scenes."""

    messages: Callable[[Webhook, list[Event]], Iterable[Message]]
    awaited: Callable[[Campaign], Iterable[Awaited]]


def json_message(entry: LogEntry) -> Message:
    return Message(str(entry.seq), entry.seq, entry.kind, ENTRY.dump_json(entry))


def discord_messages(
    id_: str, seq: int, what: str, markdown: str, *, path: str = "", mention: str = ""
) -> Iterator[Message]:
    """Markdown whose typed parts are escaped, in as many messages as it takes.

    `path` is a page of this site to link to, and `mention` the only id that may be pinged.
    """
    site = settings.SITE_URL or settings.LAN_URL
    link = f"\n<{site}{path}>" if site and path else ""
    room = DISCORD_LIMIT - _length(link) - _length(CUT_SHORT) - 1
    # Discord makes a link of any bare address.
    parts = _split(markdown.strip().replace("://", "\\://"), room)
    if len(parts) > MOST_PARTS:
        parts[MOST_PARTS - 1 :] = [f"{parts[MOST_PARTS - 1]}\n{CUT_SHORT}"]
    parts[-1] += link
    allowed = {"parse": [], "users": [mention] if mention else []}
    for number, content in enumerate(parts):
        body = {"content": content, "allowed_mentions": allowed, "flags": SUPPRESS_EMBEDS}
        yield Message(f"{id_}_{number}", seq, what, json.dumps(body).encode())


def mention_of(id_: str, seq: int, waits: Sequence[Awaited]) -> Iterator[Message]:
    """One person's overdue waits."""
    first, words = waits[0], " and ".join(dict.fromkeys(wait.words for wait in waits))
    text = f"<@{first.discord_id}> The table is waiting for {words}."
    return discord_messages(id_, seq, "A mention", text, path=first.path, mention=first.discord_id)


def _split(text: str, room: int) -> list[str]:
    """Parts that fit, broken between lines where they can be."""
    parts: list[str] = []
    for line in (piece for whole in text.split("\n") for piece in _pieces(whole, room)):
        if parts and _length(parts[-1]) + 1 + _length(line) <= room:
            parts[-1] += f"\n{line}"
        elif line:
            parts.append(line)
    return [part.rstrip() for part in parts]


def _pieces(line: str, room: int) -> Iterator[str]:
    """A long line, broken at a space if one is near, and never inside an escape.

    Each later piece begins with an ellipsis, since a `#` or `>` would be markup at a line's start.
    """
    while _length(line) > room:
        end = used = 0
        for token in ESCAPE_OR_CHARACTER.finditer(line):
            if (used := used + _length(token[0])) > room:
                break
            end = token.end()
        end = line.rfind(" ", end // 2, end) + 1 or end
        yield line[:end]
        line = f"…{line[end:]}"
    yield line


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
