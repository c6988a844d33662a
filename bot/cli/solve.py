"""`lowball solve`."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cards import spell
from bot.cli.terminal import say, spell_action
from bot.dealer import Event, SeatView
from bot.errors import Refusal
from bot.history.narration import ante_of, game_title
from bot.teaching.range_words import in_full
from bot.teaching.seats import seat_titles

if TYPE_CHECKING:
    from bot.teaching.solving import Answer

_HELP = "The table, your seat and cards, then the moves: 'sd 6max 40bb bb 97542: btn raises 3bb'."


def solve(
    line: Annotated[list[str], typer.Argument(help=_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
) -> None:
    """What the expert does in a spot, what each move wins, and what the rivals probably hold."""
    from bot.teaching import spot_lines, spots

    spot = spot_lines.read_line(" ".join(line))
    view, titles = spot.view(), seat_titles(spot.lineup)
    if spot.player not in view.hand.live:
        raise Refusal("You have folded by then. End the line just before your turn.")
    if view.hand.legal is None or view.hand.legal.player != spot.player:
        raise Refusal(spot_lines.whose_turn(spot))
    from bot.teaching import solving  # Only now, so that a mistyped line is answered at once.

    answer = solving.answer(view)
    story = [f"{titles[event.player]} {_done(event)}" for event in spots.moves_of(spot)]
    if as_json:
        say(json.dumps(_as_object(view, titles, story, answer)))
    else:
        say(*_as_lines(view, titles, story, answer))


def _as_lines(view: SeatView, titles: list[str], story: list[str], answer: "Answer") -> list[str]:
    hand = view.hand
    depth = hand.lineup.stacks[0] / hand.rules.big_blind
    return [
        f"{game_title(hand.rules)}{ante_of(hand.rules)} · {len(titles)} players · {depth:g}bb",
        *([", ".join(story) + "."] if story else []),
        f"{titles[view.player]} with {spell(view.cards, ' ')}, pot {hand.pot:,}:",
        *(
            f"  {spell_action(move.action):22}{move.frequency:5.0%}{move.value:+z9.2f}bb"
            for move in answer.moves
        ),
        f"Advice: {spell_action(answer.moves[0].action)}. {answer.reason} {answer.caution}".strip(),
        *(f"{titles[at]}: {in_full(hands)}." for at, hands in answer.rivals.items()),
    ]


def _as_object(
    view: SeatView, titles: list[str], story: list[str], answer: "Answer"
) -> dict[str, Any]:
    hand = view.hand
    return {
        "game": hand.rules.game,
        "betting": hand.rules.betting,
        "big_blind": hand.rules.big_blind,
        "seat": titles[view.player],
        "cards": spell(view.cards),
        "so_far": story,
        "pot": hand.pot,
        "to_call": view.own_turn().to_call,
        "best": spell_action(answer.moves[0].action),
        "reason": answer.reason or None,
        "moves": [
            {
                "action": spell_action(move.action),
                "frequency": round(move.frequency, 3),
                "value_bb": round(move.value, 3),
                "margin_bb": round(move.margin, 3),
            }
            for move in answer.moves
        ],
        "rivals": {
            titles[at]: {kind: round(chance, 3) for kind, chance in hands.items()}
            for at, hands in answer.rivals.items()
        },
    }


def _done(event: Event) -> str:
    if event.kind == "draw":
        return f"draws {event.amount}" if event.amount else "stands pat"
    amount = {"raise": f" to {event.amount}", "bet": f" {event.amount}"}.get(event.kind, "")
    return f"{event.kind}s{amount}"
