"""What the commands share: refusals, printing and the log."""

import logging
import re
import sys
from collections.abc import Callable
from functools import wraps

import typer

from bot.cards import spell
from bot.dealer import Action
from bot.errors import Refusal


def plainly(command: Callable[..., None]) -> Callable[..., None]:
    """A refusal is one sentence on standard error, and exit status 1."""

    @wraps(command)
    def wrapped(*args: object, **kwargs: object) -> None:
        try:
            command(*args, **kwargs)
        except Refusal as refusal:
            typer.echo(refusal, err=True)
            raise typer.Exit(1) from None

    return wrapped


def say(*lines: str, err: bool = False) -> None:
    """Print lines that may quote a file: no control character reaches the terminal."""
    stream = sys.stderr if err else sys.stdout
    printable = "\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines)
    print(printable.encode(stream.encoding, "replace").decode(stream.encoding), file=stream)


def spell_action(action: Action) -> str:
    if action.kind == "draw":
        return f"draw {spell(action.cards)}" if action.cards else "stand pat"
    return f"raise {action.amount}" if action.amount else action.kind


def start_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Its notices are about voice support and logging in; real failures are raised or errors.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
