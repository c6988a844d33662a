"""The luck in a hand, to take out of its result.

At the deal, each draw and each bet of a rival's, luck is a guess at the `worth` of what happened,
less the mean guess over what could have: other cards from the real stub, or the rival's other bets
with its real hand. At the first draw, so is the luck of a rival's holding that hand and not another
that it plays alike. All of it averages zero whatever the guess, so a poor model cannot bias the
score. It can only leave the interval wide.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from bot.cards import DECK, rank_hand
from bot.dealer import Action, Hand, public_view
from bot.opponents.expert.holdings import holding_of
from bot.opponents.expert.many_hands import after_drawing, hand_numbers, holdings_of
from bot.opponents.expert.pots import pot_of
from trainer.best_response.hands import ADDENDS, hands
from trainer.best_response.response import Response
from trainer.best_response.rival import Rival
from trainer.best_response.worth import worth

# For each big blind in the pot, up to `LARGE` of them:
REDEALS = 40  # how many times the cards are drawn again,
IMAGINED = 150  # and how many other hands a rival is dealt.
LARGE = 30

Turns = Sequence[tuple[Hand, Action]]  # Each move so far, with the hand as it stood before.


class Draw(NamedTuple):
    """A draw that everyone has made, with no reshuffle. The deal is a draw to no cards."""

    kept: np.ndarray  # By player: five cards, with -1 for each that was thrown.
    stub: np.ndarray  # As it was before.
    after: Hand

    @property
    def size(self) -> float:
        return min(pot_of(self.after), LARGE)


def of_deal(response: Response, hand: Hand, rng: np.random.Generator) -> float:
    deal = Draw(np.full((len(hand.stacks), 5), -1), np.array(DECK), hand)
    return float(worth(response, _numbers(hand))[0]) - _mean_worth(response, deal, rng)


def of_bet(response: Response, hand: Hand, action: Action) -> float:
    """As a rival is about to make this move."""
    rival, player = response.line.rival, hand.queue[0]
    held = rival.classes[response.line.draws_left(player)][holding_of(hand.piles.held[player])]
    chances = {move: float(row[held]) for move, row in rival.bets(hand).items() if row[held]}
    if len(chances) == 1:
        return 0
    nodes = response.round.children(response.node)
    starts = [nodes.get(move, response.node) for move in (action, *chances)]
    found = worth(response, _numbers(hand).repeat(len(starts), axis=0), starts)
    return float(found[0] - found[1:] @ [*chances.values()] / sum(chances.values()))


def of_draw(
    before: Response, after: Response, turns: Turns, hand: Hand, rng: np.random.Generator
) -> float:
    """Once everyone has drawn. The response is given from `before` the last did, and `after`."""
    draws = turns[-len(hand.live) :]
    piles, kept = draws[0][0].piles, np.full((len(hand.stacks), 5), -1)
    if sum([len(action.cards) for _, action in draws]) > len(piles.deck):
        return 0  # The discards were reshuffled.
    for player, (_, action) in zip(hand.live, draws, strict=True):
        kept[player] = [-1 if card in action.cards else card for card in piles.held[player]]
    draw = Draw(kept, np.array(piles.deck, np.int64), hand)
    mean = _mean_worth(after, draw, rng)
    lucky = float(worth(after, _numbers(hand))[0]) - mean
    if draws[0][0].round == 1:
        gain = mean - float(worth(before, _numbers(turns[0][0]))[0])
        for rival in set(hand.live) - {after.line.seat}:
            lucky += gain - _mean_gain(before, after, draw, turns, rival, rng)
    return lucky


def _mean_worth(response: Response, draw: Draw, rng: np.random.Generator) -> float:
    rows = np.zeros(int(REDEALS * draw.size), np.int64)
    deals = _redeals(draw.kept[None], draw.stub[None].copy(), rows, draw.after, rng)
    return float(worth(response, deals).mean())


def _mean_gain(
    before: Response,
    after: Response,
    draw: Draw,
    turns: Turns,
    rival: int,
    rng: np.random.Generator,
) -> float:
    """How the first draw changes the guess, over the hands with which a rival would play as it did.

    Its real hand is one of those imagined, so the mean is unbiased however few of them fit.
    """
    start = turns[0][0]
    pool = np.array([*start.piles.held[rival], *draw.stub])
    pools = _dealt_again(pool, rng.random((int(IMAGINED * draw.size), 5)))
    holdings = holdings_of(pools[:, :5])
    chances, keeps = _chances_to_play_so(after.line.rival, turns, rival, holdings)
    picks = rng.choice(chances.size, int(REDEALS * draw.size), p=chances.ravel() / chances.sum())
    picks, rows = np.unique(picks, return_inverse=True)
    picked, columns = np.divmod(picks, chances.shape[1])
    cards, kept = pools[picked, :5], draw.kept[None].repeat(len(picks), axis=0)
    drawn_to = after_drawing(cards, keeps[picked, columns], np.full(cards.shape, -1))
    kept[:, rival] = np.where(columns[:, None] > 0, drawn_to, cards)
    later = worth(after, _redeals(kept, pools[picked, 5:], rows, draw.after, rng))
    deals = _numbers(start).repeat(len(picks), axis=0)
    deals[:, rival] = hand_numbers()[holdings[picked]]
    return float((later - worth(before, deals)[rows]).mean())


def _chances_to_play_so(
    rival: Rival, turns: Turns, player: int, holdings: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """By holding and column of the draw: the chance of all the player's moves, and the keep."""
    *bets, (hand, draw) = [turn for turn in turns if turn[0].queue[0] == player]
    policy = rival.policy_at(public_view(hand))
    by_class = np.array(policy.chances, float)
    for hand, action in bets:
        by_class *= rival.bets(hand)[action][:, None]
    keeps = policy.keeps[holdings, : by_class.shape[1]]
    counts = 5 - np.bitwise_count(keeps)
    counts[:, 0] = 0
    return by_class[policy.classes[holdings]] * (counts == len(draw.cards)), keeps


def _numbers(hand: Hand) -> np.ndarray:
    return np.array([[rank_hand(cards) if cards else 0 for cards in hand.piles.held]])


def _redeals(
    kept: np.ndarray, stubs: np.ndarray, rows: np.ndarray, hand: Hand, rng: np.random.Generator
) -> np.ndarray:
    live = np.array(hand.live)
    dice = rng.random((len(rows), int((kept[0, live] < 0).sum())))
    return _fill_up(kept, stubs, rows, live, dice, hands().numbers)


@njit(cache=True)
def _fill_up(
    kept: np.ndarray,
    stubs: np.ndarray,
    rows: np.ndarray,
    live: np.ndarray,
    dice: np.ndarray,
    numbers: np.ndarray,
) -> np.ndarray:
    """By try and player: the hand made. Each try takes one of the `rows` of `kept` and `stubs`."""
    found = np.zeros((len(rows), kept.shape[1]), np.int64)
    for attempt, row in enumerate(rows):
        top = 0
        for player in live:
            total, suits = 0, 0
            for place in range(5):
                card = kept[row, player, place]
                if card < 0:
                    pick = top + int(dice[attempt, top] * (stubs.shape[1] - top))
                    card = stubs[row, pick]
                    stubs[row, pick], stubs[row, top] = stubs[row, top], card
                    top += 1
                total += ADDENDS[card >> 2]
                suits |= 1 << (card & 3)
            found[attempt, player] = numbers[int(suits & (suits - 1) == 0), total]
    return found


@njit(cache=True)
def _dealt_again(pool: np.ndarray, dice: np.ndarray) -> np.ndarray:
    """Copies of the pool. All but the first have five random cards moved to the front."""
    pools = np.empty((len(dice), len(pool)), np.int64)
    for row in range(len(dice)):
        for place in range(len(pool)):
            pools[row, place] = pool[place]
        for top in range(5 if row else 0):
            pick = top + int(dice[row, top] * (len(pool) - top))
            pools[row, pick], pools[row, top] = pools[row, top], pools[row, pick]
    return pools
