"""What must hold across every endpoint."""

import re
from pathlib import Path

from django.db import transaction

from campaigns.api.handlers import CommandHandler
from campaigns.commands.command import COMMANDS
from campaigns.models import Campaign, Event, Member
from campaigns.services.invitations import invite
from characters.models import Character, Entry
from characters.services.characters import describe_character
from sessions.models.scenes import Scene
from tests.htbm.everything import make_everything
from tests.htbm.routes import endpoints, least, row_type

PERMISSIONS = Path(__file__).with_name("permissions.txt")
CALLERS = ("gm", "owner", "other", "spectator", "outsider", "read-only")


def test_every_command_has_an_endpoint():
    operations = (endpoint.operation for endpoint in endpoints())
    assert {o.command.name for o in operations if isinstance(o, CommandHandler)} == set(COMMANDS)


class Requests:
    """Makes the plainest request to an endpoint, about the first player's own things."""

    def __init__(self, world):
        self.world = world
        self.code = invite(world.gm, campaign=world.campaign).code

    def row(self, model, name):
        world = self.world
        if model is Entry:
            kind = {"goal": "goal", "vocation": "vocation"}.get(name, "sfx")
            return Entry.objects.filter(character=world.hunter, kind=kind).earliest("pk")
        rows = model.objects.filter(**{model.campaign_column: world.campaign.pk})
        chosen = {
            Character: lambda: world.hunter,
            Member: lambda: world.owner,
            Scene: lambda: rows.get(state="running"),
            Event: lambda: (
                rows.filter(kind="sheet.changed").last() or rows.filter(author=world.owner).last()
            ),
        }
        return chosen.get(model, lambda: rows.latest("pk"))()

    def arguments(self, endpoint):
        if endpoint.operation is None:
            return {"campaign": self.world.campaign.pk} if "<" in endpoint.route else {}
        signature = endpoint.operation.signature
        schema = signature.model.model_json_schema()
        named = [*schema.get("required", ()), *re.findall(r":(\w+)>", endpoint.route)]
        arguments = {n: least(schema["properties"][n], schema.get("$defs")) for n in named}
        if "entry" in arguments and not row_type(signature.hints["entry"]):
            arguments["entry"] = self.row(Entry, "entry").pk
        if arguments.get("change") == 1:
            arguments["change"] = -1  # A player may spend, but not give.
        for name in arguments:
            if model := row_type(signature.hints[name]):
                arguments[name] = self.row(model, name).pk
        return (
            arguments
            | {n: v for n, v in SPECIAL.items() if n in arguments}
            | ({"code": self.code} if "code" in arguments else {})
        )

    def send(self, caller, endpoint, arguments):
        """The answer. Whatever the request did is rolled back."""
        arguments = dict(arguments)
        path = re.sub(r"<\w+:(\w+)>", lambda found: str(arguments.pop(found[1])), endpoint.route)
        with transaction.atomic():
            if endpoint.method == "GET":
                answer = caller.client.get(f"/api/v1/{path}", arguments)
            else:
                answer = caller.request(
                    endpoint.method, path, arguments.get(endpoint.whole_body, arguments)
                )
            transaction.set_rollback(True)
        return answer


PIXEL = "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
SPECIAL = {
    "picture": PIXEL,
    "file": {"format": "htbm-character", "version": 1, "name": "Mara"},
    "key": "noor-haddad",
}


def verdict(answer):
    """A rule's refusal, or bad input, comes only after the caller has been let in."""
    assert answer.status_code < 500
    return str(answer.status_code) if answer.status_code in (401, 403, 404) else "yes"


def test_who_may_call_what(everything, api, outsider):
    requests, world = Requests(everything), everything
    seats = (world.gm, world.owner, world.other_player, world.spectator, outsider)
    callers = [*map(api, seats), api(world.gm, read_only=True)]
    lines = ["".join(f"{name:10}" for name in CALLERS) + "endpoint"]
    for endpoint in sorted(endpoints(), key=lambda each: (each.route, each.method)):
        arguments = requests.arguments(endpoint)
        verdicts = [verdict(requests.send(caller, endpoint, arguments)) for caller in callers]
        lines.append("".join(f"{each:10}" for each in verdicts) + str(endpoint))
    assert lines == PERMISSIONS.read_text().splitlines()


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
