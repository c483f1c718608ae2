import pytest


def test_a_night_through_the_api(api, gm, player, campaign, ada, bo):
    as_gm, as_player = api(gm), api(player)
    session = as_gm.post(f"campaigns/{campaign.pk}/sessions/").json()
    path = f"sessions/{session['id']}/"
    assert session["doom"] == [6, 6]
    assert session["plot_points"] == [
        {"character": ada.pk, "spendable": 2, "pending": 0},
        {"character": bo.pk, "spendable": 1, "pending": 0},
    ]
    given = as_gm.post(path + "plot-points/", {"character": ada.pk, "change": 1}).json()
    spent = as_player.post(path + "plot-points/", {"character": ada.pk, "change": -3}).json()
    assert [s["plot_points"][0]["spendable"] for s in (given, spent)] == [3, 0]

    as_gm.post(f"characters/{bo.pk}/harm/", {"type": "stress", "track": "body", "die": 8})
    dawn = {"kind": "transition", "title": "Dawn"}
    first, again = (as_gm.post(path + "scenes/", dawn, idempotency_key="k").json() for _ in "12")
    assert first == again
    assert [part["character"] for part in first["characters"]] == [ada.pk, bo.pk]
    assert as_player.get(f"characters/{bo.pk}/").json()["stress"]["body"] == 6

    assert as_gm.post(path + "end/").json()["state"] == "ended"
    assert as_gm.post(path + "end/").json()["code"] == "session_ended"
    assert as_player.get(f"characters/{bo.pk}/").json()["advances"]["unspent"] == 26


@pytest.mark.parametrize(
    ("who", "path", "body", "status"),
    [
        ("player", "plot-points/", {"change": 1}, 403),
        ("spectator", "plot-points/", {"change": -1}, 403),
        ("outsider", "plot-points/", {"change": 1}, 404),
        ("player", "plot-points/", {"change": -3}, 409),
        ("gm", "plot-points/", {"change": 0}, 400),
        ("gm", "plot-points/", {"change": 10**30}, 400),
        ("gm", "plot-points/", {"change": "1"}, 400),
        ("player", "scenes/", {"kind": "action"}, 403),
        ("gm", "scenes/", {"kind": "montage"}, 400),
        ("gm", "scenes/", {"kind": "transition", "withhold": [{"character": 10**9}]}, 404),
        ("gm", "doom/", {"die": 20}, 400),
        ("gm", "doom/spend/", {"die": 8, "use": "other"}, 409),
        ("player", "end/", {}, 403),
    ],
)
def test_a_bad_request_changes_nothing(request, api, session, ada, shown, who, path, body, status):
    before = shown()
    if path == "plot-points/":
        body = {"character": ada.pk, **body}
    answer = api(request.getfixturevalue(who)).post(f"sessions/{session.pk}/{path}", body)
    assert (answer.status_code, shown()) == (status, before)
