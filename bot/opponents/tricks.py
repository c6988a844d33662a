"""Players who copy another except for one idea. A sound player loses little to any of them.

A trick is given the move of the player that it copies, and returns its own. It uses no random
numbers, so it plays the very same hand as that player until its idea applies.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from bot.cards import Kind, kind_of, rank_of
from bot.dealer import CALL, CHECK, FOLD, STAND_PAT, Action, Event, SeatView
from bot.opponents import Player
from bot.opponents.drawing import choose_draw

Trick = Callable[[SeatView, Action], Action]


def with_trick(copied: Player, trick: Trick) -> Player:
    def play(view: SeatView, rng: Random) -> Action:
        return trick(view, copied(view, rng))

    return play


def snow(view: SeatView, usual: Action, start: int, crowd: bool = False) -> Action:
    """Against one rival who has been drawing, stands pat from draw `start` and keeps betting.

    In a game of fewer draws it starts at the last. From the first, it need not see the rival draw.
    """
    hand = view.hand
    if hand.round < min(start, hand.rules.draws) or (len(hand.live) > 2 and not crowd):
        return usual
    if usual.kind != "draw":
        return _raise(view, usual) if usual == CHECK and not view.swaps[-1].thrown else usual
    latest = [hand.draws(rival)[-1:] for rival in view.rivals]
    drawing = (0,) not in latest and (start == 1 or any(latest))
    begun = hand.round > start and not view.swaps[-1].thrown
    return STAND_PAT if drawing or begun else usual


def bet_when_checked_to(view: SeatView, usual: Action) -> Action:
    checked_to = usual == CHECK and any(e.kind == "check" for e in _this_round(view))
    return _raise(view, usual) if checked_to else usual


def never_check(view: SeatView, usual: Action) -> Action:
    return _raise(view, usual) if usual == CHECK else usual


def raise_last_round(view: SeatView, usual: Action) -> Action:
    """Raises a single bet after the last draw with every hand that would fold to it."""
    bluff = usual == FOLD and _last_round(view) and _bets(view) == 1
    return _raise(view, usual) if bluff else usual


def check_raise(view: SeatView, usual: Action) -> Action:
    """Checks the hands that would bet, unless last to act, and raises with those that go on."""
    hand = view.hand
    if usual.kind == "raise" and not hand.price and len(hand.queue) > 1:
        return CHECK
    return _raise(view, usual) if usual == CALL and _checked_to_a_bet(view) else usual


def check_raise_bluff(view: SeatView, usual: Action) -> Action:
    return _raise(view, usual) if usual == FOLD and _checked_to_a_bet(view) else usual


def steal(view: SeatView, usual: Action, most_behind: int = 6) -> Action:
    """Raises every unopened pot with no more than `most_behind` players still to act."""
    late = len(view.hand.queue) - 1 <= most_behind
    return _raise(view, usual) if late and _unopened(view) else usual


def limp(view: SeatView, usual: Action) -> Action:
    opens = usual.kind == "raise" and _unopened(view)
    return CALL if opens and view.own_turn().may_call else usual


def reraise(view: SeatView, usual: Action) -> Action:
    """Re-raises every open."""
    return _raise(view, usual) if _faces_an_open(view) else usual


def reraise_or_fold(view: SeatView, usual: Action) -> Action:
    return reraise(view, usual) if usual == CALL else usual


def defend_blind(view: SeatView, usual: Action) -> Action:
    """Never folds the big blind to one raise."""
    defends = usual == FOLD and view.player == view.hand.lineup.big_blind
    return CALL if defends and _faces_an_open(view) else usual


def tiny_bets(view: SeatView, usual: Action) -> Action:
    """Bets the least. In limit, where there is one size, it calls a bet that it would raise."""
    if usual.kind != "raise":
        return usual
    if view.hand.rules.betting == "limit":
        return CALL if _bets(view) else usual
    return Action("raise", view.own_turn().least)


def huge_bets(view: SeatView, usual: Action) -> Action:
    """Bets three times the pot. In limit, once it has bet, it raises wherever it would call."""
    if view.hand.rules.betting == "limit":
        presses = usual == CALL and _has(view, "bet", "raise")
        return _raise(view, usual) if presses else usual
    if usual.kind != "raise":
        return usual
    return Action("raise", max(usual.amount, view.hand.pot_raise(3)))


def call_last_round(view: SeatView, usual: Action) -> Action:
    """Never folds after the last draw."""
    return CALL if usual == FOLD and _last_round(view) and view.own_turn().may_call else usual


def never_bluff(view: SeatView, usual: Action) -> Action:
    """After the last draw it bets and raises only with a jack or better."""
    if usual.kind != "raise" or not _last_round(view) or _made(view, 11):
        return usual
    return view.own_turn().passive


def fold_last_round(view: SeatView, usual: Action) -> Action:
    """After the last draw it calls only with a nine or better."""
    return FOLD if usual == CALL and _last_round(view) and not _made(view, 9) else usual


def shove_made(view: SeatView, usual: Action) -> Action:
    """Bets and raises the most allowed with a made eight or better."""
    most = view.own_turn().most
    return Action("raise", most) if most and _made(view, 8) else usual


def thin_value(view: SeatView, usual: Action) -> Action:
    """After the last draw it bets any jack or better, and raises one bet with a nine."""
    worst = (11, 9, 0)[min(_bets(view), 2)]
    thin = usual in (CHECK, CALL) and _last_round(view) and _made(view, worst)
    return _raise(view, usual) if thin else usual


def fold_to_reraise(view: SeatView, usual: Action) -> Action:
    """Before the first draw it calls a re-raise only with a made nine or better."""
    reraised = view.hand.round == 0 and _bets(view) > 1
    return FOLD if usual == CALL and reraised and not _made(view, 9) else usual


def never_snow(view: SeatView, usual: Action) -> Action:
    """Draws as solid does where the expert stands pat on worse than a queen."""
    return choose_draw(view) if usual == STAND_PAT and not _made(view, 12) else usual


def _raise(view: SeatView, usual: Action) -> Action:
    """Three quarters of the pot, unless `usual` is a raise already or none is allowed."""
    if usual.kind == "raise" or not view.own_turn().most:
        return usual
    return Action("raise", view.hand.pot_raise(0.75))


def _this_round(view: SeatView) -> list[Event]:
    return [event for event in view.hand.log if event.round == view.hand.round]


def _bets(view: SeatView) -> int:
    """Bets and raises in this round. A blind is neither."""
    return sum(event.kind in ("bet", "raise") for event in _this_round(view))


def _has(view: SeatView, *kinds: str) -> bool:
    return any(e.player == view.player and e.kind in kinds for e in _this_round(view))


def _checked_to_a_bet(view: SeatView) -> bool:
    return _has(view, "check") and _bets(view) == 1


def _unopened(view: SeatView) -> bool:
    return view.hand.round == 0 and not _bets(view)


def _faces_an_open(view: SeatView) -> bool:
    return view.hand.round == 0 and _bets(view) == 1


def _last_round(view: SeatView) -> bool:
    return view.hand.round == view.hand.rules.draws


def _made(view: SeatView, worst: int) -> bool:
    return kind_of(view.cards) is Kind.NO_PAIR and rank_of(view.cards[0]) <= worst


TRICKS: dict[str, Trick] = {
    "snow-first-draw": partial(snow, start=1),
    "snow-second-draw": partial(snow, start=2),
    "snow-third-draw": partial(snow, start=3),
    "snow-any-crowd": partial(snow, start=2, crowd=True),
    "bet-when-checked-to": bet_when_checked_to,
    "never-check": never_check,
    "raise-last-round": raise_last_round,
    "check-raise": check_raise,
    "check-raise-bluff": check_raise_bluff,
    "steal": steal,
    "steal-late": partial(steal, most_behind=2),
    "limp": limp,
    "reraise": reraise,
    "reraise-or-fold": reraise_or_fold,
    "defend-blind": defend_blind,
    "tiny-bets": tiny_bets,
    "huge-bets": huge_bets,
    "call-last-round": call_last_round,
    "fold-last-round": fold_last_round,
    "never-bluff": never_bluff,
    "never-snow": never_snow,
    "shove-made": shove_made,
    "thin-value": thin_value,
    "fold-to-reraise": fold_to_reraise,
}
