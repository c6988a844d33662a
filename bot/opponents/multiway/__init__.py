"""The expert away from its trained strategy: it plays by equity against inferred ranges."""

from math import prod
from random import Random

from bot.cards import Cards, rank_hand, rank_of
from bot.dealer import CALL, STAND_PAT, Action, Legal, SeatView
from bot.opponents.drawing import best_draw, choose_draw, keepers
from bot.opponents.multiway.finishing_odds import band, finish, work_out
from bot.opponents.multiway.ranges import CALLS, Story, beaten, story_of
from bot.opponents.opening import open_pot, outclassed

# How far above an even share of the pot a hand must be, once called, to bet or to raise.
_BET_EDGE, _RAISE_EDGE = 0.0, 0.08
_BLUFF_RATE = 0.3


def play(view: SeatView, rng: Random) -> Action:
    work_out()
    hand, legal = view.hand, view.hand.legal
    stories = [story_of(hand, rival) for rival in view.rivals]
    if legal is None or legal.drawing:
        return _draw(view, stories)
    if hand.round == 0:
        raises = sum(e.kind == "raise" and e.player != view.player for e in hand.log)
        if not raises:
            return open_pot(view, legal)
        if outclassed(view, legal, raises):
            return legal.passive
        stories = [story for story in stories if story] or stories  # The rest mostly fold.
    return _bet(view, legal, stories, rng)


def equity(view: SeatView, kept: Cards, stories: list[Story]) -> float:
    """The chance that these cards, drawn to if fewer than five, beat every rival at the end."""
    draws = view.hand.rules.draws
    holding = band(rank_hand(kept)) if len(kept) == 5 else tuple(sorted(map(rank_of, kept)))
    mine = finish(holding, draws - len(view.swaps))
    return sum(map(prod, zip(mine, *(beaten(story, draws) for story in stories), strict=True)))


def _draw(view: SeatView, stories: list[Story]) -> Action:
    if view.hand.round < view.hand.rules.draws:
        return choose_draw(view)
    kept = best_draw(view.cards, 1)
    if equity(view, view.cards, stories) > equity(view, kept, stories):
        return STAND_PAT
    return view.draw_keeping(kept)


def _bet(view: SeatView, legal: Legal, stories: list[Story], rng: Random) -> Action:
    hand = view.hand
    draws_left, limit = hand.rules.draws - hand.round, hand.rules.betting == "limit"
    kept = keepers(view, draws_left) if draws_left else view.cards
    chance = equity(view, kept, stories)
    if legal.most:
        called = equity(view, kept, [(*story, CALLS) for story in stories])
        edge = (_RAISE_EDGE if legal.to_call else _BET_EDGE) + (0 if limit else 0.08)
        even = 1 / (len(stories) + 1) if draws_left else 0.5 - 0.05 * (len(stories) > 1)
        hopeless = not (draws_left or legal.to_call) and len(stories) == 1 and chance < 0.1
        # A pat hand seldom folds, so bluffs are for players who drew.
        drew = hopeless and all(hand.draws(p)[-1] for p in view.rivals)
        if called > even + edge or (drew and rng.random() < _BLUFF_RATE):
            return Action("raise", hand.pot_raise(0.75))

    pot = hand.pot_to_win(view.player, legal.to_call)
    if not limit and 3 * legal.to_call > 2 * pot:
        chance *= 0.85  # An overbet says more than the ranges allow for.
    return (
        CALL if legal.may_call and chance * (pot + legal.to_call) > legal.to_call else legal.passive
    )
