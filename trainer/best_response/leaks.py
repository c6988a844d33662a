"""Where the response wins: the turns at which it gains by not playing as the expert would.

A gain counts what follows from the move too, and is weighted by how often experts get there. So
the gains of all turns add up to the model's figure.
"""

from typing import NamedTuple

import numpy as np

from bot import dealer
from bot.dealer import Action, Hand
from trainer.best_response.lines import Line
from trainer.best_response.rounds import Round

_LEAST = 1e-6  # Big blinds a hand.


class Leak(NamedTuple):
    gain: float  # Big blinds a hand, in this seat.
    seat: int
    line: str
    instead: str


class Leaks:
    def __init__(self) -> None:
        self.found: dict[tuple[int, str], Leak] = {}  # A turn's last search is its fullest.

    def in_round(
        self, line: Line, round_: Round, values: np.ndarray, own: np.ndarray, classes: np.ndarray
    ) -> None:
        """`values`, our `own` range and `classes` are all by hand, or all by strength."""
        tree, waiting = round_.tree, [(0, line.hand)]
        while waiting and line.chance > _LEAST:
            node, hand = waiting.pop()
            moves = {move: child for move, child in round_.children(node).items() if move}
            waiting += [(n, dealer.act(hand, hand.queue[0], move)) for move, n in moves.items()]
            if moves and tree.player[node] == line.seat:
                children = [*moves.values()]
                lost = own * tree.reach[children][:, classes] * (values[node] - values[children])
                better = np.bincount(values[children].argmax(axis=0), lost.sum(axis=0))
                names = [_named(move, hand) for move in moves]
                instead = f"{names[better.argmax()]} for {names[lost.sum(axis=1).argmax()]}"
                self._add(line, hand, float(lost.sum()), instead)

    def in_draw(self, line: Line, best: np.ndarray, pat: np.ndarray, kept: np.ndarray) -> None:
        """The values of the `best` draw and of standing `pat` are by hand, and `kept` by keep."""
        classes, keeps, _ = line.rival.sortings[line.draws_left(line.seat)]
        chances = line.rival.draws(line.hand)[:, classes] * line.ranges[line.seat]
        lost = (chances * (best - np.vstack([pat, kept[keeps[1 : len(chances)]]]))).sum(axis=1)
        self._add(line, line.hand, float(lost.sum()), f"another draw for draw {lost.argmax()}")

    def _add(self, line: Line, hand: Hand, gain: float, instead: str) -> None:
        if gain * line.chance > _LEAST:
            told = _told(hand)
            self.found[line.seat, told] = Leak(gain * line.chance, line.seat, told, instead)


def _named(move: Action, hand: Hand) -> str:
    return f"raise {move.amount / hand.rules.big_blind:g}" if move.amount else move.kind


def _told(hand: Hand) -> str:
    """Such as `1 raise 3, 0 call, 0 draw 1`, where each move begins with its seat."""
    moves = []
    for event in hand.log:
        if event.kind in ("fold", "check", "call"):
            moves.append(f"{event.player} {event.kind}")
        elif event.kind in ("bet", "raise", "draw"):
            unit = 1 if event.kind == "draw" else hand.rules.big_blind
            moves.append(f"{event.player} {event.kind} {event.amount / unit:g}")
    return ", ".join(moves) or "first to act"
