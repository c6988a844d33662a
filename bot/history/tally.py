"""What a hand adds to a player's statistics. It reads the log and the pots, which hold no cards."""

from typing import NamedTuple

from bot.history.record import HandRecord

_DECISIONS = {"fold", "check", "call", "bet", "raise"}


class Tally(NamedTuple):
    """Counts that add up from hand to hand."""

    hands: int
    net: int
    big_blinds: float  # The net, in the big blinds of its own hand.
    won: int
    chances: int  # Hands with a turn before the draw. A walk gives none.
    entered: int
    raised: int
    showdowns: int
    showdowns_won: int
    # For each of the three draws: the times reached, the cards taken and the times pat.
    draws_1: int
    cards_1: int
    pats_1: int
    draws_2: int
    cards_2: int
    pats_2: int
    draws_3: int
    cards_3: int
    pats_3: int

    @property
    def by_draw(self) -> list[tuple[int, int, int]]:
        return [
            (self.draws_1, self.cards_1, self.pats_1),
            (self.draws_2, self.cards_2, self.pats_2),
            (self.draws_3, self.cards_3, self.pats_3),
        ]


def tally(record: HandRecord) -> list[Tally]:
    """One for each player."""
    players = range(len(record.lineup.stacks))
    opening: list[set[str]] = [set() for _ in players]
    draws = [[0] * 9 for _ in players]
    live = set(players)
    for kind, player, round_, amount, _ in record.log:
        if kind == "draw":
            draws[player][3 * round_ - 3 : 3 * round_] = 1, amount, int(not amount)
        elif kind == "fold":
            live.remove(player)
        if not round_ and kind in _DECISIONS:
            opening[player].add(kind)
    pots = record.result.pots
    winners = {player for pot in pots for player, _ in pot.shares}
    # A side pot that the others folded out of is not won by showing.
    shown_best = {player for pot in pots if len(pot.contenders) > 1 for player, _ in pot.shares}

    def of(player: int) -> Tally:
        net, moves = record.net(player), opening[player]
        raised = "raise" in moves or "bet" in moves
        return Tally(
            *(1, net, net / record.rules.big_blind, int(player in winners)),
            *(int(bool(moves)), int(raised or "call" in moves), int(raised)),
            *(int(player in live and len(live) > 1), int(player in shown_best)),
            *draws[player],
        )

    return [of(player) for player in players]
