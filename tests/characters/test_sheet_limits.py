"""No edit makes a sheet larger than the limits. A stored or exported one that is still works."""

import pytest

from characters.models import Character, Entry, Plan
from characters.rules.legality import GROWTH_LIMIT, GROWTH_LIMIT_OF_SFX_AND_LIMITS, MOST_ENTRIES
from characters.services.recruits import clone_character


def listed(count):
    return [{"name": f"Thing {number}"} for number in range(count)]


TOO_LARGE = {
    "at most 200 entries": {"assets": listed(GROWTH_LIMIT + 1)},
    "at most 60 SFX and Limits": {
        "ability_sets": [{"name": "Flaws", "limits": listed(GROWTH_LIMIT_OF_SFX_AND_LIMITS + 1)}]
    },
}


@pytest.mark.parametrize(("limit", "sheet"), TOO_LARGE.items(), ids=list(TOO_LARGE))
def test_no_route_builds_a_sheet_past_a_limit(api, gm, hunter, limit, sheet):
    gms, cast = api(gm), f"campaigns/{gm.campaign_id}/characters/"
    held = Entry.objects.count()
    for response in (
        gms.put(f"characters/{hunter.pk}/sheet/", sheet),
        gms.put(f"characters/{hunter.pk}/plan/sheet/", sheet),
        gms.post(cast, {"name": "Hoarder", "sheet": sheet, "override": True}),
    ):
        assert response.status_code == 400
        assert limit in response.text
    assert (Entry.objects.count(), Character.objects.count(), Plan.objects.count()) == (held, 1, 0)


def file_with(count):
    sheet = {"ability_sets": [{"name": "Flaws", "limits": listed(99)}]}
    sheet["assets"] = listed(count - 100)
    return {"format": "htbm-character", "version": 1, "name": "Hoarder", "sheet": sheet}


def test_the_largest_file_is_imported_and_copied_whole(api, gm, player):
    imported = api(player).post(f"campaigns/{gm.campaign_id}/characters/import/", file_with(500))
    clone_character(gm, character=Character.objects.get(pk=imported.json()["id"]))
    assert Entry.objects.count() == 2 * 500


def test_a_larger_file_is_refused(api, gm):
    path = f"campaigns/{gm.campaign_id}/characters/import/"
    assert "500 if it is imported" in api(gm).post(path, file_with(MOST_ENTRIES + 1)).text
    assert not Character.objects.exists()


@pytest.fixture
def overfull(hunter):
    """A hunter stored with 400 Limits in a set that costs nothing."""
    row = {"campaign": hunter.campaign, "character": hunter}
    flaws = Entry.objects.create(**row, kind="ability_set", name="Flaws", position=9)
    Entry.objects.bulk_create(
        Entry(**row, parent=flaws, kind="limit", position=n, **thing)
        for n, thing in enumerate(listed(400))
    )
    return hunter


@pytest.mark.parametrize("plan", [False, True])
def test_a_stored_sheet_past_the_limit_shrinks_but_does_not_grow(api, player, overfull, plan):
    path = f"characters/{overfull.pk}/entries/"
    added = api(player).post(path, {"kind": "asset", "name": "Rope", "plan": plan})
    assert "at most 200 entries" in added.text

    limit = Entry.objects.get(name="Thing 7")
    assert api(player).post(f"{path}remove/", {"entry": limit.pk, "plan": plan}).status_code == 200


def test_a_stored_sheet_past_the_limit_opens_and_is_trimmed(api, client_of, player, overfull):
    path = f"characters/{overfull.pk}/"
    assert "Thing 399" in client_of(player).get(f"/{path}").text
    sheet = api(player).get(f"{path}export/").json()["sheet"]
    del sheet["ability_sets"][-1]["limits"][300:]

    assert api(player).put(f"{path}sheet/", sheet).status_code == 200
    assert Entry.objects.filter(parent__name="Flaws").count() == 300
