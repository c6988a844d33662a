"""The `lowball` command."""

from typing import Annotated

import typer

from bot.cli.audit_and_backup import audit, backup
from bot.cli.doctor import doctor
from bot.cli.health import health
from bot.cli.match import match
from bot.cli.odds import odds
from bot.cli.replay import replay
from bot.cli.review import review
from bot.cli.run_and_demo import demo, run
from bot.cli.solve import solve
from bot.cli.terminal import plainly

app = typer.Typer(
    help="Deuce-to-Seven lowball for Discord.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can print local variables, and those hold the token and the deck.
    pretty_exceptions_enable=False,
)
for command in (run, demo, odds, solve, replay, review, match, audit, backup, doctor, health):
    app.command()(plainly(command))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lowball {version('lowball-bot')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
