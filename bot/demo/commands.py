"""The bot's slash commands as the command box offers them, and their options as typed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from discord import AppCommandOptionType as Kind
from discord.app_commands import AppCommand, AppCommandGroup, Argument

from bot.demo.messages import Json
from bot.demo.simulation import Simulation
from bot.errors import Refusal

Command = AppCommand | AppCommandGroup
NUMBERS = {Kind.integer: (int, "a whole number"), Kind.number: (float, "a number")}


class Commands:
    def __init__(self, synced: Iterable[AppCommand], simulation: Simulation) -> None:
        self._commands = dict(leaf for root in synced for leaf in _leaves(root, root.name))
        self._simulation = simulation

    def json(self) -> list[Json]:
        return [
            {
                "name": name,
                "about": command.description,
                "options": [self._option_json(option) for option in _options(command).values()],
            }
            for name, command in self._commands.items()
        ]

    def read(
        self, name: str, typed: Mapping[str, str], files: Mapping[str, bytes]
    ) -> dict[str, Any]:
        """The options' values, in the types that the command declares. A file is typed by name."""
        if name not in self._commands:
            raise Refusal(f"There is no /{name}.")
        options = _options(self._commands[name])
        if unknown := typed.keys() - options.keys():
            raise Refusal(f"/{name} has no option called {min(unknown)}.")
        values = {key: self._value(options[key], text) for key, text in typed.items()}
        for key in typed:
            if options[key].type is Kind.attachment:
                if key not in files:
                    raise Refusal(f"For {key}, choose a file.")
                values[key] = (typed[key], files[key])
        return values

    def channel_choices(self, name: str, option: str, text: str) -> list[Json] | None:
        """None unless the option takes a channel. The page asks, since threads come and go."""
        asked = _options(self._commands[name]).get(option) if name in self._commands else None
        if asked is None or asked.type is not Kind.channel:
            return None
        found = [each for each in self._choices(asked) if _plain(text) in each.casefold()]
        return [{"name": each, "value": each} for each in found]

    def _option_json(self, option: Argument) -> Json:
        return {
            "name": option.name,
            "about": option.description,
            "required": option.required,
            "autocomplete": option.autocomplete or option.type is Kind.channel,
            "file": option.type is Kind.attachment,
            "choices": list(self._choices(option)),
        }

    def _choices(self, option: Argument) -> Mapping[str, Any]:
        match option.type:
            case Kind.boolean:
                return {"True": True, "False": False}
            case Kind.user:
                return self._simulation.people
            case Kind.role:
                return self._simulation.roles
            case Kind.channel:
                return self._simulation.channels()
        return {choice.name: choice.value for choice in option.choices}

    def _value(self, option: Argument, text: str) -> Any:
        if choices := self._choices(option):
            for name, value in choices.items():
                if _plain(text) in (name.casefold(), str(value).casefold()):
                    return value
            raise Refusal(f"For {option.name}, choose one of: {', '.join(choices)}.")
        if option.type not in NUMBERS:
            return text
        number, wanted = NUMBERS[option.type]
        try:
            return number(text)
        except ValueError:
            raise Refusal(f"For {option.name}, type {wanted}.") from None


def _plain(typed: str) -> str:
    return typed.lstrip("@#").casefold()


def _leaves(command: Command, name: str) -> Iterator[tuple[str, Command]]:
    groups = [each for each in command.options if isinstance(each, AppCommandGroup)]
    if not groups:
        yield name, command
    for group in groups:
        yield from _leaves(group, f"{name} {group.name}")


def _options(command: Command) -> dict[str, Argument]:
    return {each.name: each for each in command.options if isinstance(each, Argument)}
