"""Old import paths give the same objects and take the old keywords, and we use none of them."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from bot.old_names import OLD_NAMES
from bot.store.tables import Address
from bot.tables.draft import TableConfig, TableDraft
from bot.tables.options import table_options
from bot.tables.table_state import TableState

ROOT = Path(__file__).parents[1]


def test_an_old_path_gives_the_same_class_and_it_takes_the_old_keyword():
    old = import_module("bot.tables.change")
    assert (old.Change, old.House) == (TableDraft, TableConfig)
    config, state = old.House(rng=Random(1)), TableState(table_options("single-draw"), 1, 0, 0)
    change = old.Change(Address(1, 1, 1), state, 0, house=config, next_hand_number=lambda: 1)
    assert change.house is change.config is config

    preferences = import_module("bot.store.profiles").Preferences(pings=False)
    bought = import_module("bot.tables.seating").join(change, 7, "Ann", 5000, "500", preferences)
    assert (bought, state.for_chips, config.preferences.of(7).pings) == (500, True, False)


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(AttributeError):
        import_module("bot.tables.plans").never_released  # noqa: B018
    with pytest.raises(ModuleNotFoundError):
        import_module("bot.tables.never_released")


def test_the_bot_loads_without_the_table():
    script = (
        "import sys, importlib, pkgutil, bot, cogs; del sys.meta_path[0]\n"
        "for top in (bot, cogs):\n"
        "    for _, name, _ in pkgutil.walk_packages(top.__path__, top.__name__ + '.'):\n"
        "        name == 'bot.__main__' or importlib.import_module(name)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def is_gone(module):
    return module in OLD_NAMES and not hasattr(import_module(module), "__file__")


def test_no_test_or_benchmark_imports_an_old_name():
    found = []
    for path in [*ROOT.glob("tests/**/*.py"), *ROOT.glob("benchmarks/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                old = OLD_NAMES.get(node.module, {})
                for name in (alias.name for alias in node.names):
                    gone = is_gone(node.module) or is_gone(f"{node.module}.{name}")
                    if gone or name in old:
                        found.append(f"{path.name}: {node.module}.{name}")
    assert found == []
