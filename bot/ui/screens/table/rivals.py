"""What a player needs to know about each rival who is still in, a line each."""

from bot.dealer import SeatView
from bot.tables.views import TableView
from bot.ui.formats import dotted
from bot.ui.screens.table.hand_text import latest_moves, move_words, name_of


def rival_lines(view: TableView, own: SeatView) -> list[str]:
    hand, moves, lines = own.hand, latest_moves(own.hand), []
    for position in own.rivals:
        stack = f"{hand.stacks[position]:,}" if hand.stacks[position] else "**all in**"
        facts = [
            f"{name_of(view.at(position))} {stack}",
            _draws(hand.draws(position)),
            move_words(moves.get(position, ""), hand.bets[position]),
        ]
        lines.append(dotted(*facts))
    return lines


def _draws(counts: tuple[int, ...]) -> str:
    if not any(counts):
        return f"**pat**{f' ×{len(counts)}' if len(counts) > 1 else ''}" if counts else ""
    return f"drew **{', '.join(str(count or 'pat') for count in counts)}**"
