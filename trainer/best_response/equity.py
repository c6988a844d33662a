"""Guesses for where the search stops: everyone draws by the book, and calls down."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.dealer import Hand, side_pots
from bot.opponents.expert.pots import pot_of
from trainer.best_response.hands import HANDS, KEEPS, SETS, hands, outcomes, strengths
from trainer.best_response.lines import Line

# A rough chance that a hand of this number wins, by the game's draws. It only chooses the keeps.
_NUMBERS = (1, 4, 18, 52, 121, 246, 455, 1278, 4138)
_WINS = {
    1: (1, 0.99, 0.94, 0.85, 0.7, 0.55, 0.42, 0.2, 0),
    3: (1, 0.93, 0.7, 0.47, 0.32, 0.22, 0.16, 0.08, 0),
}
# What each round to come costs to call: in limit a share of its bet, and otherwise of the pot.
_OF_BET, _OF_POT = 0.6, 0.3


class Finishes(NamedTuple):
    """Where hands end up. Those that are played alike share a row."""

    row: np.ndarray  # By hand.
    chances: np.ndarray  # By row and final strength.
    loses: np.ndarray  # The same: the chance of losing to that strength, with a tie as half.


def guess(line: Line) -> np.ndarray:
    """Our values by hand during a draw. They leave out whatever we might win by good play."""
    hand, seat, beaten = line.hand, line.seat, {}
    for rival in set(hand.live) - {seat}:
        row, _, loses = finishes(hand.rules.draws, line.draws_left(rival))
        beaten[rival] = np.bincount(row, line.ranges[rival], len(loses)).astype(np.float32) @ loses
    implied, won = bets_to_come(hand, seat), np.float32(0)
    pots = [pot for pot in side_pots(hand) if seat in pot.contenders]
    for pot in pots:
        chips = pot.amount / hand.rules.big_blind
        if pot is pots[-1]:
            chips += implied * len(pot.contenders)
        won += chips * np.prod([beaten[p] for p in pot.contenders if p != seat], axis=0)
    row, chances, _ = finishes(hand.rules.draws, line.draws_left(seat))
    paid = (hand.lineup.stacks[seat] - hand.stacks[seat]) / hand.rules.big_blind
    values: np.ndarray = np.maximum(chances @ won - implied, 0) - paid
    return values.take(row)


def bets_to_come(hand: Hand, seat: int) -> float:
    """From a draw to the showdown, in big blinds."""
    if hand.legal is None:
        return 0
    rules = hand.rules
    wanted = _OF_POT * pot_of(hand) * rules.big_blind
    if rules.betting == "limit":
        wanted = _OF_BET * sum(map(rules.bet_size, range(hand.round, rules.draws + 1)))
    covered = max([hand.stacks[player] for player in hand.live if player != seat])
    return min(wanted, hand.stacks[seat], covered) / rules.big_blind


@cache
def finishes(draws: int, left: int) -> Finishes:
    """With `left` of a game's draws to come."""
    row = strength = strengths(np.zeros(HANDS))
    chances = np.eye(strength[-1] + 1, dtype=np.float32)
    if left:
        worth = np.interp(np.unique(strength, return_index=True)[1], _NUMBERS, _WINS[draws])
        pat, later, _ = finishes(draws, left - 1)
        starts, targets, odds = outcomes(draws - left)
        drawn = np.add.reduceat(later[pat[targets]] * odds[:, None], starts[:-1].astype(int))
        keep = _best_keeps((drawn @ worth).tolist())[hands().rank_set]
        stands = (later @ worth)[pat] >= (drawn @ worth)[keep]
        used, row = np.unique(np.where(stands, KEEPS + pat, keep), return_inverse=True)
        chances = np.vstack([drawn, later])[used]
    return Finishes(row.astype(np.int64), chances, 1 - chances.cumsum(axis=1) + chances / 2)


def _best_keeps(worth: list[float]) -> np.ndarray:
    """By set of ranks: the keep within it that is worth most."""
    best = [0]
    for ranks in range(1, len(SETS)):
        within = [best[subset] for subset in hands().subsets[ranks].tolist()]
        best.append(max([ranks, *within] if ranks < KEEPS else within, key=worth.__getitem__))
    return np.array(best)
