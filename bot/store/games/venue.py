"""Where a game is played."""

from dataclasses import dataclass
from typing import NamedTuple, Self


@dataclass(frozen=True, slots=True)
class Venue:
    """A server, or one person's DM with the bot. Each has its own hands and statistics."""

    guild: int = 0
    person: int = 0  # Whose DM it is.

    @property
    def in_dm(self) -> bool:
        return not self.guild

    @property
    def key(self) -> int:
        """What stands for it in `guild_id` columns and in buttons' ids."""
        return self.guild or -self.person

    @classmethod
    def from_key(cls, key: int) -> Self:
        return cls(guild=key) if key > 0 else cls(person=-key)

    def __conform__(self, protocol: object) -> int:
        """sqlite3 calls this when a venue is a query's parameter."""
        return self.key

    def __str__(self) -> str:
        """For the log, which must not say whose DM it is."""
        return "a DM" if self.in_dm else f"server {self.guild}"


# Where a person's hands from files are. No Discord id is this large, and SQLite can still hold it.
UPLOADS = Venue(person=2**63 - 1)
CHALLENGES = Venue(person=2**63 - 2)  # Where their hands from challenges are.


class Address(NamedTuple):
    """A table's or a tournament's number, and its place."""

    id: int
    venue: Venue
    channel: int

    @property
    def guild(self) -> int:
        """0 in a DM."""
        return self.venue.guild

    @property
    def in_dm(self) -> bool:
        return self.venue.in_dm
