"""`lowball replay` and `lowball review` on PokerStars text."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.history.stars_text import CASH, FOLDS_A_SEVEN, HOLDEM


def run(tmp_path, text, *words):
    path = tmp_path / "session.txt"
    path.write_text(text, "utf-8")
    result = CliRunner().invoke(app, [*words, "--json", str(path)])
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def test_replay_pays_after_rake_and_counts_other_games(tmp_path):
    result, (paid, other) = run(tmp_path, CASH + HOLDEM, "replay")
    assert (paid["hand"], paid["finishing_stacks"], paid["rake"]) == ("7001", [9.75, 9, 11.15], 0.1)
    assert (other["skipped"], result.exit_code) == ("of another game", 0)
    assert "Skipped 1 of 2 hands: 1 of another game." in result.stderr


@pytest.mark.slow
def test_review_grades_the_files_owner_and_nobody_in_their_place(tmp_path):
    untold = CASH.replace("card [Kc]", "card []").replace("Ann: shows [7d 4h 3s 2c 5s]", "Ann: x")
    untold = untold.replace("Ann collected", "[Cy] (2) collected")
    result, (graded, skipped) = run(tmp_path, FOLDS_A_SEVEN + untold, "review")
    assert graded["decisions"][-1]["grade"] == "blunder"
    assert (skipped["skipped"], result.exit_code) == ("without that player's cards", 0)
