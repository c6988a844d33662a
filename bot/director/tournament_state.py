"""All that a tournament must remember. It holds no secret, so screens read it as it is."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.store.shapes import Codec
from bot.tournament.prizes import payouts
from bot.tournament.schedule import Stretch, stretch_at
from bot.tournament.terms import Terms

# "seating" is the moment between the start and having a table for everyone.
Phase = Literal["registering", "seating", "playing", "finished", "cancelled"]
NoticeKind = Literal["start", "moved", "moved-dm", "final", "postponed", "resumed", "over"]

LONGEST_WAIT = 7 * 86_400  # For a host to start or resume, so that no buy-in is held for ever.


class Entry(NamedTuple):
    player: int  # Computers have negative ones.
    name: str
    stack: int  # After their last hand.
    table: int = 0  # Its id, or 0 without a seat.
    place: int = 0  # Once they are out, or have won.
    away: bool = False


class TournamentTable(NamedTuple):
    table: int
    number: int
    channel: int


class Notice(NamedTuple):
    """Something to tell people. It is kept until Discord has taken it."""

    id: int
    kind: NoticeKind
    channel: int  # Where it goes or, for a DM, where it points.
    players: tuple[int, ...] = ()


@dataclass
class Tournament:
    terms: Terms
    host: int
    saved_at: float
    deadline: float  # When registration, seating, a pause or posting the results ends by itself.
    scheduled: bool  # Whether the deadline starts it. If not, that cancels it.
    host_manages: bool  # Whether the host could have closed anyone's table in the channel.
    version: int = 0
    phase: Phase = "registering"
    entries: tuple[Entry, ...] = ()
    rooms: tuple[TournamentTable, ...] = ()
    elapsed: float = 0  # On the level clock, as of `saved_at`.
    paused: bool = False
    tables_lost: int = 0  # Closed by something other than the director.
    remark: str = ""  # Why it was postponed or cancelled.
    notices: tuple[Notice, ...] = ()
    notices_made: int = 0

    @property
    def over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def gone(self) -> bool:
        return self.over and not self.notices

    @property
    def alive(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.place]

    @property
    def tables_needed(self) -> int:
        running = self.phase in ("seating", "playing")
        return -(-len(self.alive) // self.terms.seats) if running else 0

    @property
    def stretch(self) -> Stretch:
        return stretch_at(self.terms, self.elapsed)

    @property
    def stretch_ends(self) -> float:
        return self.saved_at + self.stretch.ends - self.elapsed

    @property
    def winnings(self) -> dict[int, int]:
        won = payouts([entry.place for entry in self.entries], self.terms.buy_in)
        return {entry.player: chips for entry, chips in zip(self.entries, won, strict=True)}

    def find(self, player: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.player == player), None)

    def room_of(self, entry: Entry) -> TournamentTable | None:
        return next((room for room in self.rooms if room.table == entry.table), None)

    def amend(self, entry: Entry) -> None:
        self.entries = tuple(entry if e.player == entry.player else e for e in self.entries)

    def notify(self, kind: NoticeKind, channel: int, *players: int) -> None:
        self.notices_made += 1
        self.notices += (Notice(self.notices_made, kind, channel, players),)


_STATE = Codec(Tournament)


def dump(state: Tournament) -> str:
    return _STATE.dump(state)


def load(text: str) -> Tournament:
    return _STATE.load(text)
