"""What each draw makes of each class, counted over real deals: with flushes, and discards gone.

The solver takes players' cards to be independent. But a decision matters only to a player with a
hand worth playing, and that hand holds low cards that a rival can't have. So every deal here is
from a deck that lacks such a hand.
"""

import numpy as np

from bot.dealer import Game, spec_of
from bot.opponents.expert.holdings import HOLDINGS
from bot.opponents.expert.many_hands import after_drawing, holdings_of
from bot.opponents.expert.tables import LEVELS, PLAYED_OUT, WIDEST, Array, CardModel, Draws
from trainer.expert.hand_classes import NOT_TRIED, Sorting, may_stand_pat, sort_holdings

DEALS = 1_500_000
_TYPICAL = 0.35  # A typical rival plays this share of all hands.
_MISSING = 0.2  # The hand that a deck lacks is among this best share.


def model_cards(game: Game, deals: int = DEALS) -> CardModel:
    stages, rng = spec_of(game).draws, np.random.default_rng(27)
    sortings = [sort_holdings(game, stage) for stage in range(stages + 1)]
    decks = _decks(sortings[stages], deals, rng)
    cards = decks[:, :5]
    dealt = np.bincount(sortings[stages].of[holdings_of(cards)], minlength=WIDEST) / deals
    # By stage, column, class, and class after the draw.
    makes = np.zeros((stages + 1, PLAYED_OUT + 1, WIDEST, WIDEST), np.float32)
    # Stage 0 has no draw, and stands for the betting, where every move is allowed.
    allowed = np.zeros((stages + 1, PLAYED_OUT, WIDEST), np.float32)
    allowed[0] = allowed[:, 0] = 1
    keeps = np.zeros((stages + 1, HOLDINGS, PLAYED_OUT), np.uint16)
    for stage in range(stages, 0, -1):
        sorting, fresh = sortings[stage], decks[:, 5 * (stages - stage + 1) :][:, :5]
        count, columns = sorting.levels.shape
        makes[stage, :columns, :count], cards = _draw(sorting, sortings[stage - 1], cards, fresh)
        keeps[stage, :, :columns] = sorting.keeps
        allowed[stage, :columns, :count] = sorting.levels.T != NOT_TRIED
        allowed[stage, 0, :count] = may_stand_pat(game, stage)
    usual = _play_out(makes, allowed, dealt)
    sizes = np.array([-(-len(sorting.levels) // 32) * 32 for sorting in sortings], np.int64)
    classes = np.array([sorting.of for sorting in sortings])
    draws = Draws(sizes, allowed, *_pooled(makes))
    return CardModel(draws, dealt.astype(np.float32), classes, keeps, usual)


def _decks(sorting: Sorting, count: int, rng: np.random.Generator) -> Array:
    whole = rng.permuted(np.tile(np.arange(52, dtype=np.int8), (count, 1)), axis=1)
    worths = sorting.keep_worths.max(axis=1)[holdings_of(whole[:, :5])]
    rests = whole[worths >= np.quantile(worths, 1 - _MISSING), 5:]
    return rng.permuted(rng.choice(rests, count), axis=1)


def _draw(before: Sorting, after: Sorting, cards: Array, fresh: Array) -> tuple[Array, Array]:
    """What each column makes of each class, and the cards once each hand has made its best draw."""
    held, best = holdings_of(cards), before.keep_worths.argmax(axis=1)
    # Every holding counts a little, so that no class is missed for being rare.
    pat = np.append(held, np.arange(1, HOLDINGS))
    makes, following = [_shares(before.of[pat], after.of[pat])], cards.copy()
    for column in range(1, before.levels.shape[1]):
        drawn = after_drawing(cards, before.keeps[held, column], fresh)
        tried = before.levels[before.of[held], column] != NOT_TRIED
        moving = (best[held] == column) & tried
        following[moving] = drawn[moving]
        # What is not tried is played as a poor keep, never as a good one unused.
        worth = before.keep_worths[held, column]
        counted = (tried | (worth <= np.quantile(worth[worth > 0], 0.3))) & (worth > 0)
        level = np.unique(before.levels[:, column], return_inverse=True)[1]
        made = after.of[holdings_of(drawn[counted])]
        makes.append(_shares(level[before.of[held[counted]]], made)[level])
    return np.array(makes), following


def _shares(rows: Array, classes: Array) -> Array:
    counts = np.bincount(rows.astype(int) * WIDEST + classes, minlength=(rows.max() + 1) * WIDEST)
    counts = counts.reshape(-1, WIDEST)
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


def _play_out(makes: Array, allowed: Array, dealt: Array) -> Array:
    """Fills in the last column of `makes`. Returns the usual column, by stage and class."""
    usual = np.zeros((len(makes), WIDEST), np.int8)
    makes[0, PLAYED_OUT, :LEVELS, :LEVELS] = np.eye(LEVELS)
    wins = np.linspace(1, 0, WIDEST)
    for _ in range(5):  # The usual draws and the typical rival each depend on the other.
        for stage in range(1, len(makes)):
            ends = makes[stage, :PLAYED_OUT] @ makes[stage - 1, PLAYED_OUT]
            usual[stage] = np.where(allowed[stage], ends @ wins, -1).argmax(axis=0)
            makes[stage, PLAYED_OUT] = ends[usual[stage], np.arange(WIDEST)]
        ends = makes[-1, PLAYED_OUT]
        order = np.argsort(-ends @ wins)
        played = order[np.cumsum(dealt[order]) <= _TYPICAL]
        rival = dealt[played] @ ends[played] / dealt[played].sum()
        wins = 1 - np.cumsum(rival) + rival / 2
    return usual


def _pooled(makes: Array) -> tuple[Array, Array, Array]:
    row = np.zeros(makes.shape[:3], np.uint8)
    rows = np.zeros((*makes.shape[:2], 2), np.int32)
    pooled: list[Array] = []
    for place in np.ndindex(makes.shape[:2]):
        unlike, row[place] = np.unique(makes[place], axis=0, return_inverse=True)
        rows[place] = len(pooled), len(pooled) + len(unlike)
        pooled += list(unlike)
    return row, rows, np.array(pooled)
