"""What the table, or one seat, may know. Each view is built by adding, never by hiding."""

from typing import NamedTuple

from bot.cards import Cards, high_to_low
from bot.dealer.actions import Legal
from bot.dealer.hand import Event, Hand, Swap
from bot.dealer.pots import Pot, side_pots
from bot.dealer.rules import Lineup, Rules


class HandView(NamedTuple):
    """The public facts of a hand."""

    rules: Rules
    lineup: Lineup
    round: int
    live: tuple[int, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    price: int
    log: tuple[Event, ...]
    legal: Legal | None
    queue: tuple[int, ...]  # Who is still to bet in this round, or to draw.
    pots: tuple[Pot, ...]  # Listed only when an all-in has split the pot.

    @property
    def pot(self) -> int:
        """All chips in the middle, this round's bets included."""
        return sum(self.lineup.stacks) - sum(self.stacks)

    def draws(self, player: int) -> tuple[int, ...]:
        """How many cards the player took in each draw so far."""
        return tuple([e.amount for e in self.log if e.kind == "draw" and e.player == player])

    def pot_raise(self, fraction: float = 1) -> int:
        """For the player to act, the legal amount nearest to raising by this part of the pot."""
        if self.legal is None:
            return 0
        amount = self.price + int(fraction * (self.pot + self.legal.to_call))
        if fraction == 1 and self.rules.betting == "pot-limit":
            return self.legal.most
        return max(self.legal.least, min(self.legal.most, amount))


class SeatView(NamedTuple):
    """The public facts, and one player's own cards."""

    hand: HandView
    player: int
    cards: Cards  # High to low. Empty after folding.
    swaps: tuple[Swap, ...]

    @property
    def thrown(self) -> Cards:
        return tuple([card for swap in self.swaps for card in swap.thrown])

    @property
    def changes(self) -> int:
        """How often the cards have changed. Standing pat leaves them as they were."""
        return sum(1 for swap in self.swaps if swap.thrown)

    @property
    def drawn(self) -> Cards:
        """The cards that the latest draw brought."""
        return self.swaps[-1].drawn if self.swaps else ()


def public_view(hand: Hand) -> HandView:
    pots = side_pots(hand) if 0 in hand.stacks else []
    return HandView(
        *(hand.rules, hand.lineup, hand.round, hand.live, hand.stacks, hand.bets),
        *(hand.wager.price, hand.log, hand.legal, hand.queue, tuple(pots) if len(pots) > 1 else ()),
    )


def seat_view(hand: Hand, player: int, public: HandView | None = None) -> SeatView:
    """Pass the `public` view if it is at hand already."""
    swaps = tuple([swap for swap in hand.piles.swaps if swap.player == player])
    return SeatView(
        public or public_view(hand), player, high_to_low(hand.piles.held[player]), swaps
    )
