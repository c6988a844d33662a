"""The keys of JSON output, and the meanings of the numbers in component ids."""

import ast
import json
from importlib import import_module
from itertools import product

from typer.testing import CliRunner

from bot.cli import app

_HAND = """\
variant = "F2L3D"
antes = [0, 0]
blinds_or_straddles = [1, 2]
small_bet = 2
big_bet = 4
starting_stacks = [100, 100]
actions = ["d dh p1 7c5d4h3s2c", "d dh p2 KcKdQhQsJc", "p2 f"]
"""
_RUNS = (
    "odds 7432K --json",
    "odds 7432K --keep 7432 --json",
    "odds 7432 --versus 98542 --json",
    "match caller random --hands 4 --json",
    "replay FILE --json",
)
# The variables of a benchmark whose keys it prints, beside the dictionaries that it returns.
_PRINTED = {"figures", "KINDS", "HABITS"}
_LISTS = {
    "plan kind": "bot.tables.plans:KINDS",
    "exit": "bot.tables.breaks:EXITS",
    "level": "bot.opponents:LEVELS",
    "leaderboard game": "bot.store.leaderboards:GAMES",
    "statistics game": "bot.ui.screens.stats:GAME_CHOICES",
}
_PERIODS = ("THIS_SEASON", "THIS_WEEK", "LAST_WEEK", "THIS_MONTH", "LAST_MONTH", "ALL_TIME")


def lowball_keys(folder):
    """Each command is run."""
    (file := folder / "hand.phh").write_text(_HAND)
    found = {}
    for run in _RUNS:
        result = CliRunner().invoke(app, [str(file) if w == "FILE" else w for w in run.split()])
        if result.exit_code == 0:
            found |= _keys(f"lowball {run} ", json.loads(result.stdout))
    return found


def _keys(path, value):
    found = {}
    if isinstance(value, dict):
        for key, inner in value.items():
            kind = "number" if type(inner) in (int, float) else type(inner).__name__
            found |= {f"{path}.{key}": kind} | _keys(f"{path}.{key}", inner)
    elif isinstance(value, list) and value:
        found |= _keys(f"{path}[]", value[0])
    return found


def benchmark_keys(root, scripts, *, printed_only):
    """Read from the source, since a run takes minutes. So how they nest is not seen."""
    found = {}
    for script in scripts:
        for tree in _with_imports(root, root / script, printed_only, {}).values():
            for node in _key_nodes(tree, printed_only):
                found |= {f"{script} .{key}": "key" for key in _spellings(node, tree)}
    return found


def _with_imports(root, path, printed_only, trees):
    if path.is_file() and path not in trees:
        trees[path] = ast.parse(path.read_text(encoding="utf-8"))
        for node in ast.walk(trees[path]):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("benchmarks"):
                modules = [f"{node.module}.{each.name}" for each in node.names]
                if not printed_only or _PRINTED & {each.name for each in node.names}:
                    modules.append(node.module)
                for name in modules:
                    _with_imports(root, root / f"{name.replace('.', '/')}.py", printed_only, trees)
    return trees


def _key_nodes(tree, printed_only):
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            if not printed_only or ast.unparse(node.value) in _PRINTED:
                yield node.slice
        elif not printed_only:
            yield from node.keys if isinstance(node, ast.Dict) else ()
        elif isinstance(getattr(node, "value", None), ast.Dict):
            target = getattr(node, "targets", [getattr(node, "target", None)])[0]
            if isinstance(node, ast.Return) or getattr(target, "id", "") in _PRINTED:
                yield from node.value.keys


def _spellings(node, tree):
    """What a key can be. A variable stands for the strings that are looped over or passed."""
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) else []
    if isinstance(node, ast.JoinedStr):
        return list(map("".join, product(*(_spellings(part, tree) for part in node.values))))
    if not isinstance(node, ast.FormattedValue):
        return []
    name, sources = ast.unparse(node.value), []
    for scope in ast.walk(tree):
        if isinstance(scope, ast.For | ast.comprehension):
            if name in [getattr(each, "id", None) for each in ast.walk(scope.target)]:
                sources += ast.walk(scope.iter)
        elif isinstance(scope, ast.arguments) and name in [each.arg for each in scope.args]:
            [function] = [each for each in ast.walk(tree) if getattr(each, "args", 0) is scope]
            calls = [each for each in ast.walk(tree) if isinstance(each, ast.Call)]
            called = getattr(function, "name", None)
            sources += [a for call in calls if ast.unparse(call.func) == called for a in call.args]
    constants = [each for each in sources if isinstance(each, ast.Constant)]
    return [text for each in constants for text in _spellings(each, tree)]


def _value(name):
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


def numbers():
    lists = {what: _value(name) for what, name in _LISTS.items()}
    lists["preference"] = _value("bot.store.profiles:Preferences")._fields
    lists["leaderboard field"] = _value("bot.store.leaderboards:Query")._fields
    found = {f"{what} {n}": each for what, items in lists.items() for n, each in enumerate(items)}
    found |= {f"measure {m.value}": m.name for m in _value("bot.store.leaderboards:Measure")}
    return found | {f"period {_value(f'bot.store.periods:{name}')}": name for name in _PERIODS}
