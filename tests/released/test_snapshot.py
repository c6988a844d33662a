"""What was written against a release keeps working. Mend the code, never the snapshot."""

import operator
from pathlib import Path

import pytest
import simcord

from bot.client import create_bot
from bot.ui import buttons
from tests.cogs.server import settings_for
from tests.released import names, options, outputs, snapshot

ROOT = Path(__file__).parents[2]
RELEASED = snapshot.read(Path(__file__).with_name("258ccf5.txt"))


def hold(section, now, fits=operator.eq, faults=()):
    faults = list(faults)
    assert RELEASED[section]
    for name, old in RELEASED[section].items():
        if name not in now:
            faults.append(f"{name} is gone")
        elif not fits(old, now[name]):
            faults.append(f"{name} was {old}, and is now {now[name]}")
    if faults:
        pytest.fail("\n".join([f"Broken since the release ({section}):", *faults]), pytrace=False)


def hold_options(section, now):
    known = {"environment", *RELEASED[section]}
    demanded = [
        f"{name} is new, so it must be optional"
        for name, terms in now.items()
        if terms.get("required") and name not in known and name.partition(" [")[0] in known
    ]
    hold(section, now, options.still_takes, demanded)


def test_python_names_and_their_arguments():
    now = {}
    for name in RELEASED["names"]:
        try:
            now[name] = names.describe(name)
        except (ImportError, AttributeError) as error:
            now[name] = f"gone ({error})"
    hold("names", now, names.still_fits)


async def test_slash_commands(tmp_path):
    bot = create_bot(settings_for(tmp_path))
    async with simcord.run(bot):
        hold_options("slash commands", options.slash_commands(bot))


def test_lowball_commands():
    hold_options("lowball", options.lowball_commands())


def test_the_flags_of_the_trainer_and_the_benchmarks():
    scripts = [name for name in RELEASED["scripts"] if " " not in name]
    hold_options("scripts", options.script_commands(ROOT, scripts))


def test_settings():
    hold_options("settings", options.settings())


def test_the_keys_that_lowball_prints(tmp_path):
    hold("lowball keys", outputs.lowball_keys(tmp_path))


def test_the_keys_that_the_benchmarks_print():
    scripts = {name.split()[0] for name in RELEASED["benchmark keys"]}
    hold("benchmark keys", outputs.benchmark_keys(ROOT, scripts, printed_only=False))


def test_the_numbers_that_buttons_carry():
    hold("numbers", outputs.numbers())
    declared = {
        "plan kind": buttons.PRE_ACTIONS,
        "exit": buttons.EXITS,
        "level": buttons.LEVELS,
        "preference": buttons.PREFERENCES,
        "leaderboard game": buttons.RANKED_GAMES,
        "statistics game": buttons.STATS_GAMES,
    }
    now = {f"{what} {n}": v for what, codes in declared.items() for v, n in codes.code_of.items()}
    now |= {f"measure {n}": measure.name for measure, n in buttons.MEASURES.code_of.items()}
    hold("numbers", outputs.numbers() | now)


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("def (a, b=...)", "def (a, b=..., c=..., *, d=...)", True),
        ("def (a, *, b)", "def (a=..., b=...)", True),
        ("def (a, /, *b)", "def (x, *y, z=...)", True),
        ("def (a, b)", "def (b, a)", False),
        ("def (a, b)", "def (a, c)", False),
        ("def (a, b)", "def (a, *, b)", False),
        ("def (a)", "def (a, /)", False),
        ("def (a)", "def (a, *, b)", False),
        ("def (a=...)", "def (a)", False),
        ("def (a, b=...)", "def (a)", False),
        ("def (a, *rest)", "def (a, b=..., *rest)", False),
        ("def (a)", "async (a)", False),
        ("value", "def (self)", False),
        ("class (a)", "class", False),
    ],
)
def test_which_changes_of_arguments_are_compatible(old, new, fits):
    assert names.still_fits(old, new) == fits


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ({"required": True, "choices": [1], "max": 5}, {"choices": [1, 2], "max": 6}, True),
        ({"choices": [1], "min": 1}, {}, True),
        ({}, {"required": True}, False),
        ({}, {"choices": [1]}, False),
        ({"choices": [1, 2]}, {"choices": [1]}, False),
        ({"min": 0}, {"min": 1}, False),
        ({}, {"max": 9}, False),
        ({"type": "integer"}, {"type": "string"}, False),
        ({"in_dms": True}, {}, False),
    ],
)
def test_which_changes_of_options_are_compatible(old, new, fits):
    assert bool(options.still_takes(old, new)) == fits
