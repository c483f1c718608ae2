import pytest
from rest_framework.throttling import SimpleRateThrottle

ROLL = [{"size": 6, "face": 6}, {"size": 8, "face": 8}, {"size": 10, "face": 10}]


@pytest.fixture
def ask(api):
    return lambda path, **body: api().post(f"dice/{path}/", body)


def test_parse(ask):
    assert ask("parse", text="Unit 47 d8, (2D6)k3").json() == {
        "dice": [{"size": 8, "label": "Unit 47"}, *[{"size": 6, "label": ""}] * 2],
        "keep": 3,
        "text": "2d6 d8",
    }


def test_choices_against_a_total(ask):
    answer = ask("choices", dice=ROLL, against_total=15).json()

    assert (answer["hitches"], answer["botch"]) == (0, False)
    assert [(c["total"], c["effect"], c["wins"], c["suggested"]) for c in answer["choices"]] == [
        (18, 6, True, False),
        (16, 8, True, True),
        (14, 10, False, False),
    ]
    assert (answer["choices"][1]["kept"], answer["choices"][1]["effect_from"]) == ([0, 2], 1)


def test_choices_against_a_pool(ask):
    answer = ask("choices", dice=ROLL, against=[8, 8]).json()
    assert [choice["holds"] for choice in answer["choices"]] == [1, 1, 61 / 64]


def test_roll(ask):
    answer = ask("roll", dice=[4, 12]).json()

    assert [die["size"] for die in answer["dice"]] == [4, 12]
    assert answer["choices"][0]["total"] == sum(d["face"] for d in answer["dice"] if d["face"] > 1)


def test_odds(ask):
    assert ask("odds", action=[4], reaction=[4]).json() == {
        "success": 9 / 16,
        "heroic": 0,
        "hitch": 1 / 4,
        "botch": 1 / 4,
        "totals": {"0": 1 / 4, "2": 1 / 4, "3": 1 / 4, "4": 1 / 4},
        "effects": {"4": 9 / 16, "6": 0, "8": 0, "10": 0, "12": 0, "beyond": 0},
    }


def test_the_largest_request_adds_up(ask):
    answer = ask("odds", action=[4, 6, 8, 10, 12] * 6, reaction=[12] * 30, keep=5).json()

    assert sum(answer["totals"].values()) == pytest.approx(1)
    assert sum(answer["effects"].values()) == pytest.approx(answer["success"])


def test_plot_point_and_recovery(ask):
    buys = ask("plot-point", action=[6, 6], against_total=12).json()
    stakes = ask("recovery", action=[4], trauma=12).json()

    assert (buys["now"], buys["extra_die"]["6"]) == (1 / 36, 16 / 216)
    assert (stakes["better"], stakes["stable"] + stakes["worse"]) == (0, pytest.approx(1))


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("parse", {"text": "d20 d8"}, "text"),
        ("parse", {"text": "999999999d6"}, "text"),
        ("parse", {"text": 8}, "text"),
        ("choices", {"dice": []}, "dice"),
        ("choices", {"dice": [*ROLL, {"size": 8, "face": 9}]}, "dice.3.face"),
        ("choices", {"dice": [{"size": 8, "face": 0}]}, "dice.0.face"),
        ("choices", {"dice": [{"size": 7, "face": 1}]}, "dice.0.size"),
        ("choices", {"dice": ROLL, "keep": 0}, "keep"),
        ("odds", {"action": [6, 20], "reaction": [6]}, "action.1"),
        ("odds", {"action": [6], "reaction": [6] * 31}, "reaction"),
        ("odds", {"action": [6], "reaction": []}, "reaction"),
        ("odds", {"action": [6]}, "reaction"),
        ("odds", {"action": [6], "reaction": [6], "keep": 6}, "keep"),
        ("odds", {"action": [6], "reaction": [6], "against_total": 4}, "against_total"),
        ("odds", {"action": [6], "against_total": 10**9}, "against_total"),
    ],
)
def test_a_refusal_names_its_field(ask, path, body, field):
    response = ask(path, **body)
    assert (response.status_code, response.json()["field"]) == (400, field)


def test_calls_and_the_page_are_limited_without_an_account(
    ask, client, client_of, player, monkeypatch
):
    monkeypatch.setitem(SimpleRateThrottle.THROTTLE_RATES, "anon", "2/day")
    signed_in = client_of(player)

    assert [ask("parse", text="d6").status_code for _ in range(3)] == [200, 200, 429]
    assert [client.get("/dice/").status_code for _ in range(3)] == [200, 200, 429]
    assert 0 < int(client.get("/dice/")["Retry-After"]) <= 24 * 60 * 60
    assert [signed_in.get("/dice/").status_code for _ in range(3)] == [200, 200, 200]
