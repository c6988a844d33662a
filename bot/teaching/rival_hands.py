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
from bot.teaching.range_words import DRAWING_MORE, DRAWING_ONE, MADE, PAT

_WORST = (4, 18, 52, 121, 246, 455, 784, 1278)  # By `rank_hand`, for each low from seven to ace.
_SNOW, _ONE, _TWO = len(PAT) - 1, len(PAT), len(PAT) + len(DRAWING_ONE)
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
    names = (*PAT, *DRAWING_ONE, *DRAWING_MORE) if stage else MADE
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
    """By holding: its place among the kinds that `likely_hands` names."""
    holdings, cards = _holdings()[0], card_model(game)
    made = np.searchsorted(_WORST, hand_numbers()[holdings])
    if not stage:
        return made
    column = cards.usual[stage, cards.classes[stage, holdings]]
    top = np.log2(np.maximum(cards.keeps[stage, holdings, column], 1)).astype(int) + 2
    one = _ONE + np.clip(top - 7, 0, len(DRAWING_ONE) - 1)
    draw = np.where(column == 1, one, _TWO + (column > 2))
    return np.where((column == 0) | stood_pat, np.minimum(made, _SNOW), draw)
