"""The public Python names of a checkout, and whether a call written for one still binds."""

import ast
import inspect
import logging
from functools import reduce
from importlib import import_module
from inspect import Parameter
from typing import ParamSpec, TypeVar

PACKAGES = ("bot", "cogs", "trainer")
_ORDERED = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def public_names(root):
    """Each `module`, `module:name` and `module:Class.member` in the source under `root`."""
    for path in sorted(path for top in PACKAGES for path in (root / top).rglob("*.py")):
        name = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if name == "bot.__main__":  # Importing it runs the command.
            continue
        yield name
        module = import_module(name)
        assert path.samefile(module.__file__), f"{name} came from {module.__file__}"
        defined = list(_defined(ast.parse(path.read_text(encoding="utf-8")).body))
        for each in dict.fromkeys([*defined, *getattr(module, "__all__", ())]):
            value = getattr(module, each)
            if each.startswith("_") or isinstance(value, logging.Logger | TypeVar | ParamSpec):
                continue
            yield f"{name}:{each}"
            if each in defined and inspect.isclass(value):
                yield from (f"{name}:{each}.{member}" for member in _members(value))


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                targets = getattr(target, "elts", [target])
                yield from (each.id for each in targets if isinstance(each, ast.Name))


def _ours(thing):
    return (getattr(thing, "__module__", None) or "").partition(".")[0] in PACKAGES


def _members(cls):
    bodies = [
        ast.parse(inspect.getsource(base)).body[0].body for base in cls.__mro__ if _ours(base)
    ]
    names = dict.fromkeys(name for body in bodies for name in _defined(body))
    return [name for name in names if not name.startswith("_") or name == "__call__"]


def describe(name):
    """Such as `async (db, guild, page=...)`. Only `import_module` and `getattr` are used."""
    module, _, path = name.partition(":")
    owner = import_module(module)
    if not path:
        return "module"
    *parents, last = path.split(".")
    owner = reduce(getattr, parents, owner)
    if parents and _set_on_instances(owner, last):
        return "value"
    value = getattr(owner, last)
    if inspect.isclass(value):
        return f"class {_constructor(value)}".strip()
    value = getattr(value, "callback", value)  # A slash command's method.
    if not inspect.isroutine(value) and not hasattr(value, "__wrapped__"):
        return "value"
    waits = any(map(inspect.iscoroutinefunction, (value, inspect.unwrap(value))))
    return f"{'async' if waits else 'def'} {_written(inspect.signature(value).parameters.values())}"


def _set_on_instances(cls, name):
    """A field, or a plain attribute, which may stand where a property stood."""
    fields = [
        getattr(cls, kind, ()) for kind in ("_fields", "__dataclass_fields__", "model_fields")
    ]
    if any(name in each for each in fields):
        return True
    declared = any(name in inspect.get_annotations(base) for base in cls.__mro__)
    code = getattr(cls.__init__, "__code__", None)
    return not hasattr(cls, name) and (declared or bool(code and name in code.co_names))


def _constructor(cls):
    """Nothing for one that a library supplies, since that changes with the library."""
    if hasattr(cls, "_fields") or _ours(cls.__init__):
        build = cls.__new__ if hasattr(cls, "_fields") else cls.__init__
        return _written(list(inspect.signature(build).parameters.values())[1:])
    return "()" if cls.__init__ is object.__init__ and cls.__new__ is object.__new__ else ""


def _written(parameters):
    bare = [
        Parameter(each.name, each.kind, default=each.empty if each.default is each.empty else ...)
        for each in parameters
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def still_fits(old, new):
    """Whether every use of what `describe` gave as `old` also works with `new`."""
    (old_kind, _, old_call), (new_kind, _, new_call) = old.partition(" "), new.partition(" ")
    if old_kind == "value":
        return new_kind == "value"
    if old_kind != new_kind or not (old_call and new_call):
        return old_kind == new_kind and not old_call
    before, after = _parameters(old_call), _parameters(new_call)
    kept = [_successor(each, place, after) for place, each in enumerate(before)]
    added = [each for each in after if each not in kept]
    # A new positional parameter would take what used to go to `*args`.
    shifted = any(each.kind is each.VAR_POSITIONAL for each in before) and any(
        each.kind in _ORDERED for each in added
    )
    return all(kept) and not shifted and all(map(_optional, added))


def _parameters(call):
    return list(inspect.signature(eval(f"lambda {call[1:-1]}: None")).parameters.values())


def _optional(parameter):
    return parameter.default is not parameter.empty or parameter.kind in _STARRED


def _successor(old, place, parameters):
    for new_place, new in enumerate(parameters):
        if old.kind in _STARRED:
            fits = new.kind is old.kind
        else:
            by_place = old.kind not in _ORDERED or (new.kind in _ORDERED and new_place == place)
            by_name = old.kind not in _NAMED or (new.kind in _NAMED and new.name == old.name)
            fits = by_place and by_name and (_optional(new) or not _optional(old))
        if fits:
            return new
    return None
