import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


def odds(*words):
    return CliRunner().invoke(app, ["odds", *words])


def test_one_way_as_json():
    make = json.loads(odds("7c 4d 3h 2s Kc", "--keep", "7c 4d 3h 2s", "--json").stdout)["make"]
    assert list(make) == ["7", "8", "9", "T", "J"]
    assert [make["7"], make["8"]] == pytest.approx([8 / 47, 12 / 47])


def test_dead_cards_are_not_drawn():
    words = ("7432K", "--keep", "7-4-3-2", "--dead", "5c 5d, 6h", "--json")
    assert json.loads(odds(*words).stdout)["make"]["7"] == pytest.approx(5 / 44)


def test_the_ways_are_listed_and_labelled():
    lines = odds("9c 7c 4d 3h 2s", "--draws", "3").stdout.splitlines()
    assert lines[0].startswith("Keep 9c 7c 4d 3h 2s")
    assert lines[1].startswith("Keep 7c 4d 3h 2s")
    assert "43.6%" in lines[1]
    assert "Not exact" in lines[-1]


def test_a_draw_against_a_pat_hand_is_counted_exactly():
    # Of 43 unseen cards, four fives, four sixes, three eights and three nines win.
    found = json.loads(odds("7c 4d 3h 2s", "--versus", "9c 8d 4h 3s 2c", "--json").stdout)
    assert (found["win"], found["tie"]) == pytest.approx((14 / 43, 0))
    assert "Exact" in found["note"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["7c 7c 3h 2s Kc"], "7 of clubs is there more than once"),
        (["7432K", "--keep", "9"], "only keep cards that are in the hand"),
        (["7432K", "--draws", "4"], "1, 2 or 3"),
        (["7c 4d 3h 2s Kc", "--dead", "7c"], "7 of clubs is already in use"),
        (["7432K", "--dead", "2 " * 500], "too long"),
    ],
)
def test_bad_input_names_the_cause(words, reason):
    result = odds(*words)
    assert result.exit_code == 1
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("hand", "listed", "left_out"),
    [("76543", "7543", "6543"), ("87654", "754", "654"), ("7654K", "754", "654")],
)
def test_a_run_is_broken_where_that_does_better(hand, listed, left_out):
    ways = json.loads(odds(*hand, "--draws", "3", "--json").stdout)["ways"]
    keeps = [way["keep"][::3] for way in ways]
    assert listed in keeps
    assert left_out not in keeps


def test_a_contest_names_both_sides():
    note = odds("7432K", "--keep", "7432K", "--versus", "9854").stdout
    assert "K-7-4-3-2 standing pat, against 9-8-5-4 drawing 1." in note


@pytest.mark.parametrize(
    ("words", "seven"),
    [
        ("7432 --dead 2s", 8 / 47),
        ("7432 --dead 2c2d2h", 8 / 45),
        ("7432 --dead 556688", 4 / 42),
        ("7432 --dead 5♥,6:spades:,10", 6 / 45),
        ("7432s", 6 / 48),
        ("7432s --dead 5", 5 / 47),
        ("7432o", 8 / 48),
        ("7432K --keep 7h4h3h2h", 6 / 47),
        ("7432K --keep 7432s", 6 / 47),
    ],
)
def test_suits_left_out_give_way_to_those_typed_anywhere(words, seven):
    found = json.loads(odds(*words.split(), "--json").stdout)
    assert found.get("ways", [found])[0]["make"]["7"] == pytest.approx(seven)


@pytest.mark.parametrize(
    ("words", "win"),
    [
        ("7432 --versus 7c6d4h3s2c", 4 / 43),
        ("7432 vs 98542", 13 / 43),
        ("7432K --versus 98542", 13 / 42),
        ("7432K --versus 98542 --keep 7432K", 0),
        ("86432 --versus 98542", 1),
    ],
)
def test_a_hand_draws_as_well_as_it_can_against_a_rival(words, win):
    assert json.loads(odds(*words.split(), "--json").stdout)["win"] == pytest.approx(win)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("7432 vs 98542 --versus 86432", "two hands at a time"),
        ("7432 vs", "0 cards"),
        ("7432 --versus 98542 --dead 222", "5 cards of rank 2"),
        ("7432s --dead 7c4d3h2s", "No suit is left"),
    ],
)
def test_impossible_questions_name_the_cause(words, reason):
    assert reason in odds(*words.split()).stderr
