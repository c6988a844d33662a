"""The textbook player: how much a hand is worth, and what to bet on it."""

from math import prod
from random import Random

from bot.cards import Kind, kind_of, rank_of
from bot.dealer import CALL, Action, Legal, SeatView
from bot.opponents.drawing import choose_draw, keepers, rival_draws
from bot.opponents.opening import defends, open_pot, outclassed

# All figures are rough guesses at the chance of beating one rival.
# A finished low by its top card, against a rival who took none, one, or more.
_MADE = {
    7: (0.92, 0.97, 0.99),
    8: (0.68, 0.88, 0.95),
    9: (0.42, 0.75, 0.87),
    10: (0.22, 0.65, 0.79),
    11: (0.10, 0.56, 0.70),
    12: (0.06, 0.48, 0.61),
    13: (0.05, 0.41, 0.52),
    14: (0.04, 0.34, 0.43),
}
# In Single Draw a pat hand is as often a jack or ten as anything better.
_AGAINST_DEALT_PAT = {7: 0.98, 8: 0.92, 9: 0.78, 10: 0.62, 11: 0.45, 12: 0.25}
_PAIRED = (0.02, 0.15, 0.22)
# A draw by the number of cards it needs, against the same three rivals.
_DRAWING = {1: (0.34, 0.54, 0.66), 2: (0.24, 0.42, 0.50), 3: (0.16, 0.33, 0.40)}
_JUNK = (0.10, 0.24, 0.30)

_VALUE = 0.6
_RAISE = 0.8
_BLUFF_RATE = 0.12


def play(view: SeatView, rng: Random) -> Action:
    legal = view.hand.legal
    return choose_bet(view, legal, rng) if legal and not legal.drawing else choose_draw(view)


def choose_bet(view: SeatView, legal: Legal, rng: Random) -> Action:
    hand = view.hand
    heads_up = len(hand.live) == 2
    # The noise keeps the same hand from always being played the same way.
    chances = [min(1.0, chance + rng.uniform(-0.04, 0.04)) for chance in _chances(view)]
    strength = min(chances) * 0.95 ** (len(chances) - 1)

    if hand.round == 0 and not _raises_faced(view):
        return open_pot(view, legal)
    if hand.round == 0 and outclassed(view, legal, _raises_faced(view)):
        return legal.passive
    if not legal.to_call:
        if legal.most and _ahead_in_the_draw(view):
            return _bet(view, rng)
        bluff = heads_up and strength < 0.35 and rng.random() < _BLUFF_RATE
        return _bet(view, rng) if legal.most and (strength > _VALUE or bluff) else legal.passive
    if legal.most and strength > _RAISE:
        return _bet(view, rng)

    if legal.may_call and (
        defends(view, legal) or _catches_bluffs(view, legal) or _too_good_to_fold(view, legal)
    ):
        return CALL

    # Only the strongest two rivals count, as most of a crowd folds or misses.
    equity = prod(sorted(max(0.0, chance) for chance in chances)[:2]) ** (1 if heads_up else 0.8)
    price = legal.to_call / (hand.pot + legal.to_call)
    if hand.rules.betting != "limit" and legal.to_call > 4 * hand.rules.big_blind:
        price *= 1.15  # A large bet says more than a small one.
    return CALL if legal.may_call and equity > price else legal.passive


def _bet(view: SeatView, rng: Random) -> Action:
    """Bluffs and value bets are sized alike, so that the size gives nothing away."""
    return Action("raise", view.hand.pot_raise(rng.choice((0.5, 0.75))))


def _ahead_in_the_draw(view: SeatView) -> bool:
    """With draws to come, whoever needs fewer cards than everyone else took should bet."""
    draws_left = view.hand.rules.draws - view.hand.round
    return draws_left > 0 and 5 - len(keepers(view, draws_left)) < min(rival_draws(view))


def _catches_bluffs(view: SeatView, legal: Legal) -> bool:
    """A player who folds all but the best to one last bet can be robbed with any five cards."""
    hand = view.hand
    if hand.round < hand.rules.draws or len(hand.live) > 2 or _raises_faced(view) > 1:
        return False
    worst = 12 if hand.rules.draws == 1 else 10
    made = kind_of(view.cards) is Kind.NO_PAIR and rank_of(view.cards[0]) <= worst
    return made and 2 * legal.to_call <= hand.pot and len(set(hand.bets) - {0}) == 1


def _too_good_to_fold(view: SeatView, legal: Legal) -> bool:
    """A made eight pays one more bet of up to twice the pot. Pot odds judge a larger one."""
    hand, bets = view.hand, 0
    for event in reversed(hand.log):
        if event.round < hand.round or event.player == view.player:
            break
        bets += event.kind in ("bet", "raise")
    made = kind_of(view.cards) is Kind.NO_PAIR and rank_of(view.cards[0]) <= 8
    return made and bets <= 1 and 3 * legal.to_call <= 2 * hand.pot


def _raises_faced(view: SeatView) -> int:
    return sum(
        event.kind in ("bet", "raise") and event.player != view.player
        for event in view.hand.log
        if event.round == view.hand.round
    )


def _chances(view: SeatView) -> list[float]:
    """The chance of beating each rival, marked down for every bet that they made this round."""
    draws_left = view.hand.rules.draws - view.hand.round
    kept = keepers(view, draws_left) if draws_left else view.cards
    if len(kept) < 5:
        row = _DRAWING.get(5 - len(kept), _JUNK)
    else:
        row = _MADE[rank_of(kept[0])] if kind_of(kept) is Kind.NO_PAIR else _PAIRED
        if view.hand.rules.draws == 1 and row is not _PAIRED:
            row = (_AGAINST_DEALT_PAT.get(rank_of(kept[0]), row[0]), row[1], row[2])
    # A draw that hits beats most strong hands too, so bets put it off less.
    # Before the draws, a raise says less about a pat hand's chances than it does later.
    per_raise = 0.15 if len(kept) < 5 else 1.2 if view.hand.round else 0.3
    doubt = 1 + _raises_faced(view) * per_raise
    return [row[count] ** doubt for count in rival_draws(view)]
