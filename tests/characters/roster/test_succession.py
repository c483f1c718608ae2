import pytest

from characters.models import Character
from characters.services.roster import (
    delete_character,
    hand_over_character,
    replace_character,
    retire_character,
)


def playing():
    return [character.name for character in Character.objects.playing()]


def test_a_hunter_retires_and_comes_back(player, hunter):
    retire_character(player, character=hunter)
    assert playing() == []
    retire_character(player, character=hunter, retired=False)
    assert playing() == ["Marisol Vega"]


def test_a_replacement_goes_to_the_same_player(api, gm, player, hunter, log, undo_last):
    made = api(gm).post(f"characters/{hunter.pk}/replace/", {"name": "Inés", "budget": 30}).json()
    assert (made["owner"], made["advances"]) == (player.pk, {"applied": 0, "unspent": 30})
    assert playing() == ["Inés"]
    assert log(player)[0]["text"] == "Inés takes the place of Marisol Vega."
    undo_last()
    assert playing() == ["Marisol Vega"]


def test_a_player_cannot_pick_the_replacements_budget(player, hunter, refused):
    with refused("forbidden"):
        replace_character(player, character=hunter, name="Inés", budget=99)
    assert playing() == ["Marisol Vega"]


def test_handing_over_moves_control(api, gm, player, other_player, spectator, hunter, refused):
    with refused("not_a_player"):
        hand_over_character(gm, character=hunter, member=spectator)
    api(gm).post(f"characters/{hunter.pk}/hand-over/", {"member": other_player.pk})
    editable = [
        api(m).get(f"characters/{hunter.pk}/").json()["editable"] for m in (player, other_player)
    ]
    assert editable == [False, True]


@pytest.mark.parametrize("command", [retire_character, delete_character])
def test_someone_elses_hunter_is_out_of_reach(other_player, hunter, refused, command):
    with refused("forbidden"):
        command(other_player, character=hunter)


def test_an_npc_does_not_retire(gm, landlord, refused):
    with refused("not_a_pc"):
        retire_character(gm, character=landlord)


def test_deleting_a_played_hunter_needs_the_gm_and_can_be_undone(
    api, gm, player, hunter, undo_last
):
    Character.objects.update(has_played=True)
    path = f"characters/{hunter.pk}/"
    assert api(player).delete(path).json()["code"] == "needs_gm"
    assert api(gm).delete(path).status_code == 204
    assert api(gm).get(path).status_code == 404
    undo_last()
    assert api(player).get(path).json()["advances"]["applied"] == 25
