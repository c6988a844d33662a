"""Ids are made from values and read back as values, and mypy checks both ends."""

import os
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from bot.dealer import GAME_SPECS
from bot.opponents import Level
from bot.store.league.leaderboards import Measure
from bot.store.league.statistics import ALL_GAMES
from bot.store.people.profiles import Preferences
from bot.tables.pre_actions import Kind
from bot.ui import buttons
from bot.ui.ids import read_id
from tests.ui.declared import BUTTONS

# Each line that is marked has one mistake.
PLANTED = """
from bot.client import LowballBot
from bot.ui import buttons
from bot.ui.router import bind
from bot.ui.transport.reply import Reply

async def right(reply: Reply, table_id: int, hand: int, step: int) -> None: ...
async def short(reply: Reply, table_id: int, hand: int) -> None: ...
async def swapped(reply: Reply, table_id: int, step: int, hand: int) -> None: ...
async def numbered(reply: Reply, table_id: int, computer: int, level: int) -> None: ...
async def asking(sure: bool, reply: Reply, table_id: int, hand: int) -> None: ...

def wire(bot: LowballBot) -> None:
    buttons.COMPUTER_LEVEL.id(1, -1, "easy")
    buttons.COMPUTER_LEVEL.id(1, -1, "hard")  # wrong
    buttons.COMPUTER_LEVEL.id(1, -1, 0)  # wrong
    buttons.FOLD.id(1, 2)  # wrong
    buttons.FOLD.id(1, 2, slot=3)  # wrong
    bot.route(buttons.FOLD)(right)
    bot.route(buttons.SHOW)(bind(asking, True))
    bot.route(buttons.FOLD)(short)  # wrong
    bot.route(buttons.FOLD)(swapped)  # wrong
    bot.route(buttons.COMPUTER_LEVEL)(numbered)  # wrong
    bot.route(buttons.FOLD)(bind(asking, True))  # wrong
"""


def test_an_id_gives_back_the_values_that_made_it():
    made = buttons.PRE_ACTION.id(7, 12, "call", price=40, round_=1)
    assert made == "lb:plan:7:12:2:1:40"
    assert buttons.PRE_ACTION.read(read_id(made).numbers).args == (7, 12, "call", 1, 40)


def test_no_two_buttons_share_a_verb():
    verbs = [each.verb for each in BUTTONS]
    assert len(verbs) == len(set(verbs)) > 50


def test_every_choice_has_a_code():
    assert set(buttons.PRE_ACTIONS.code_of) == set(get_args(Kind))
    assert set(buttons.LEVELS.code_of) == set(get_args(Level))
    assert set(buttons.PREFERENCES.code_of) == set(Preferences._fields)
    assert set(buttons.MEASURES.code_of) == set(Measure)
    assert set(buttons.RANKED_GAMES.code_of) == {None, *GAME_SPECS}
    assert set(buttons.STATS_GAMES.code_of) == {ALL_GAMES, *GAME_SPECS}


@pytest.mark.slow
def test_mypy_catches_a_wrong_argument_in_a_screen_or_a_handler(tmp_path):
    (file := tmp_path / "planted.py").write_text(PLANTED)
    # Reading discord.py and NumPy would take most of the time, and no button's type needs them.
    flags = ["--follow-imports=silent", "--no-site-packages", f"--cache-dir={os.devnull}"]
    command = [sys.executable, "-m", "mypy", *flags, file]
    said = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    found = {int(line.split(":")[1]) for line in said.stdout.splitlines() if ": error:" in line}
    marked = {n for n, line in enumerate(PLANTED.splitlines(), 1) if line.endswith("# wrong")}
    assert found == marked, said.stdout
