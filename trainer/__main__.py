"""`python -m trainer JOB`. Each job imports its own code, since numba is slow to load."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.dealer import Betting, Game
from bot.errors import Refusal

Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]

app = typer.Typer(
    help="Train the expert, or measure it.", add_completion=False, pretty_exceptions_enable=False
)


@app.command()
def train(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="Strategies, or words in their names. Default: all."),
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(min=1, help="Batches of tables. Default: as shipped.")
    ] = None,
    file: Annotated[Path | None, typer.Option(help="The folder to write the tables to.")] = None,
    seed: Seed = 27,
) -> None:
    """Model the cards, and fit what pots are worth."""
    from trainer.expert import command

    command.train(names or [], seed, iterations, file)


@app.command()
def best_response(
    game: Game,
    seats: Annotated[int | None, typer.Option(help="Default: 2, or one for each stack.")] = None,
    stack: Annotated[
        str, typer.Option(help="In big blinds, or a list such as 100,25,60 from the button's left.")
    ] = "100",
    ante: Annotated[float, typer.Option(help="A big-blind ante, in big blinds.")] = 0,
    betting: Annotated[Betting | None, typer.Option(help="Default: the game's usual one.")] = None,
    hands: Annotated[
        int | None,
        typer.Option(min=0, help="Four times as many halve the interval. 0 only searches."),
    ] = None,
    cut_off: Annotated[
        float | None, typer.Option(help="In mbb. A lower one searches further.")
    ] = None,
    lines: Annotated[int, typer.Option(min=0, help="List the turns where it gains most.")] = 0,
    against: Annotated[Literal["expert"], typer.Option(help="Whom to measure.")] = "expert",
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
    seed: Seed = 27,
) -> None:
    """Measure what a best response wins from a table of experts."""
    from trainer.best_response import command

    rules, depths = command.table(game, betting, seats, stack, ante)
    command.best_response(
        rules, depths, hands=hands, cut_off=cut_off, lines=lines, seed=seed, as_json=as_json
    )


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our products are too small to share out.
    try:
        app(prog_name="python -m trainer")
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        raise SystemExit(2) from None


if __name__ == "__main__":
    main()
