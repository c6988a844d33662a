"""The three betting structures: who may raise, how far, and what a raise changes."""

from functools import lru_cache

from bot.dealer.actions import Legal
from bot.dealer.hand import Wager, build
from bot.dealer.rules import Lineup, Rules

_legal = lru_cache(maxsize=4096)(Legal)  # The same few choices come up hand after hand.


def choices(
    rules: Rules,
    lineup: Lineup,
    round_: int,
    live: tuple[int, ...],
    stacks: tuple[int, ...],
    bets: tuple[int, ...],
    wager: Wager,
    player: int,
    acted_at: int | None,
) -> Legal | None:
    """What a player with chips may do, or None if nobody is left to bet against or to call."""
    price, level, step, made, aggressor = wager[:]
    bet = bets[player]
    all_in = bet + stacks[player]
    no_raise = ""
    for rival in live:
        if rival != player and stacks[rival] + bets[rival] > price:
            break
    else:
        no_raise = "No opponent has the chips to answer a raise."
        if not any(stacks[rival] for rival in live if rival != player):
            price = max(bets)
            if bet == price:
                return None

    limit = rules.betting == "limit"
    if all_in <= price:
        price, no_raise = all_in, "There are not enough chips for a raise."
    elif limit and made == rules.max_bets:
        no_raise = f"The betting is capped at {made} bets."
    elif acted_at is not None and (price - acted_at) * (2 if limit else 1) < step:
        # What counts is the total that this player faces: a full raise, or at limit half of one.
        no_raise = "An all-in for less than a full raise does not reopen the betting."
    to_call = price - bet
    if no_raise:
        return _legal(player, False, to_call, to_call > 0, 0, 0, no_raise)

    full = (level if limit else price) + step
    least = most = full if full < all_in else all_in
    if rules.betting == "no-limit":
        most = all_in
    elif not limit:
        pot = sum(lineup.stacks) - sum(stacks)
        if round_ == 0:  # Blinds count in full, however short their posters were.
            pot += sum(max(0, due - put) for due, put in zip(lineup.blinds, bets, strict=True))
        most = max(least, min(all_in, price + pot + to_call))
    must_raise = rules.must_open and round_ == 0 and aggressor is None
    return _legal(player, False, to_call, to_call > 0 and not must_raise, least, most, "")


def raised(rules: Rules, wager: Wager, player: int, amount: int) -> Wager:
    price, level, step, made, _ = wager[:]
    if rules.betting == "limit":
        if 2 * (amount - level) >= step:
            return build(Wager, (amount, amount, step, made + 1, player))
    elif amount - price >= step:
        return Wager(amount, amount, amount - price, made + 1, player)
    return Wager(amount, level, step, made, player)
