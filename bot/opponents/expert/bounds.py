"""The least and the most that a move can win, whatever a solve says. All in chips."""

from bot.cards import Cards, rank_hand
from bot.dealer import Action, SeatView


def cannot_lose(cards: Cards) -> bool:
    return rank_hand(cards) == 1


def pot_in_reach(view: SeatView) -> int:
    """As much of the pot as the player's stack can win."""
    return _in_reach(view, [])


def chips_risked(view: SeatView, action: Action) -> int:
    """What the move puts in, less any that no rival can match."""
    hand = view.hand
    if action.kind != "raise":
        return view.own_turn().to_call if action.kind == "call" else 0
    matched = max(hand.stacks[rival] + hand.bets[rival] for rival in view.rivals)
    return min(action.amount, matched) - hand.bets[view.player]


def ends_the_betting(view: SeatView) -> bool:
    """Whether a check or call would leave nothing but draws and the showdown."""
    hand, legal = view.hand, view.own_turn()
    if legal.drawing or len(hand.queue) > 1:
        return False
    all_in = legal.to_call == hand.stacks[view.player]
    return hand.round == hand.rules.draws or all_in or not any(hand.stacks[p] for p in view.rivals)


def value_range(view: SeatView, action: Action) -> tuple[int, int]:
    """A player can always fold later, so no move loses more than it puts in."""
    if action.kind == "fold":
        return 0, 0
    last = action.kind != "raise" and ends_the_betting(view)
    most = _in_reach(view, [] if last else view.rivals)
    if cannot_lose(view.cards) and not action.cards:
        return pot_in_reach(view), most
    return -chips_risked(view, action), most


def _in_reach(view: SeatView, all_in: list[int]) -> int:
    """The same, if these players put in all that they have left."""
    hand, lineup = view.hand, view.hand.lineup
    dead = [0] * len(lineup.stacks)
    if hand.rules.big_blind_ante:  # Anyone can win all of it.
        for event in hand.log:
            if event.kind == "ante":
                dead[event.player] = event.amount
    own = lineup.stacks[view.player] - dead[view.player]
    paid = [
        start - dead[player] - (0 if player in all_in else hand.stacks[player])
        for player, start in enumerate(lineup.stacks)
    ]
    return sum(dead) + sum(min(chips, own) for chips in paid)
