"""The `lowball` command."""

from collections.abc import Callable

import typer

from bot.cli.books import audit, backup
from bot.cli.demo import demo
from bot.cli.match import match
from bot.cli.odds import odds
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.terminal import plainly

app = typer.Typer(
    help="Deuce-to-Seven lowball for Discord.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can print local variables, and those hold the token and the deck.
    pretty_exceptions_enable=False,
)
_COMMANDS: list[Callable[..., None]] = [run, demo, odds, replay, match, audit, backup]
for command in _COMMANDS:
    app.command()(plainly(command))
