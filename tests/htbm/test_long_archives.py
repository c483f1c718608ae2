"""A long import or export holds nobody up, and an import is still all or nothing."""

import json
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

from campaigns.models import Campaign, Event
from dice.refusals import Invalid
from htbm.archive import reading, staging, writing
from htbm.archive.reading import import_campaign
from htbm.archive.sections import sections
from htbm.archive.writing import archive_of
from sessions.models.notes import Note
from sessions.services.notes import write_note

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "campaign-v1.json"


def elsewhere(task):
    """Run a task on a connection of its own. It fails if the caller's holds it up."""

    def run():
        try:
            return task()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()


def row_counts():
    return [Campaign.objects.count(), *(section.model.objects.count() for section in sections())]


@pytest.fixture
def midway(monkeypatch):
    """`midway(module, name, task)` runs the task elsewhere at the first call for an event."""

    def arrange(module, name, task):
        original, pending = getattr(module, name), [task]

        def interrupted(section, *arguments):
            if section.key == "events" and pending:
                elsewhere(pending.pop())
            return original(section, *arguments)

        monkeypatch.setattr(module, name, interrupted)

    return arrange


@pytest.fixture
def tangled(monkeypatch):
    """An archive whose sheet entries come before their parents, in batches smaller than a sheet."""
    monkeypatch.setattr(staging, "BATCH", 20)
    document = json.loads(VERSION_1.read_bytes())
    document["sheet_entries"].reverse()
    return document


def test_a_key_that_can_point_ahead_can_be_null_meanwhile():
    keys = [key for section in sections() for key in section.keys_pointing_ahead]
    assert [str(key) for key in keys if not key.null] == [], "List its target's model earlier."


@pytest.mark.django_db(transaction=True)
class TestWithRealCommits:
    def test_others_play_during_an_import_and_see_none_of_it(self, gm, outsider, midway, tangled):
        def play():
            write_note(gm, campaign=gm.campaign, title="Meanwhile")
            staging.discard_abandoned_imports()  # It must leave a running import alone.
            assert outsider.user.seats.count() == 1

        midway(reading, "renumbered", play)
        copy = import_campaign(outsider.user, json.dumps(tangled).encode()).campaign

        assert Note.objects.get(campaign=gm.campaign).title == "Meanwhile"
        exported = json.loads(archive_of(copy))
        names = {entry["id"]: entry["name"] for entry in tangled["sheet_entries"]}
        new_names = {entry["id"]: entry["name"] for entry in exported["sheet_entries"]}
        assert [new_names.get(entry["parent"]) for entry in exported["sheet_entries"]] == [
            names.get(entry["parent"]) for entry in tangled["sheet_entries"]
        ]

    def test_an_import_that_fails_its_last_check_leaves_nothing(self, outsider, tangled):
        tangled["events"][0]["undoes"] = len(tangled["events"]) - 1
        before = row_counts()
        with pytest.raises(Invalid, match="does not match"):
            import_campaign(outsider.user, json.dumps(tangled).encode())
        assert row_counts() == before

    def test_twin_uploads_with_one_key_make_one_campaign(self, api, outsider, midway):
        caller, answers = api(outsider), []

        def upload():
            sent = caller.post("campaigns/import/", VERSION_1.read_bytes(), Idempotency_Key="k")
            answers.append(sent.json()["id"])

        midway(reading, "renumbered", upload)
        upload()
        upload()
        assert answers == [Campaign.objects.get(name="The Drowned Quarter").pk] * 3

    def test_an_export_is_of_one_moment_while_others_play(self, gm, outsider, midway):
        write_note(gm, campaign=gm.campaign, title="Before")
        before = archive_of(gm.campaign)
        # PostgreSQL holds back the exported campaign's own commands.
        writer = gm if connection.vendor == "sqlite" else outsider
        midway(writing, "_lines", lambda: write_note(writer, campaign=writer.campaign, title="In"))
        assert archive_of(gm.campaign) == before
        assert Event.objects.count() == 2


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_ARCHIVE"])
def test_an_export_past_a_limit_says_how_to_import_it(
    gm, api, client_of, monkeypatch, tmp_path, limit
):
    def said(file):
        path, printed = f"campaigns/{gm.campaign_id}/export/", StringIO()
        call_command("export_campaign", gm.campaign_id, tmp_path / file, stdout=printed)
        places = [
            api(gm).get(path).get("Archive-Warning", ""),
            client_of(gm).get(f"/{path}")["Content-Disposition"],
            printed.getvalue(),
        ]
        return ["too large" in text and "htbm import_campaign" in text for text in places]

    assert said("small") == [False] * 3
    monkeypatch.setattr(writing, limit, 0)
    assert said("large") == [True] * 3


def test_the_command_line_takes_more_rows_than_an_upload(api, outsider, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ROWS", 10)
    refusal = api(outsider).post("campaigns/import/", VERSION_1.read_bytes())
    assert refusal.status_code == 413
    assert "htbm import_campaign" in refusal.json()["message"]
    call_command("import_campaign", VERSION_1, gm=outsider.user.username)
    assert outsider.user.seats.count() == 2
