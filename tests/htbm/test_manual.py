"""What docs/api.md tells a stranger to run."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from campaigns.services.campaigns import change_settings
from campaigns.services.members import remove_member
from sessions.models.plot_points import purses
from tests.browser import need

ROOT = Path(__file__).parents[2]


def test_the_walk_through_ends_in_a_closed_resolution(site, api, gm):
    need(os.name == "posix" and shutil.which("curl"), "bash and curl")
    (script,) = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    environment = os.environ | {"SITE": site, "TOKEN": api(gm).token}
    card = json.loads(
        subprocess.check_output(["bash", "-euo", "pipefail", "-c", script], env=environment)
    )
    assert card["status"] == "closed"
    assert None not in (card["action"]["total"], card["reactions"][0]["total"])
    assert purses(card["session"])[card["action"]["character"]].spendable == 2


def test_the_example_client_prints_chat_lines_until_it_is_shut_out(site, api, campaign, gm, player):
    change_settings(gm, campaign=campaign, name="High Tide")
    command = [sys.executable, ROOT / "examples/follow_table.py", site, str(campaign.pk), "0"]
    environment = os.environ | {"HTBM_TOKEN": api(player).token}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as client:
        first = client.stdout.readline()
        remove_member(gm, member=player)
        rest = client.communicate(timeout=30)
    assert first == "<Gwen> The campaign is now called High Tide.\n"
    assert rest == ("", "There is no such campaign.\n")
