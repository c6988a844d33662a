"""The response as a player at a real table."""

from random import Random

from bot.cards import Cards, rank_hand
from bot.dealer import Action, SeatView
from trainer.best_response.blockers import best_keep
from trainer.best_response.lines import Line
from trainer.best_response.search import Search, last_round


class Response:
    """It follows one hand, and solves the last round again for the cards that it has seen."""

    def __init__(self, search: Search, line: Line) -> None:
        self.search, self.line = search, line
        self.seen: Cards = ()  # By the time of our latest draw.
        self.start = line  # Where the betting round began.
        self.round, self.node = search.round_at(line), 0
        self.moves = search.bets.get(line.hand.log)  # The best child, by turn and hand.

    def play(self, view: SeatView, rng: Random) -> Action:
        """Where it has no plan, it plays as the expert does."""
        if self.line.drawer is not None:
            self.seen = view.cards + view.thrown
            if (after := self.search.draws.get(self.line.hand.log)) is not None:
                return view.draw_keeping(best_keep(view.cards, self.seen, after))
        elif self.moves is not None:
            tree = self.round.tree
            best = self.moves[tree.turn[self.node], rank_hand(view.cards)]
            return self.round.actions[int(tree.first[self.node] + best)]
        return self.line.rival.play(view, rng)

    def follow(self, action: Action) -> None:
        """Take note of anyone's move."""
        before = self.line
        self.line = before.after(action)
        if before.drawer is None and action in (children := self.round.children(self.node)):
            self.node = children[action]
        elif self.line.drawer is None or self.line.hand.round > before.hand.round:
            self._begin_round()

    def _begin_round(self) -> None:
        """Also in the middle of one, after a move that the search had cut off."""
        start = self.start = self.line._replace(weight=max(self.line.weight, 1e-20))
        self.round, self.node = self.search.round_at(start), 0
        if start.draws_left(start.seat):
            self.moves = self.search.bets.get(start.hand.log)
        else:
            _, moves = last_round(start, self.round, self.seen)
            self.moves = moves.take(start.rival.strength, axis=1)
