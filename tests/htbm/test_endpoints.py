"""What must hold across every endpoint."""

from pathlib import Path

from campaigns.api.handlers import CommandHandler
from campaigns.commands.command import COMMANDS
from campaigns.models import Campaign
from characters.models import Character
from characters.services.characters import describe_character
from tests.htbm.everything import make_everything
from tests.htbm.plain_requests import Requests
from tests.htbm.routes import endpoints, row_type

PERMISSIONS = Path(__file__).with_name("permissions.txt")
CALLERS = ("gm", "owner", "other", "spectator", "outsider", "read-only")


def test_every_command_has_an_endpoint():
    operations = (endpoint.operation for endpoint in endpoints())
    routed = {o.command.name for o in operations if isinstance(o, CommandHandler)}
    assert routed == set(COMMANDS), "Add a route(...) for the command to its app's `api`."


def verdict(answer):
    """A rule's refusal, or bad input, comes only after the caller has been let in."""
    assert answer.status_code < 500
    return str(answer.status_code) if answer.status_code in (401, 403, 404) else "yes"


def test_who_may_call_what(everything, api, outsider):
    requests, world = Requests(everything), everything
    members = (world.gm, world.owner, world.other_player, world.spectator, outsider)
    callers = [*map(api, members), api(world.gm, read_only=True)]
    lines = ["".join(f"{name:10}" for name in CALLERS) + "endpoint"]
    for endpoint in sorted(endpoints(), key=lambda each: (each.route, each.method)):
        arguments = requests.arguments(endpoint)
        verdicts = [verdict(requests.send(caller, endpoint, arguments)) for caller in callers]
        lines.append("".join(f"{each:10}" for each in verdicts) + str(endpoint))
    recorded = PERMISSIONS.read_text().splitlines()
    new = "\n".join(line for line in lines if line not in recorded)
    advice = f"If you meant these callers, put this in {PERMISSIONS}, in order of route:\n{new}"
    assert lines == recorded, advice


def test_a_secret_gets_the_same_404_as_something_that_never_was(everything, api):
    requests, player = Requests(everything), api(everything.owner)
    hidden = Character.objects.filter(reveal="hidden").earliest("pk").pk
    for endpoint in endpoints():
        if endpoint.route.startswith("characters/<"):
            plain = requests.arguments(endpoint)
            secret, missing = (
                requests.send(player, endpoint, plain | {"character": pk}) for pk in (hidden, 10**9)
            )
            assert (secret.status_code, secret.json()) == (404, missing.json()), str(endpoint)


def test_a_page_of_the_log_is_full_however_many_secrets_it_passes(everything, api):
    hidden = Character.objects.filter(reveal="hidden").earliest("pk")
    for number in range(40):
        describe_character(everything.gm, character=hidden, name=f"Secret {number}")
    page = api(everything.owner).get(f"campaigns/{everything.campaign.pk}/events/?limit=2").json()
    assert len(page["results"]) == 2
    assert page["next"].endswith(f"?before={page['results'][1]['seq']}&limit=2")


def test_hostile_values_are_refused_by_name_in_every_field(everything, api):
    """A NUL, a huge integer and a wrong type are wrong anywhere; so is another campaign's id."""
    requests, gm = Requests(everything), api(everything.gm)
    Campaign.objects.update(is_demo=False)
    abroad = Requests(make_everything())
    for endpoint in endpoints():
        if endpoint.operation is None or endpoint.method == "GET" or endpoint.whole_body:
            continue
        plain, signature = requests.arguments(endpoint), endpoint.operation.signature
        for name in [*signature.parameters, "surplus"]:
            if f":{name}>" in endpoint.route:
                continue
            values = ["a\0", 10**30, [["a\0"]]]
            if model := row_type(signature.hints.get(name)):
                values.append(abroad.row(model, name).pk)
            for value in values:
                answer = requests.send(gm, endpoint, plain | {name: value})
                assert answer.status_code in (400, 404), (str(endpoint), name, value)
                assert answer.json()["field"].startswith(name), (str(endpoint), name, answer.json())
