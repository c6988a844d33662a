"""What a tournament's director has told one of its tables."""

from typing import Literal, NamedTuple

from bot.dealer import Rules

# A table deals one hand on "deal", and then is back to "ask". The others say why it waits.
Cue = Literal["ask", "deal", "gather", "break", "balance"]


class Departure(NamedTuple):
    player: int
    name: str
    place: int = 0
    prize: int = 0
    channel: int = 0  # Of the table that they moved to.


class Direction(NamedTuple):
    tournament: int
    number: int  # The table's.
    rules: Rules  # For the next hand.
    level: int = 1  # Of the next hand.
    cue: Cue = "ask"
    until: float | None = None  # When a gathering or a break ends.
    players_left: int = 0  # At all tables.
    departures: tuple[Departure, ...] = ()  # Since the last deal.

    def departure_of(self, player: int) -> Departure | None:
        return next((each for each in self.departures if each.player == player), None)
