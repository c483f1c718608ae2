import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from django.conf import settings

from htbm.reference import TOPICS, tables


@pytest.fixture
def topics(client):
    page = client.get("/rules/").text
    return dict(re.findall(r'<section class="topic" id="(.+?)">(.*?)</section>', page, re.DOTALL))


def test_the_contents_lists_each_topic_and_each_names_its_origins(topics):
    assert list(topics) == list(TOPICS)
    assert [anchor for anchor, text in topics.items() if 'class="origin ' not in text] == []


def test_every_link_to_a_rule_finds_it(topics):
    templates = (settings.ASSET_DIR / "templates").rglob("*.html")
    linked = {
        anchor
        for template in templates
        for anchor in re.findall(r"""url ['"]rules['"] %}#([\w-]+)""", template.read_text("utf-8"))
    }
    linked |= set(re.findall(r'href="#([\w-]+)"', "".join(topics.values())))

    assert "escrow" in linked
    assert linked <= set(TOPICS)


def test_tables_come_from_the_rules(topics):
    assert dict(tables()["stress_recovery"])[8] == [6, 6, None, None, None]
    assert dict(tables()["trauma_recovery"])[8] == [6, 6, 4, 4, 4]
    assert re.search(r"Competent.*?25 to 49", topics["tiers"], re.DOTALL)
    assert "Each point more costs 3 Advances" in " ".join(topics["advances"].split())


def test_the_map_of_the_rules_names_modules_that_exist():
    page = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    modules = set(re.findall(r"`(\w+(?:\.\w+)+)`", page))

    assert "dice.rules.ladder" in modules
    assert [module for module in modules if not find_spec(module)] == []


def test_the_card_prints_on_one_sheet(open_page):
    page = open_page(None, "/rules/card/")

    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
