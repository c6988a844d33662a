"""Importing the expert takes half a second, which a command that doesn't need it must not pay."""

import subprocess
import sys
from pathlib import Path

import pytest

import bot

SCRIPT = """
import atexit, sys
atexit.register(lambda: print("bot.opponents.expert" in sys.modules))
from bot.cli import app
app()
"""


@pytest.mark.slow
@pytest.mark.parametrize("command", ["--help", "doctor", "health", "audit", "backup copy.db"])
def test_it_does_not_import_the_expert(command, tmp_path):
    env = {"PYTHONPATH": str(Path(bot.__file__).parents[1]), "HOME": str(tmp_path)}
    ran = subprocess.run(
        [sys.executable, "-c", SCRIPT, *command.split()],
        cwd=tmp_path,
        env=env,
        capture_output=True,
        text=True,
    )
    assert "Usage" not in ran.stderr
    assert ran.stdout.splitlines()[-1] == "False"
