"""In order, at least once, whatever the receiver does."""

import pytest
import standardwebhooks

from benchmarks.rig.receiver import Answer
from campaigns.models import Event, Receipt, Webhook
from campaigns.services.campaigns import change_settings
from campaigns.services.webhooks import remove_webhook, send_test_message
from campaigns.webhooks import outbox, sending
from campaigns.webhooks.outcomes import Disposition, SendOutcome
from characters.services.characters import describe_character
from sessions.queries.waiting.everywhere import waits_on
from sessions.services.doom import roll_doom
from tests.webhooks.conftest import TOKEN, deliver


@pytest.fixture
def rename(gm, campaign):
    """Makes a public event for each name."""
    return lambda *names: [change_settings(gm, campaign=campaign, name=name) for name in names]


def names_in(requests):
    return [each.json["text"].split()[-1].rstrip(".") for each in requests]


def latest():
    return Webhook.objects.get().deliveries[0]


def test_json_is_each_event_as_a_spectator_gets_it_signed(
    api, campaign, gm, spectator, receiver, villain, play, ada, ghoul
):
    body = {"url": f"{receiver.url}/{TOKEN}", "format": "json"}
    added = api(gm).post(f"campaigns/{campaign.pk}/webhooks/", body).json()
    start = Event.objects.latest("seq").seq
    describe_character(gm, character=villain, name="Mother Wax")
    play.hit(ada, ghoul)
    deliver()
    verify = standardwebhooks.Webhook(added["secret"]).verify
    public = api(spectator).get(f"campaigns/{campaign.pk}/events/?after={start}").json()["results"]
    assert len(public) == 3
    assert [verify(each.body, each.headers) for each in receiver.requests] == public


def test_the_address_and_the_secret_cannot_be_read_again(
    api, client_of, campaign, gm, receiver, caplog
):
    caplog.set_level("DEBUG")
    path, body = f"campaigns/{campaign.pk}/", {"url": f"{receiver.url}/{TOKEN}", "format": "json"}
    caller, key = api(gm), {"Idempotency-Key": "once"}
    first, again = (caller.post(f"{path}webhooks/", body, **key).json() for _ in range(2))
    assert (again["id"], again["secret"]) == (first["id"], None)
    receiver.script.append(Answer(404, body={"message": f"No such path: /{TOKEN}"}))
    caller.post(f"webhooks/{first['id']}/test/")
    deliver()
    readable = [caller.get(path + part).text for part in ("webhooks/", "events/", "export/")]
    readable += [client_of(gm).get(f"/{path}webhooks/").text, caplog.text]
    readable += [str(list(model.objects.values())) for model in (Event, Receipt)]
    assert not any(TOKEN in text or first["secret"] in text for text in readable)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (Answer(500), "error (500)"),
        (Answer(404), "error (404)"),
        (Answer(None), "connection broke"),
        (Answer(None, hangs=True), "No answer came"),
        (Answer(307, {"Location": "/elsewhere"}), "not followed"),
    ],
)
def test_a_failure_holds_back_the_rest_and_is_retried_under_its_id(
    connect, receiver, rename, later, monkeypatch, answer, why
):
    connect("json")
    rename("A", "B")
    receiver.script.append(answer)
    with monkeypatch.context() as patch:
        patch.setattr(sending, "TIMEOUT_SECONDS", 0.5 if answer.hangs else 15)
        deliver()
    assert why in latest().failure
    later(seconds=2)
    deliver()
    assert names_in(receiver.requests) == ["A", "A", "B"]
    failed, retried, following = (each.headers["webhook-id"] for each in receiver.requests)
    assert failed == retried != following


def test_an_hours_outage_loses_nothing(connect, receiver, rename, later):
    connect("json")
    receiver.script.extend([Answer(503)] * 6)
    for name in "ABCDEF":
        rename(name)
        deliver()
        later(minutes=12)
    later(seconds=30)
    deliver()
    assert names_in(receiver.accepted) == list("ABCDEF")


def test_discords_rate_limit_is_never_hit(connect, receiver, gm, session, faces):
    connect()
    receiver.bucket = 2
    for _ in range(3):
        faces(2, 3)
        roll_doom(gm, session=session)
    deliver()
    assert Webhook.objects.get().retry_at > latest().at
    assert {each.status for each in receiver.requests} == {200}


def test_a_pause_that_is_asked_for_is_kept(connect, receiver, gm, later):
    receiver.script.append(Answer(429, {"Retry-After": "65"}, {"retry_after": 64.57}))
    send_test_message(gm, webhook=connect())
    for seconds, statuses in ((0, [429]), (50, [429]), (16, [429, 200])):
        later(seconds=seconds)
        deliver()
        assert [each.status for each in receiver.requests] == statuses


def test_a_message_that_discord_refuses_does_not_block_the_next(connect, receiver, gm):
    webhook = connect()
    receiver.script.append(Answer(400, body={"code": 220001}))
    send_test_message(gm, webhook=webhook)
    deliver()
    assert "forum channel" in latest().failure
    send_test_message(gm, webhook=webhook)
    deliver()
    assert [each.status for each in receiver.requests] == [400, 200]


def test_a_dead_address_is_switched_off_and_the_gm_is_told(
    connect, receiver, gm, player, later, last_line
):
    webhook = connect()
    receiver.script.append(Answer(404, body={"message": "Unknown Webhook", "code": 10015}))
    send_test_message(gm, webhook=webhook)
    deliver()
    later(hours=1)
    deliver()
    assert len(receiver.requests) == 1
    assert last_line() == "A webhook is switched off. The address was deleted, or is wrong (404)."
    assert [len(waits_on(each)) for each in (gm, player)] == [1, 0]

    send_test_message(gm, webhook=webhook)
    deliver()
    assert (len(receiver.accepted), waits_on(gm)) == (1, ())


def test_days_of_failure_switch_it_off_and_json_then_catches_up(
    connect, receiver, rename, gm, later
):
    webhook = connect("json")
    receiver.script.extend([Answer(500)] * 2)
    rename("A")
    deliver()
    later(days=4)
    deliver()
    assert Webhook.objects.get().off_because.startswith("It failed for 3 days.")
    send_test_message(gm, webhook=webhook)
    deliver()
    assert names_in(receiver.accepted) == ["A", "webhook"]


def test_one_worker_has_a_webhook_until_its_lease_ends(connect, receiver, rename, later):
    connect("json")
    rename("A", "B")
    [as_one_read_it], [as_another_read_it] = outbox.due(10), outbox.due(10)
    stalled = outbox.take(as_one_read_it)
    assert outbox.take(as_another_read_it) is None
    assert outbox.due(10) == []
    later(seconds=21)
    deliver()
    assert not outbox.record(stalled, SendOutcome(Disposition.DELIVERED))
    deliver()
    assert names_in(receiver.requests) == ["A", "B"]


def test_removing_a_webhook_stops_a_batch_under_way(connect, rename, gm):
    webhook = connect("json")
    rename("A", "B")
    batch = outbox.take(*outbox.due(10))
    remove_webhook(gm, webhook=webhook)
    assert not outbox.record(batch, SendOutcome(Disposition.DELIVERED))


def test_a_webhook_adds_no_query_to_a_tap(connect, rename, django_assert_max_num_queries):
    with django_assert_max_num_queries(100) as without:
        rename("A")
    count = len(without)
    connect()
    with django_assert_max_num_queries(count):
        rename("B")
