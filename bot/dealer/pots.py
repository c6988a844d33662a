"""Main and side pots, the showdown, and who is paid what."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cards import Cards, rank_hand
from bot.dealer.actions import IllegalAction
from bot.dealer.hand import Hand


class Pot(NamedTuple):
    amount: int
    contenders: tuple[int, ...]
    shares: tuple[tuple[int, int], ...] = ()  # Each winner, with the chips won.


class Result(NamedTuple):
    pots: tuple[Pot, ...]  # The main pot first.
    shown: tuple[tuple[int, Cards], ...]  # In the order of showing.
    stacks: tuple[int, ...]

    def won(self, player: int) -> int:
        return sum(chips for pot in self.pots for who, chips in pot.shares if who == player)


def side_pots(hand: Hand) -> list[Pot]:
    """The pots of the finished betting rounds, the main pot first."""
    paid = [
        start - left - bet
        for start, left, bet in zip(hand.lineup.stacks, hand.stacks, hand.bets, strict=True)
    ]
    dead = 0
    if hand.rules.big_blind_ante:
        for event in hand.log:
            if event.kind == "ante":
                paid[event.player] -= event.amount
                dead += event.amount
    levels = sorted({paid[player] for player in hand.live})
    pots, floor = [], 0
    for level in levels:
        # Folded players may have paid more than anyone still in; the last pot takes that too.
        ceiling = max(paid) if level == levels[-1] else level
        amount = dead + sum([min(chips, ceiling) - floor for chips in paid if chips > floor])
        if amount:
            pots.append(Pot(amount, tuple([p for p in hand.live if paid[p] >= level])))
        floor, dead = level, 0
    return pots


def settle(hand: Hand, mucked: Sequence[int] = ()) -> Result:
    """Pay a finished hand. Live tables show every hand; in recorded ones some may be `mucked`."""
    if hand.legal is not None:
        raise IllegalAction("The hand is not over.")
    live, held = hand.live, hand.piles.held
    first = live.index(hand.wager.aggressor) if hand.wager.aggressor in live else 0
    showing = [p for p in live[first:] + live[:first] if p not in mucked] if len(live) > 1 else []
    ranks = {player: rank_hand(held[player]) for player in showing}

    stacks, pots = list(hand.stacks), []
    for amount, contenders, _ in side_pots(hand):
        best = min([ranks[p] for p in contenders if p in ranks], default=None)
        winners = [player for player in contenders if ranks.get(player) == best]
        if best is None and len(winners) > 1:
            winners = [max(contenders, key=mucked.index)]  # Unopposed by the time they mucked.
        share, odd_chips = divmod(amount, len(winners))
        shares = tuple([(p, share + (place < odd_chips)) for place, p in enumerate(winners)])
        for player, chips in shares:
            stacks[player] += chips
        pots.append(Pot(amount, contenders, shares))
    if sum(stacks) != sum(hand.lineup.stacks):
        raise RuntimeError("The pots paid do not match the chips bet.")
    return Result(tuple(pots), tuple([(p, held[p]) for p in showing]), tuple(stacks))
