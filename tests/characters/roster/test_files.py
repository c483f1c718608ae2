import json
from base64 import b64decode
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from markdown_it import MarkdownIt

from characters.models import Character
from characters.models.entries import sheet_of
from characters.rules.markdown import as_markdown
from characters.rules.sheet import AbilitySet, Sfx, Sheet
from characters.rules.tiers import Kind
from tests.stored.documents import without_additions

VERSION_1 = (Path(__file__).parents[2] / "fixtures" / "character-v1.json").read_bytes()


def altered(**changes):
    return json.dumps(json.loads(VERSION_1) | changes).encode()


@pytest.fixture
def upload(client_of, campaign):
    def upload_(member, content):
        data = {"file": SimpleUploadedFile("ilse.json", content)}
        path = f"/campaigns/{campaign.pk}/characters/import/"
        return client_of(member).post(path, data, headers={"HX-Request": "true"})

    return upload_


@pytest.mark.parametrize(
    "saved",
    [
        VERSION_1,
        b"\xef\xbb\xbf" + VERSION_1.replace(b"\n", b"\r\n"),
        VERSION_1.decode().encode("utf-16"),
    ],
    ids=["as exported", "by Notepad", "by PowerShell"],
)
def test_a_version_1_file_opens(upload, player, saved):
    response = upload(player, saved)
    made = Character.objects.get()
    assert response["HX-Redirect"] == made.get_absolute_url()
    assert (made.name, made.owner, made.tier, made.notes) == (
        "Ilse Østergaard",
        player,
        6,
        "She has not told the others about the bite.",
    )
    sheet = sheet_of(made)
    assert sheet.distinctions[1] == "ابنة حارس المقبرة"
    assert sheet.vocations[0].exploits[0].name == "Knows Every Plot"
    assert sheet.ability_sets[0].sfx[0].operations[0].phrase == "add a d8"
    assert sheet.milestone_sets[0].goals[0].reward == "A Plot Point"
    assert made.portrait


def test_import_then_export_gives_the_same_file(upload, client_of, player):
    upload(player, VERSION_1)
    response = client_of(player).get(f"/characters/{Character.objects.get().pk}/file/")
    exported, original = response.json(), json.loads(VERSION_1)
    assert b64decode(exported.pop("portrait"))[8:12] == b64decode(original.pop("portrait"))[8:12]
    assert without_additions(exported, original) == original
    assert "ilse-%C3%B8stergaard.json" in response["Content-Disposition"]


def test_a_monster_moves_between_campaigns_by_the_api(api, gm, outsider, landlord):
    file = api(gm).get(f"characters/{landlord.pk}/export/").json()
    made = api(outsider).post(f"campaigns/{outsider.campaign_id}/characters/import/", file).json()
    assert (made["npc"], made["hidden"], made["tier"]) == (True, True, landlord.tier)
    assert api(outsider).get(f"characters/{made['id']}/export/").json() == file


@pytest.mark.parametrize(
    ("content", "status", "says"),
    [
        (b'{"name": "Bob", "class": "Wizard", "version": 5}', 400, "not an HTBM character file"),
        (b"%PDF-1.7", 400, "is not JSON"),
        (VERSION_1[:700], 400, "is cut short"),
        (altered(version=2, pets=[], name=None), 400, "version 2, from a newer HTBM"),
        (altered(sheet={"aptitudes": {"smarts": 7}}), 400, "at sheet.aptitudes.smarts"),
        (altered(portrait="AAAA"), 400, "not a JPEG"),
        (altered(sheet={"starting_plot_points": 11}), 409, "costs 30"),
        (altered(npc=True), 403, "Only a GM"),
        (VERSION_1 + b" " * 2**21, 413, "limit of 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_imports_nothing(upload, player, content, status, says):
    response = upload(player, content)
    assert response.status_code == status
    assert "“ilse.json”" in response.json()["message"]
    assert says in response.json()["message"]
    assert not Character.objects.exists()


def test_exports_keep_secrets(api, player, other_player, hunter, landlord):
    Character.objects.update(notes="planted secret")
    Character.objects.filter(pk=landlord.pk).update(reveal="name")
    assert api(player).get(f"characters/{hunter.pk}/export/").json()["notes"] == "planted secret"
    for form in ("export", "markdown"):
        seen = api(other_player).get(f"characters/{hunter.pk}/{form}/").text
        assert ("Four Minutes Dead" in seen, "planted secret" in seen) == (True, False)
        assert api(player).get(f"characters/{landlord.pk}/{form}/").status_code == 403


def test_markdown_reads_as_a_sheet(api, player, hunter):
    lines = api(player).get(f"characters/{hunter.pk}/markdown/").json()["markdown"].splitlines()
    assert lines[:3] == [
        "# Marisol Vega",
        "",
        "*Competent d6 · Advances: 25 applied, 0 unspent · Starting Plot Points: 1*",
    ]
    assert {"- Awareness **d8**", "- Paramedic **d8** (Master)", "## One Foot Over"} <= set(lines)


@pytest.mark.parametrize(
    "typed", ["*bold* _move_", "<b>x</b> &amp;", "[a](b) `c`", "# Big", "- item", "1999. A year"]
)
def test_typed_text_stays_text_in_markdown(typed):
    sheet = Sheet((typed,), ability_sets=(AbilitySet(typed, sfx=(Sfx("Howl", typed),)),))
    tokens = MarkdownIt().parse(as_markdown(typed, "Novice", typed, sheet, Kind.MINOR))
    texts = [part.content for token in tokens for part in token.children or ()]
    assert sum(text.endswith(typed) for text in texts) == 5
