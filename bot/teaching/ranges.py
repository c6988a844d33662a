"""The ranges that the expert puts the rivals on: what they hold, and how often a hand beats it."""

from functools import cache
from math import comb

import numpy as np

from bot.cards import DECK, Cards, rank_hand
from bot.dealer import Game, SeatView
from bot.opponents.expert.following import turn_at
from bot.opponents.expert.many_hands import FLUSH, MIXED, every_holding, hand_numbers, holdings_of
from bot.opponents.expert.pots import stage_of
from bot.opponents.expert.tables import WIDEST, Array, card_model

# Each low, with the `rank_hand` number of its worst hand.
_LOWS = {"seven": 4, "eight": 18, "nine": 52, "ten": 121, "jack": 246}
_WORST_UNPAIRED = 1278
_MADE = [*(f"{low}s" for low in _LOWS), "queen- to ace-high", "a pair or worse"]
_DRAWING = [
    *(f"pat {low}s" for low in _LOWS),
    "snows",
    *(f"draws one to {low}" for low in ("a seven", "an eight", "a nine", "a ten or worse")),
    "draws two",
    "draws three or more",
]
_SNOW, _ONE, _TWO = len(_LOWS), len(_LOWS) + 1, len(_LOWS) + 5
_CHOOSE = np.array([[comb(left, taken) for taken in range(5)] for left in range(5)])


def chance_to_be_best(view: SeatView) -> float:
    """A tie counts as half."""
    turn, cards = turn_at(view.hand), card_model(view.hand.rules.game)
    is_beaten = (1 + np.sign(hand_numbers() - rank_hand(view.cards))) / 2
    chance, ranges = 1.0, turn.ranges
    for rival in view.rivals:
        classes = cards.classes[stage_of(turn.hand, rival)]
        sizes = np.maximum(np.bincount(classes, minlength=WIDEST), 1)
        chance *= float(ranges[rival] @ (np.bincount(classes, is_beaten, WIDEST) / sizes))
    return chance


def likely_hands(view: SeatView, rival: int) -> dict[str, float]:
    """The chance of each kind of hand, from the strongest, given the cards that have been seen."""
    turn, game = turn_at(view.hand), view.hand.rules.game
    stage, (holdings, _, _) = stage_of(turn.hand, rival), _holdings()
    classes = card_model(game).classes[stage, holdings]
    in_class = np.bincount(classes, _ways(()), WIDEST)[classes]
    weights = turn.ranges[rival, classes] * _ways(view.dead_keeping(())) / in_class
    kinds = _kinds(game, stage, stood_pat=view.hand.draws(rival)[-1:] == (0,))
    names = _DRAWING if stage else _MADE
    chances = np.bincount(kinds, weights, len(names)) / weights.sum()
    return dict(zip(names, chances.tolist(), strict=True))


@cache
def _holdings() -> tuple[Array, Array, Array]:
    """Every holding's number, its cards of each rank, and its share of those ranks' suits."""
    every = list(every_holding())
    cards = np.array([each.cards for each in every], np.int8)
    counts = (cards[:, :, None] >> 2 == np.arange(13)).sum(axis=1)
    suits = np.array([{MIXED: 960, FLUSH: 4}.get(each.odd, 12) for each in every]) / 4**5
    return holdings_of(cards), counts, np.where(counts.max(axis=1) > 1, 1, suits)


def _ways(seen: Cards) -> Array:
    """In how many ways each holding can be made from the other cards. Only their ranks count."""
    _, counts, share = _holdings()
    left = np.bincount(np.setdiff1d(DECK, np.array(seen, int)) >> 2, minlength=13)
    return np.asarray(_CHOOSE[left, counts].prod(axis=1) * share)


def _kinds(game: Game, stage: int, stood_pat: bool) -> Array:
    """By holding: its place in `_MADE` or, with a draw to come, in `_DRAWING`."""
    holdings, cards = _holdings()[0], card_model(game)
    made = np.searchsorted([*_LOWS.values(), _WORST_UNPAIRED], hand_numbers()[holdings])
    if not stage:
        return made
    column = cards.usual[stage, cards.classes[stage, holdings]]
    top = np.log2(np.maximum(cards.keeps[stage, holdings, column], 1)).astype(int) + 2
    draw = np.where(column == 1, _ONE + np.clip(top - 7, 0, 3), _TWO + (column > 2))
    return np.where((column == 0) | stood_pat, np.minimum(made, _SNOW), draw)
