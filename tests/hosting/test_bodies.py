"""A request is acted on whole or not at all, and a slow client holds no thread."""

import asyncio
import json
import socket
from contextlib import ExitStack, closing
from http.client import HTTPResponse

import httpx
import pytest

from campaigns.models import Campaign
from htbm import asgi, bodies
from tests.browser import wait_until
from tests.hosting.conftest import in_own_loop

DISCONNECT = {"type": "http.disconnect"}
CHUNKED = {"transfer-encoding": "chunked"}
LARGE = bytes(range(256)) * (bodies.MAX_IN_MEMORY // 100)


def part(body, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


async def post(middleware, messages, headers, path="/"):
    """Returns what was sent back. The client falls silent after its last message."""
    incoming, sent = asyncio.Queue(), []
    for message in messages:
        incoming.put_nowait(message)

    async def send(message):
        sent.append(message)

    encoded = [(name.encode(), str(value).encode()) for name, value in headers.items()]
    await middleware({"type": "http", "path": path, "headers": encoded}, incoming.get, send)
    return sent


@pytest.fixture
def passed_on():
    """The stated length and the body of each request that got through."""
    return []


@pytest.fixture
def middleware(passed_on):
    async def application(scope, receive, send):
        body, more = b"", True
        while more:
            message = await receive()
            body, more = body + message["body"], message["more_body"]
        passed_on.append((int(dict(scope["headers"])[b"content-length"]), body))

    made = bodies.WholeBodies(application)
    yield made
    assert not made.bodies


@pytest.mark.parametrize("body", [b"small", LARGE], ids=["in memory", "on disk"])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_whole_body_is_passed_on_with_its_length(middleware, passed_on, body, chunked):
    headers = CHUNKED if chunked else {"content-length": len(body)}
    in_own_loop(post(middleware, [part(body[:3]), part(body[3:], more=False)], headers))
    assert passed_on == [(len(body), body)]


@pytest.mark.parametrize("received", [[], [part(b"note=a fif")]], ids=["nothing", "some"])
@pytest.mark.parametrize("headers", [{"content-length": 50}, CHUNKED])
def test_a_cut_body_is_dropped(middleware, passed_on, received, headers):
    assert in_own_loop(post(middleware, [*received, DISCONNECT], headers)) == passed_on == []


def test_a_stalled_body_times_out(middleware, passed_on, monkeypatch):
    monkeypatch.setattr(bodies, "IDLE_SECONDS", 0)
    start, answer = in_own_loop(post(middleware, [part(b"a")], {"content-length": 2}))
    assert (start["status"], json.loads(answer["body"])["code"], passed_on) == (408, "timeout", [])
    assert (b"connection", b"close") in start["headers"]


@pytest.mark.parametrize(
    ("path", "headers", "messages", "limit"),
    [
        ("/", {"content-length": bodies.MAX_UPLOAD + 1}, [], "16 MB"),
        ("/campaigns/import/", {"content-length": bodies.MAX_ARCHIVE + 1}, [], "128 MB"),
        ("/", CHUNKED, [part(LARGE)] * 30, "16 MB"),
    ],
)
def test_a_body_past_its_limit_is_refused(middleware, passed_on, path, headers, messages, limit):
    start, answer = in_own_loop(post(middleware, messages, headers, path))
    assert (start["status"], passed_on) == (413, [])
    assert json.loads(answer["body"])["message"].startswith(f"This request can be at most {limit}.")
    assert (b"htbm import_campaign" in answer["body"]) == (path == "/campaigns/import/")


def test_uploads_share_a_limit_that_spares_taps(middleware, passed_on, monkeypatch):
    async def while_another_is_arriving():
        stalled = asyncio.create_task(post(middleware, [part(LARGE)], CHUNKED))
        await asyncio.sleep(0)
        answers = [await post(middleware, [part(b, more=False)], CHUNKED) for b in (LARGE, b"tap")]
        stalled.cancel()
        return answers

    monkeypatch.setattr(bodies, "MAX_ON_DISK", len(LARGE))
    [start, _], _ = in_own_loop(while_another_is_arriving())
    assert (start["status"], passed_on) == (429, [(3, b"tap")])


def test_only_a_large_body_needs_the_disk(middleware, passed_on, settings, tmp_path, caplog):
    settings.DATA_DIR = tmp_path / "gone"
    in_own_loop(post(middleware, [part(b"tap", more=False)], CHUNKED))
    start, _ = in_own_loop(post(middleware, [part(LARGE, more=False)], CHUNKED))
    assert (start["status"], passed_on) == (507, [(3, b"tap")])
    assert "Cannot store an upload" in caplog.text


@pytest.fixture
def begin_post(site, api, gm):
    """Opens a connection to the real server, and sends the start of a request for a campaign."""
    token = api(gm).token
    with ExitStack() as stack:

        def begin(rest):
            line = stack.enter_context(
                socket.create_connection(("127.0.0.1", httpx.URL(site).port))
            )
            head = f"POST /api/v1/campaigns/ HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}"
            line.sendall(f"{head}\r\nContent-Type: application/json\r\n{rest}".encode())
            return line

        yield begin


def status_from(line):
    with closing(HTTPResponse(line)) as response:
        response.begin()
        return response.status


def test_stalled_uploads_hold_no_thread_and_only_a_finished_one_acts(begin_post, site, server):
    # What has arrived of each body is valid JSON by itself.
    lines = [begin_post('Content-Length: 14\r\n\r\n{"name": "A"}') for _ in range(20)]
    wait_until(lambda: len(server.server_state.tasks) == 20)
    assert httpx.get(f"{site}/healthz", timeout=20).is_success

    finished = lines.pop()
    for line in lines:
        line.close()
    finished.sendall(b" ")
    assert status_from(finished) == 200
    wait_until(lambda: not server.server_state.tasks)
    assert Campaign.objects.filter(name="A").count() == 1


@pytest.mark.parametrize(
    "rest",
    ["Content-Length: 2\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n"],
    ids=["stated", "chunked"],
)
def test_a_body_that_the_server_skips_is_not_taken_for_an_empty_one(begin_post, rest):
    line = begin_post(f"Connection: Upgrade\r\nUpgrade: h2c\r\n{rest}")
    with closing(HTTPResponse(line)) as response:
        response.begin()
        assert "without an Upgrade header" in json.load(response)["message"]


def test_a_client_that_does_not_read_its_answer_holds_no_thread(server, monkeypatch):
    def long_answer(environ, start_response):
        start_response("200 OK", [])
        yield from [b"chunk"] * 100
        written.append(True)

    async def never_read(message):
        await asyncio.Future()

    async def request():
        scope = {"type": "http", "method": "GET", "path": "/", "http_version": "1.1"}
        answering = asyncio.create_task(
            application(scope | {"headers": [], "query_string": b""}, None, never_read)
        )
        await asyncio.to_thread(wait_until, lambda: written)
        answering.cancel()

    written = []
    monkeypatch.setattr(asgi, "get_wsgi_application", lambda: long_answer)
    application = asgi.application()
    in_own_loop(request())
    assert written == [True]
