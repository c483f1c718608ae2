from random import Random

import pytest

from dice.refusals import Invalid
from dice.rules.ladder import D6, D8, D10, LADDER
from dice.rules.notation import Labelled, parse, write, write_labelled


@pytest.mark.parametrize(
    "text",
    [
        "8 8 10",
        "2d8+1d10",
        "(2D8, d10)k2",
        "{2d8,1d10}kh2",
        "/roll 2d8 d10 keep 2",
        "[d8] [d8] [d10]",
        "\ufeffd8\r\nd8\r\nd10\r\n",
        "- d8\n- d8\n- d10",
        "8/8|10",
        "d8;d8\t10",
        "d8d8d10",
        "ｄ8ｄ8ｄ10",
        "2 x d8 and d10.",
        "d8×2\u00a0d10",
        "２ｄ８，ｄ１０",
        "٨، ٨، ١٠",
    ],
)
def test_spellings_of_one_pool(text):
    assert parse(text).dice == (Labelled(D8), Labelled(D8), Labelled(D10))


@pytest.mark.parametrize(
    "spelling",
    [
        "d6 {} d10 {}",
        "{} d6 {} d10",
        "{} - d6, {} - d10",
        "{}: d6 {}: d10",
        "{} (d6) {} (d10)",
        "d6 ({}) + d10 [{}]",
        "d6: {}; d10: {}",
        "{} d6, d10 {}",
        "d6 {}, {} d10",
        "d6 - {}\r\nd10 - {}\r\n",
        "{}\nd6\n{}\nd10",
        "d6\n{}\nd10\n{}\n",
        "{},d6\n{},d10",
        "{} 6 {} 10",
        "**{}** D6 and **{}** D10",
    ],
)
@pytest.mark.parametrize(
    "labels",
    [("Smarts", "Occultist"), ("ذكاء", "عالم الغيب"), ("知恵", "जादूगरनी"), ("Why Me?", "R2D2")],
)
def test_labels_on_either_side(spelling, labels):
    pool = parse(spelling.format(*labels))
    assert pool.dice == (Labelled(D6, labels[0]), Labelled(D10, labels[1]))


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("4 3d8 10 10", "d4 3d8 2d10"),
        ("Unit 47 d8", "Unit 47: d8"),
        ("Precinct 12 d8", "Precinct 12: d8"),
        ("Rock & Roll d8 & d6", "Rock & Roll: d8, d6"),
        ("d8 K9", "K9: d8"),
        (".38 Special d6", ".38 Special: d6"),
        ("Melee (Night Shift) 2d8", "Melee (Night Shift): 2d8"),
        ("Tall, Dark and Hungry d8, d6", "Tall, Dark and Hungry: d8, d6"),
        ("d8 Tall, Dark and Hungry", "Tall, Dark and Hungry: d8"),
        ("d8 Smarts: d6", "d8, Smarts: d6"),
        ("知恵d6魔術d10", "知恵: d6, 魔術: d10"),
        ("30d12", "30d12"),
    ],
)
def test_what_is_understood_reads_back_the_same(text, understood):
    assert write_labelled(parse(text).dice) == understood
    assert parse(understood) == parse(text)


def test_an_ending_says_how_many_to_keep():
    assert [parse(text).keep for text in ("4d8", "4d8k3", "(4d8) keep 4")] == [None, 3, 4]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("d20 d8", "“d20” is not a die"),
        ("0d8", "“0d8” is no dice"),
        ("7 8", "“7” is not a die"),
        ("2d8+3", "“3” is not a die"),
        ("Smarts 7 Occultist 10", "“7” is not a die"),
        ("-2d8", "“-2d8” is not a die"),
        ("d6=6 d8=8", "“d6=6” is not a die"),
        ("", "at least one die"),
        (" (,) ", "at least one die"),
        ("Smarts", "“Smarts” has no die"),
        ("Smarts d6 Occultist", "“Occultist” has no die"),
        ("Smarts d6, Occultist", "“Occultist” has no die"),
        ("d8 2d", "“2d” could be a label or dice"),
        ("d6 Smarts 8 10", "“Smarts 8 10” could be a label or dice"),
        ("Smarts 6 Occultist d10", "“Smarts 6 Occultist” could be a label or dice"),
        ("30d6 d8", "“d8” takes the pool past its limit of 30"),
        ("999999999d6", "“999999999d6” takes the pool past"),
        pytest.param("9" * 3990 + "d6", "9…” takes the pool past", id="a huge count"),
        pytest.param("d6 " * 2000, "at most 4,000 characters", id="a huge text"),
        pytest.param("d6 " + "a" * 121, "longer than 120", id="a huge label"),
        ("3d8k0", "“k0” must keep"),
        ("d6\x00", "U\\+0000"),
    ],
)
def test_a_refusal_names_the_part_at_fault(text, fault):
    with pytest.raises(Invalid, match=fault):
        parse(text)


def test_pools_are_written_for_chat_bots():
    assert write([D8, D10, D6, D8]) == "d6 2d8 d10"


def test_any_text_is_a_pool_or_a_clean_refusal():
    random = Random(4)
    pieces = [
        *"dDkx0123468 ,+-:=()[]\n.²٨ｄİ知\x00\ud800",
        "d6",
        "d10",
        " d8 ",
        "12",
        "Smarts",
        "and",
    ]
    pools = 0
    for _ in range(20_000):
        text = "".join(random.choices(pieces, k=random.randint(0, 8)))
        try:
            pool = parse(text)
        except Invalid as refusal:
            refusal.message.encode()
            continue
        pools += 1
        assert 1 <= len(pool.dice) <= 30
        assert set(pool.sizes) <= set(LADDER)
        assert parse(write(pool.sizes)).sizes == tuple(sorted(pool.sizes))
        assert ("Smarts" in text) == any("Smarts" in die.label for die in pool.dice)
    assert pools > 1000
