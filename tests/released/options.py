"""What people type: slash commands, command lines and settings, each as a name and its terms."""

import pkgutil
import runpy
import tomllib
from argparse import ArgumentParser
from contextlib import suppress
from enum import EnumType
from typing import Literal, get_args, get_origin, get_type_hints
from unittest.mock import patch

import discord
import typer


def _terms(**terms):
    return {k: v for k, v in terms.items() if v is not None and v is not False and v != []}


def slash_commands(bot):
    found = {}

    def add(name, command, in_dms):
        found[name] = _terms(in_dms=in_dms)
        for option in command.get("options", ()):
            kind = discord.AppCommandOptionType(option["type"]).name
            if kind.startswith("subcommand"):
                add(f"{name} {option['name']}", option, in_dms)
                continue
            found[f"{name} [{option['name']}]"] = _terms(
                type=kind,
                required=option.get("required"),
                choices=[choice["value"] for choice in option.get("choices", ())],
                min=option.get("min_value", option.get("min_length")),
                max=option.get("max_value", option.get("max_length")),
            )

    for command in bot.tree.get_commands():
        sent = command.to_dict(bot.tree)
        add(f"/{command.name}", sent, 1 in (sent["contexts"] or ()))
    return found


def lowball_app(root):
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return pkgutil.resolve_name(project["scripts"]["lowball"])


def lowball_commands(root):
    found = {}
    for name, command in typer.main.get_command(lowball_app(root)).commands.items():
        found[f"lowball {name}"] = {}
        hints = get_type_hints(command.callback)
        places = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            flags = [str(places.index(each) + 1)] if each in places else each.opts
            for flag in [*flags, *each.secondary_opts]:
                found[f"lowball {name} [{flag}]"] = _terms(
                    switch=getattr(each, "is_flag", False),
                    many=each.nargs == -1 or each.multiple,
                    required=each.required,
                    choices=_choices(hints[each.name]),
                    min=getattr(each, "min", None),
                    max=getattr(each, "max", None),
                )
    return found


def _choices(hint):
    """Those of an enum or a `Literal`, which may be optional or in a list."""
    if isinstance(hint, EnumType):
        return [member.value for member in hint]
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [choice for each in get_args(hint) for choice in _choices(each)]


class _Parsing(Exception):
    pass


def _jobs(script, app):
    """A Typer script as one command line: its job, the job's names, and the flags of all jobs."""
    jobs = typer.main.get_command(app).commands
    found = {f"{script} [1]": _terms(required=True, choices=list(jobs))}
    for each in (param for job in jobs.values() for param in job.params):
        if each.nargs == -1:
            found[f"{script} [2]"] = _terms(many=True)
        elif each.param_type_name == "option":
            choices = list(get_args(each.type_descriptor.annotation))
            found[f"{script} [{each.opts[0]}]"] = _terms(switch=each.is_flag, choices=choices)
    return found


def script_commands(root, scripts):
    """Each script runs as far as reading its command line."""
    found = {}
    for script, has_flags in scripts.items():
        if not (root / script).exists():
            continue
        found[script] = {}
        if "import typer" in (root / script).read_text(encoding="utf-8"):
            found |= _jobs(script, runpy.run_path(str(root / script))["app"])
            continue
        if not has_flags:
            continue
        stop = patch.object(ArgumentParser, "parse_args", autospec=True, side_effect=_Parsing)
        with stop as parse, suppress(_Parsing):
            runpy.run_path(str(root / script), run_name="__main__")
        actions = parse.call_args.args[0]._actions
        places = [each for each in actions if not each.option_strings]
        for each in actions:
            for flag in each.option_strings or [places.index(each) + 1]:
                if each.dest != "help":
                    found[f"{script} [{flag}]"] = _terms(
                        switch=each.nargs == 0,
                        many=each.nargs in ("+", "*"),
                        required=each.required,
                        choices=list(each.choices or ()),
                    )
    return found


def settings():
    from bot.config import Settings  # Only now, since `snapshot.py` chooses the checkout.

    found = {}
    described = Settings.model_json_schema(by_alias=False)["properties"]
    for name, field in Settings.model_fields.items():
        variable = field.validation_alias or Settings.model_config["env_prefix"] + name.upper()
        schema = described[name]
        found[f"environment [{variable}]"] = _terms(
            type=schema.get("type"),
            required=field.is_required(),
            choices=schema.get("enum"),
            min=schema.get("minimum", schema.get("ge")),
            max=schema.get("maximum", schema.get("le")),
        )
    return found


def still_takes(old, new):
    """Whether all that could be typed under the `old` terms is taken under the `new`."""
    infinity = float("inf")
    return (
        all(new.get(term) == old[term] for term in ("type", "many", "in_dms") if term in old)
        and old.get("switch") == new.get("switch")
        and (old.get("required") or not new.get("required"))
        and ("choices" not in new or set(old.get("choices", [None])) <= set(new["choices"]))
        and new.get("min", -infinity) <= old.get("min", -infinity)
        and new.get("max", infinity) >= old.get("max", infinity)
    )
