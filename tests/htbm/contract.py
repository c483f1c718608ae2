"""Outside tools against the running server. They are slow, so `make contract` runs them."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from campaigns.api.access import CallerThrottle
from tests.htbm.routes import endpoints
from tests.htbm.test_endpoints import Requests

BIN = Path(sys.executable).parent
CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)
# These end what the others need, so they are fuzzed last.
ENDINGS = (
    "^(delete|remove|revoke|end|close|cancel|retire|replace|park|launch|open_scene|"
    "change_role|undo)"
)


@pytest.mark.parametrize(
    "selection", ["--exclude-operation-id-regex", "--include-operation-id-regex"]
)
def test_no_request_fails_the_server_or_leaves_the_schema(
    site, everything, api, tmp_path, monkeypatch, selection
):
    monkeypatch.setitem(CallerThrottle.THROTTLE_RATES, "token", None)
    monkeypatch.setitem(CallerThrottle.THROTTLE_RATES, "anon", None)
    everything.gm.user.may_run_campaigns = True
    everything.gm.user.save()
    (tmp_path / "schemathesis.toml").write_text(real_ids(Requests(everything)))
    command = [
        *(BIN / "schemathesis", "run", f"{site}/api/v1/schema/", selection, ENDINGS),
        *("--header", f"Authorization: Bearer {api(everything.gm).token}", "--checks", CHECKS),
        *("--seed", "7", "--max-examples", "10", "--phases", "examples,fuzzing"),
        *("--exclude-operation-id", "stream_events", "--generation-database", "none"),
        *("--suppress-health-check", "all", "--continue-on-failure", "--no-shrink"),
    ]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-20_000:] + result.stderr
    print(result.stdout[-1500:])


def real_ids(requests):
    """Random ids would only ever find 404s."""
    lines = []
    for endpoint in endpoints():
        ids = {n: v for n, v in requests.arguments(endpoint).items() if f":{n}>" in endpoint.route}
        parameters = ", ".join(f'"path.{name}" = {value!r}' for name, value in ids.items())
        method, path = str(endpoint).split()
        lines += ["[[operations]]", f'include-name = "{method} /api/v1/{path}"']
        lines += [f"parameters = {{ {parameters} }}"]
    return "\n".join(lines)


def test_a_generated_client_plays_a_resolution(site, gm, api, tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    command = [
        *(BIN / "openapi-python-client", "generate", "--url", f"{site}/api/v1/schema/"),
        *("--meta", "none", "--output-path", "generated", "--config", "config.yaml"),
        "--fail-on-warning",
    ]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr[-5000:]
    monkeypatch.syspath_prepend(tmp_path)
    client = importlib.import_module("generated").AuthenticatedClient(site, token=api(gm).token)
    models = importlib.import_module("generated.models")

    def call(operation, *ids, body=None):
        function = importlib.import_module(f"generated.api.{operation}").sync
        return function(*ids, client=client, **({"body": body} if body else {}))

    campaign = gm.campaign_id
    hunter = call(
        "campaigns.create_character", campaign, body=models.CreateCharacterRequest("Mara")
    )
    session = call("campaigns.start_session", campaign)
    pool = {"actor": hunter.id, "traits": [{"group": "aptitude", "name": "smarts"}]}
    body = models.OpenResolutionRequest.from_dict(pool)
    card = call("sessions.open_resolution", session.id, body=body)
    assert [die.size for die in card.action.dice] == [4, 4]
    call("resolutions.lock_total", card.id)
    call("resolutions.form_reaction", card.id)
    card = call("resolutions.lock_total", card.id, body=models.LockTotalRequest(seat=1))
    assert call("resolutions.close_resolution", card.id).status == "closed"
    newest = call("campaigns.list_events", campaign).results[0]
    assert (newest.kind, newest.payload.kind) == ("resolution.closed", "resolution.closed")
