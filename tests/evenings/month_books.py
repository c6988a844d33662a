"""The books of the simulated month: its own dealing, matchpoints and averages."""

from fractions import Fraction
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from bot import dealer
from bot.challenge.dealing import choose
from bot.opponents import decide
from bot.opponents.baselines import caller
from tests.challenge.playing import folder

STYLES = {level: partial(decide, level=level) for level in ("expert", "solid", "easy")}
STYLES |= {"caller": caller, "folder": folder}
EXPERT = 0  # In place of a member's id.


class Played(NamedTuple):
    turns: list  # The player's: each a view and a move.
    net: int


@lru_cache(maxsize=256)
def played(deal, style=None, luck=0):
    """How that style plays a deal. Without one, it is the expert whom everyone is compared with.

    A draw deals the hand again, from a deck that is stacked with each seat's own cards.
    """
    lineup, rng = dealer.line_up(deal.rules, [deal.stack] * 2), Random(f"{deal.seed} {luck}")
    hand, used, moves, turns = dealer.deal(deal.rules, lineup, deal.deck), deal.deck[:10], [], []
    while hand.legal:
        seat = hand.legal.player
        view, is_own = dealer.seat_view(hand, seat), seat == deal.position
        move = STYLES[style](view, rng) if style and is_own else choose(deal, hand)
        moves.append((seat, move))
        turns += [(view, move)] * is_own
        used += deal.deck[10 * hand.round + 5 * seat :][: len(move.cards)]
        hand = dealer.deal(deal.rules, lineup, (*used, *(set(deal.deck) - set(used))))
        for each in moves:
            hand = dealer.act(hand, *each)
    return Played(turns, dealer.settle(hand).stacks[deal.position] - deal.stack)


def day_scores(nets, struck=()):
    """In hundredths of a percent, from each person's nets. None is a hand left unfinished."""
    scores = {}
    for user, own in nets.items():
        total = Fraction()
        for hand, net in enumerate(own):
            rivals = [nets[who] for who in nets if who != user and who not in struck]
            others = [each[hand] for each in rivals if hand < len(each)]
            if net is not None:
                halves = [2 if o is None or net > o else int(net == o) for o in others]
                total += Fraction(sum(halves), 2 * len(others))
        scores[user] = round(total * 10_000 / 8)
    return scores


def standings(days, struck=()):
    """Of those days' scores: each person's rank, percentage and days, as the manual has it."""
    needed = len(days) - max(2, len(days) // 3)
    figures = {}
    for user in {user for day in days for user in day} - {EXPERT, *struck}:
        scores = [day[user] for day in days if user in day]
        filled = max(0, needed - len(scores)) * min(sum(scores) / len(scores), 4_000)
        average = (sum(scores) + filled) / max(len(scores), needed)
        figures[user] = round(average / 100, 1), len(scores)
    return {
        user: (1 + sum(other > figure for other, _ in figures.values()), figure, count)
        for user, (figure, count) in figures.items()
    }
