"""`lowball odds`."""

import json
from typing import Annotated, Any

import typer

from bot.cards import spell
from bot.cli.terminal import say


def odds(
    hand: Annotated[list[str], typer.Argument(help="Up to five cards, such as '7c 4d 3h 2s Kc'.")],
    draws: Annotated[int, typer.Option(help="Draws to come, 1 to 3.")] = 1,
    keep: Annotated[str | None, typer.Option(help="Ask about keeping just these.")] = None,
    dead: Annotated[str, typer.Option(help="Cards that cannot be drawn.")] = "",
    versus: Annotated[str, typer.Option(help="A rival hand, or a draw if under five.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
) -> None:
    """The chances of making each low, or of beating another hand."""
    from bot.odds.question import answer

    ways, against, note = answer(" ".join(hand), draws, keep, dead, versus)
    listed = [{"keep": spell(way, " "), **chances._asdict()} for way, chances in ways.items()]
    found: dict[str, Any] = listed[0] if listed and keep is not None else {"ways": listed}
    lines = [
        f"Keep {spell(way, ' ') or 'nothing':14}"
        + "".join(f"  {target}: {chance:6.1%}" for target, chance in chances.make.items())
        for way, chances in ways.items()
    ]
    if against:
        found = against._asdict()
        lines = [f"Wins {against.win:.1%}, ties {against.tie:.1%}"]
    say(*([json.dumps(found | {"note": note})] if as_json else [*lines, note]))
