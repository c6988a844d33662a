"""What a tournament's director has told one of its tables."""

from typing import Literal, NamedTuple

from bot.dealer import Rules

# A table deals one hand on "deal", and then is back to "ask". The others say why it waits.
Cue = Literal["ask", "deal", "gather", "break", "balance", "hand-for-hand", "re-entry"]


class Departure(NamedTuple):
    player: int
    name: str
    place: int = 0  # Not given while others can still enter.
    prize: int = 0
    channel: int = 0  # Of the table that they moved to.


class Direction(NamedTuple):
    tournament: int
    number: int  # The table's.
    rules: Rules  # For the next hand.
    level: int = 1  # Of the next hand.
    cue: Cue = "ask"
    until: float | None = None  # When a gathering, a break or the wait for a re-entry ends.
    players_left: int = 0  # At all tables.
    departures: tuple[Departure, ...] = ()  # Since the last deal.
    buy_in: int = 0
    hand_level: int = 1  # Of the hand in play or on show.

    def departure_of(self, player: int) -> Departure | None:
        return next((each for each in self.departures if each.player == player), None)
