"""`lowball solve`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


def solve(*words):
    return CliRunner().invoke(app, ["solve", *words])


@pytest.mark.slow
def test_the_text_and_the_json_give_the_same_answer():
    line = "hu bb 75432: btn raises"
    text, found = solve(*line.split()).stdout, json.loads(solve(line, "--json").stdout)
    assert (found["seat"], found["pot"], found["to_call"]) == ("Big blind", 30, 10)
    assert found["so_far"] == ["Button raises to 20"]
    assert found["best"] == found["moves"][0]["action"] == "raise 30"
    assert sum(found["rivals"]["Button"].values()) == pytest.approx(1, abs=0.01)
    assert f"Advice: raise 30. {found['reason']}" in text
    assert all(f"  {move['action']} " in text for move in found["moves"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("K7432 buton", "I can't read `buton`"),
        ("K7432 bb", "UTG is to act first"),
        ("K7432 co: co folds", "You have folded"),
        ("K7432 hu bb: btn folds", "The hand is over"),
    ],
)
def test_a_line_that_reaches_no_turn_of_yours_says_why(line, cause):
    result = solve(line, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
