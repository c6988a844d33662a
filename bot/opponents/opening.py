"""The first round: which hands to play from which seat."""

from bot.cards import rank_of
from bot.dealer import CALL, Action, Legal, SeatView
from bot.opponents.drawing import keepers

# The worst grade to open, by the number of players still to act.
_OPENS = {0: 2, 1: 4, 2: 4, 3: 3}
_EARLY = 2
_SHOVE_DEPTH = 12  # Big blinds.


def grade(view: SeatView) -> int:
    """From 0, a strong pat hand, to 6, junk."""
    ranks = [rank_of(card) for card in keepers(view, view.hand.rules.draws)]
    if len(ranks) < 2:
        return 6
    size, top, deuce = len(ranks), ranks[0], ranks[-1] == 2
    if view.hand.rules.draws == 1:
        if size == 5:
            return max(0, top - 9)
        return max(1, top - 7) if size == 4 else 4 if size == 3 and top <= 8 else 5
    if size >= 4:
        return 0 if size == 5 else 1 if deuce or top <= 7 else 2
    if size == 3:
        return (2 if top <= 7 else 3) if deuce else 4
    return 4 if deuce and ranks[0] != 6 else 5


def open_pot(view: SeatView, legal: Legal) -> Action:
    """Nobody has raised the blind."""
    hand, mine = view.hand, grade(view)
    heads_up = len(hand.stacks) == 2
    limpers = sum(event.kind == "call" for event in hand.log)
    worst = 5 if heads_up and legal.to_call else _OPENS.get(len(hand.queue) - 1, _EARLY)
    if legal.most and mine <= (min(worst, 2) if limpers else worst):
        if not _short(view):
            return Action("raise", hand.pot_raise(0.75))
        if mine <= 4:
            return Action("raise", legal.most)
    # Heads-up, half a blind is a fair price for position with any low card.
    cheap = heads_up and rank_of(view.cards[-1]) <= 7 and not _short(view)
    return CALL if legal.may_call and (mine <= worst or cheap) else legal.passive


def outclassed(view: SeatView, legal: Legal, raises: int) -> bool:
    """At a ring table a raise means a good hand, and a weak draw makes only second best."""
    hand = view.hand
    if len(hand.stacks) == 2 or 5 * legal.to_call <= hand.pot:
        return False
    invested = hand.bets[view.player] >= hand.rules.big_blind
    return grade(view) > (4 if invested else 2) - (raises > 1)


def defends(view: SeatView, legal: Legal) -> bool:
    """Heads-up the button raises widely, so any real draw is worth a small raise."""
    hand = view.hand
    small = legal.to_call <= 2 * hand.rules.big_blind
    return hand.round == 0 and len(hand.stacks) == 2 and small and grade(view) <= 5


def _short(view: SeatView) -> bool:
    hand = view.hand
    stacks = hand.lineup.stacks
    depth = min(stacks[view.player], max(stacks[p] for p in view.rivals))
    return hand.rules.betting != "limit" and depth <= _SHOVE_DEPTH * hand.rules.big_blind
