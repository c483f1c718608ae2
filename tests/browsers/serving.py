"""Serves the site as an older browser would understand it.

A feature is removed by misspelling its name in every page, stylesheet, script and stream. The
browser then knows no such attribute, selector, function or method, just as an old one would not.
"""

import re
from urllib.parse import urlsplit

CURRENT, OLDEST = "http://table.test", "http://oldest.table.test"

# What Safari 16.4 or Chrome 110 lacks, of all that our files and htmx mention.
NEWER_FEATURES = re.compile(
    rb"[pP]opover|checkVisibility|moveBefore|parseHTMLUnsafe|startViewTransition"
    rb"|(?<=window\.)navigation|light-dark\(|color-mix\(|oklch\(|field-sizing|position-area"
    rb"|position-try|text-wrap|scrollbar-(?:color|width)|align-content|::backdrop|(?<!-)mask:"
)
# Put before the first script of each page, so that a test hears of an error while the page loads.
NOTE_ERRORS = b"""
window.errors = [];
addEventListener("error", (event) => errors.push(`${event.message} in ${event.filename}`));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


def without_newer_features(text):
    """`showPopover` becomes `showPopxver`, and `mask:` becomes `masx:`."""
    return NEWER_FEATURES.sub(lambda found: found[0][:3] + b"x" + found[0][4:], text)


def as_proxy(app):
    """Wrap the ASGI application, so that it answers for CURRENT and OLDEST."""

    async def serve(scope, receive, send):
        headers = dict(scope["headers"])
        headers.pop(b"accept-encoding", None)
        is_oldest = headers[b"host"].decode() == urlsplit(OLDEST).netloc
        is_text = is_stream = False
        body = b""

        async def rewrite(message):
            nonlocal is_text, is_stream, body
            if message["type"] == "http.response.start":
                sent = [(name.lower(), value) for name, value in message["headers"]]
                kind = dict(sent).get(b"content-type", b"")
                is_text, is_stream = kind.startswith(b"text/"), b"event-stream" in kind
                if message["status"] == 200 and scope["path"].endswith("/js/theme.js"):
                    body = NOTE_ERRORS
                kept = [header for header in sent if header[0] != b"content-length"]
                await send(message | {"headers": kept})
                return
            body += message.get("body", b"")
            # A file is sent whole, since a chunk could end in the middle of a name.
            if is_stream or not message.get("more_body"):
                whole, body = body, b""
                whole = without_newer_features(whole) if is_oldest and is_text else whole
                await send(message | {"body": whole})

        await app(scope | {"headers": list(headers.items())}, receive, rewrite)

    return serve
