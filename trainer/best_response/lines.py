"""A public history, with what it tells of everyone's cards."""

from typing import NamedTuple, Self

import numpy as np

from bot import dealer
from bot.cards import DECK
from bot.dealer import Action, Hand, Lineup, Rules
from bot.opponents.expert.pots import pot_of, stage_of
from trainer.best_response import kernels
from trainer.best_response.hands import hands, outcomes
from trainer.best_response.rival import Rival

# A line's weight takes each move of ours to be as likely as the expert finds it, but at least this
# likely. The early bets need less, since the search goes on to follow the best of them.
PLAUSIBLE, PLAUSIBLE_EARLY_BET = 0.15, 0.03
SLIP = 1e-4  # Added to the chance of every move of ours, so that our own range is never empty.
MOST_DISCARDS = 7
CROWD = 8  # How many times more it costs to search a pot of three or more players.


class Line(NamedTuple):
    rival: Rival
    seat: int  # Ours.
    hand: Hand  # Its cards mean nothing.
    ranges: dict[int, np.ndarray]  # By live player and hand. Ours is what the expert would hold.
    chance: float = 1  # That a table of experts plays this way.
    weight: float = 1  # The same, with each move of ours taken to be `PLAUSIBLE`.

    @classmethod
    def begin(cls, rival: Rival, seat: int, rules: Rules, lineup: Lineup) -> Self:
        hand = dealer.deal(rules, lineup, DECK)
        return cls(rival, seat, hand, dict.fromkeys(hand.live, hands().dealt))

    @property
    def importance(self) -> float:
        return importance(self.hand, self.weight)

    @property
    def drawer(self) -> int | None:
        """Who is to draw, if anyone is."""
        legal = self.hand.legal
        return legal.player if legal and legal.drawing else None

    def draws_left(self, player: int) -> int:
        return stage_of(self.hand, player)

    def after(self, action: Action) -> Self:
        """After a move at a real table."""
        if self.drawer is None:
            return self._after_bet(action)
        chances = self.rival.draws(self.hand)
        return self.after_draw(min(len(action.cards), len(chances) - 1), chances)

    def _after_bet(self, action: Action) -> Self:
        player = self.hand.queue[0]
        classes, _, size = self.rival.sortings[self.draws_left(player)]
        chances = self.rival.bets(self.hand).get(action, np.zeros(size))
        chances = (chances + SLIP * (player == self.seat)).astype(np.float32)
        return self._after(action, self.ranges[player] * chances.take(classes))

    def after_draw(self, count: int, chances: np.ndarray) -> Self:
        """`chances` are those of `Rival.draws`."""
        hand, player = self.hand, self.hand.queue[0]
        classes, keeps, _ = self.rival.sortings[self.draws_left(player)]
        row = chances[count] + np.float32(SLIP * (player == self.seat))
        range_ = self.ranges[player] * row.take(classes)
        if count:
            thrown = sum([len(swap.thrown) for swap in hand.piles.swaps if swap.player == player])
            range_ = kernels.draw(range_, keeps[count], outcomes(min(thrown, MOST_DISCARDS)))
        return self._after(Action("draw", cards=hand.piles.held[player][:count]), range_)

    def _after(self, action: Action, range_: np.ndarray) -> Self:
        player, share = self.hand.queue[0], float(range_.sum())
        hand = dealer.act(self.hand, player, action)
        ranges = self.ranges | {player: range_ / share} if share > 1e-20 else self.ranges
        return self._replace(
            hand=hand,
            ranges={player: ranges[player] for player in hand.live},
            chance=self.chance * share,
            weight=self.weight * (max(share, PLAUSIBLE) if player == self.seat else share),
        )


def importance(hand: Hand, weight: float) -> float:
    """The big blinds at stake in a line, for what it costs to search."""
    return weight * pot_of(hand) / (CROWD if len(hand.live) > 2 else 1)
