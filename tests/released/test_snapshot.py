"""What a release's docs showed keeps working. Mend the code, never the snapshot."""

import doctest
import operator
from pathlib import Path
from random import Random

import pytest
import simcord

from bot.client import create_bot
from bot.dealer import Action, Rules, deal, line_up, seat_view, shuffled_deck
from bot.opponents.expert import moves
from tests.cogs.server import settings_for
from tests.released import options, outputs
from tests.released.snapshot import RELEASES

ROOT = Path(__file__).parents[2]


def released(section):
    found = {commit: each[section] for commit, each in RELEASES.items() if section in each}
    assert found
    return found


def hold(section, now, fits=operator.eq, faults=()):
    faults = list(faults)
    for commit, names in released(section).items():
        for name, old in names.items():
            if name not in now:
                faults.append(f"{name} of {commit} is gone")
            elif not fits(old, now[name]):
                faults.append(f"{name} was {old} in {commit}, and is now {now[name]}")
    if faults:
        pytest.fail("\n".join([f"Broken since a release ({section}):", *faults]), pytrace=False)


def hold_options(section, now):
    demanded = [
        f"{name} is new since {commit}, so it must be optional"
        for commit, known in released(section).items()
        for name, terms in now.items()
        if terms.get("required") and name not in known
        if name.partition(" [")[0] in {"environment", *known}
    ]
    hold(section, now, options.still_takes, demanded)


def test_the_names_of_the_python_api():
    names = set().union(*released("api names").values())
    hold("api names", {name: outputs.kind_of(name) for name in names})


@pytest.mark.parametrize("commit", released("api examples"))
def test_the_examples_of_the_python_api(commit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = [doctest.Example(*each) for each in RELEASES[commit]["api examples"].values()]
    page = doctest.DocTest(examples, {}, f"docs/api.md of {commit}", None, None, None)
    assert doctest.DocTestRunner(verbose=False).run(page) == (0, len(examples))


def test_what_the_api_says_of_moves_without_an_example():
    rules = Rules("single-draw", "no-limit", small_blind=5, big_blind=10)
    hand = deal(rules, line_up(rules, [1000, 1000]), shuffled_deck(Random(1).shuffle))
    found = moves(seat_view(hand, hand.legal.player), also=Action("raise", 37))
    [added] = [move for move in found if move.action.amount == 37]
    assert added.margin >= 0


async def test_slash_commands(tmp_path):
    bot = create_bot(settings_for(tmp_path))
    async with simcord.run(bot):
        hold_options("slash commands", options.slash_commands(bot))


def test_lowball_commands():
    hold_options("lowball", options.lowball_commands(ROOT))


def test_the_flags_of_the_trainer_and_the_benchmarks():
    names = set().union(*released("scripts").values())
    flagged = {name.split()[0] for name in names if " " in name}
    scripts = {name: name in flagged for name in names if " " not in name}
    hold_options("scripts", options.script_commands(ROOT, scripts))


def test_settings():
    hold_options("settings", options.settings())


def test_the_keys_that_lowball_prints(tmp_path):
    hold("lowball keys", outputs.lowball_keys(ROOT, tmp_path))


@pytest.mark.slow
@pytest.mark.long
def test_the_keys_that_the_trainer_and_the_tricks_print():
    hold("script keys", outputs.script_keys(ROOT))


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
