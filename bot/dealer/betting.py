"""The three betting structures: who may raise, how far, and what a raise changes."""

from functools import lru_cache

from bot.dealer.actions import Legal
from bot.dealer.hand import HandDraft, Wager
from bot.dealer.rules import Rules

_legal = lru_cache(maxsize=4096)(Legal)  # The same few choices come up hand after hand.


def betting_choices(hand: HandDraft, player: int) -> Legal | None:
    """What a player with chips may do, or None if nobody is left to bet against or to call."""
    rules, wager, bet = hand.rules, hand.wager, hand.bets[player]
    all_in, price = bet + hand.stacks[player], wager.price
    if 0 in hand.stacks and hand.with_chips(hand.live) == (player,):
        price = max(hand.bets)  # With the rest all in, a short blind need only be matched.
        if bet == price:
            return None
    to_call = (price if price < all_in else all_in) - bet
    if reason := _why_no_raise(hand, player, price):
        return _legal(player, to_call=to_call, may_call=to_call > 0, no_raise=reason)

    full = (wager.level if rules.betting == "limit" else price) + wager.step
    least = most = full if full < all_in else all_in
    if rules.betting == "no-limit":
        most = all_in
    elif rules.betting == "pot-limit":
        pot = sum(hand.lineup.stacks) - sum(hand.stacks)
        if hand.round == 0:  # Blinds count in full, however short their posters were.
            pot += sum(max(0, due - hand.bets[p]) for p, due in enumerate(hand.lineup.blinds))
        most = max(least, min(all_in, price + pot + to_call))
    must_raise = rules.must_open and hand.round == 0 and wager.aggressor is None
    may_call = to_call > 0 and not must_raise
    return _legal(player, False, to_call, may_call, least, most)


def _why_no_raise(hand: HandDraft, player: int, price: int) -> str:
    """Empty if the player may raise."""
    limit, acted_at = hand.rules.betting == "limit", hand.acted_at[player]
    if hand.stacks[player] + hand.bets[player] <= price:
        return "There are not enough chips for a raise."
    if limit and hand.wager.made == hand.rules.max_bets:
        return f"The betting is capped at {hand.wager.made} bets."
    # What counts is the total that this player faces: a full raise, or at limit half of one.
    if acted_at is not None and (price - acted_at) * (2 if limit else 1) < hand.wager.step:
        return "An all-in for less than a full raise does not reopen the betting."
    for rival in hand.live:
        if rival != player and hand.stacks[rival] + hand.bets[rival] > hand.wager.price:
            return ""
    return "No opponent has the chips to answer a raise."


@lru_cache(maxsize=256)
def no_bet_yet(least_bet: int) -> Wager:
    return Wager(price=0, level=0, step=least_bet, made=0, aggressor=None)


def raised(rules: Rules, wager: Wager, player: int, amount: int) -> Wager:
    """An all-in short of a full raise, or at limit of half a raise, lifts only the price."""
    limit = rules.betting == "limit"
    step = wager.step if limit else amount - wager.price
    full = 2 * (amount - wager.level) >= wager.step if limit else step >= wager.step
    if full:
        return Wager(amount, amount, step, wager.made + 1, player)
    return wager._replace(price=amount, aggressor=player)
