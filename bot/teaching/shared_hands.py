"""A hand as a channel may see it: with the sharer's cards, and no other that wasn't shown."""

from contextlib import suppress
from typing import NamedTuple, Self

from bot.dealer import IllegalAction
from bot.errors import Refusal
from bot.history.positions import Decision, decision_at
from bot.history.record import COMPUTER, HandRecord, PlayedHand


class SharedHand(NamedTuple):
    """All that a replay or a vote is made from, so neither can tell more than this holds."""

    record: HandRecord
    player: int  # The sharer.
    sharer: str
    rivals: dict[int, str]  # The names that may be given, by position.
    computers: tuple[int, ...]
    in_cents: bool

    @classmethod
    def of(cls, hand: PlayedHand, user: int, sharer: str, *, among_its_players: bool) -> Self:
        """People are named only on the server where they played, which knows the hand already."""
        player = hand.position_of(user) or 0
        rivals = {
            at: each.name.removesuffix(COMPUTER)
            for at, each in enumerate(hand.players)
            if at != player and (among_its_players or each.is_computer)
        }
        computers = tuple(at for at, each in enumerate(hand.players) if each.is_computer)
        return cls(hand.record.seen_by(player), player, sharer, rivals, computers, hand.in_cents)

    @property
    def unit_note(self) -> str:
        return "-# Amounts are in cents." if self.in_cents else ""

    def decision(self, step: int) -> Decision:
        with suppress(IllegalAction):
            if found := decision_at(self.record, self.player, step):
                return found
        raise Refusal("That decision can't be found in its hand.")
