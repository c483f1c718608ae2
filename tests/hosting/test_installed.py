"""Away from the checkout, the site has its styles, its content and a working table.

This unpacks a wheel, which needs no network. `.ci/installed` runs it on real installations.
"""

import os
import re
import zipfile
from html import unescape

import httpx
import pytest
from hatchling.builders.wheel import WheelBuilder

from benchmarks.rig.processes import ROOT
from benchmarks.rig.site import Site
from tests.hosting.conftest import with_a_gm
from tests.hosting.play import Game


@pytest.fixture
def installed(tmp_path):
    site = Site(tmp_path)
    site.cwd = tmp_path
    if command := os.environ.get("HTBM_INSTALLED"):
        site.command = [command]
    else:
        [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
        zipfile.ZipFile(wheel).extractall(tmp_path)  # `python -m` looks here first.
    return site


def test_an_installed_site_serves_styled_pages_and_a_live_table(installed):
    with (
        installed.serving("--demo-if-new") as server,
        httpx.Client(base_url=server.url, timeout=60) as gm,
    ):
        said = server.log.read_text()
        assert "Make your account: " in said
        door = re.search(r"as a GM: (\S+)", said)[1]
        gm.headers["X-CSRFToken"] = gm.get(door).cookies["csrftoken"]
        table = gm.post(door).headers["Location"]
        assert table.endswith("/table/")

        for path in table, "/rules/":
            page = gm.get(path).raise_for_status().text
            files = re.findall(r'(?:href|src)="(/static/[^"#]+)', page)
            assert "/static/css/theme.css" in files
            assert {gm.get(file).status_code for file in set(files)} == {200}
            if stream := re.search(r'id="stream" data-url="(.+?)"', page):
                with gm.stream("GET", unescape(stream[1])) as live:
                    assert any("hx-partial" in line for line in live.iter_lines())

        game = Game(server.url, with_a_gm(installed).token)
        game.reward()
        assert game.audit() == 1
