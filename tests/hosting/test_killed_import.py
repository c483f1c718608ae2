"""An import whose process dies half way leaves nothing, on either database."""

from pathlib import Path

import httpx

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "campaign-v1.json"
# Ends the process with no clean-up, as a kill does, once every row is written.
DIE_BEFORE_THE_CHECKS = f"""
import os
from django.core.management import call_command
from htbm.archive import reading
reading.check_campaign = lambda *arguments: os._exit(9)
call_command("import_campaign", {str(VERSION_1)!r}, gm="gwen")
"""


def test_the_next_start_deletes_what_a_killed_import_left(any_site):
    assert any_site.run("shell", "--command", DIE_BEFORE_THE_CHECKS).returncode == 9
    with any_site.serving() as server:
        headers = {"Authorization": f"Bearer {any_site.token}"}
        listed = httpx.get(f"{server.url}/api/v1/campaigns/", headers=headers, trust_env=False)
        assert listed.json()["results"] == []
    left = any_site.run("dumpdata", "campaigns.Campaign", "campaigns.Event", "characters", "play")
    assert left.stdout.strip() == "[]"
