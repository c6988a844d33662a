"""What `old_names` gives where a function or class has since lost an argument."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.dealer import Legal, Lineup, Rules
from bot.dealer.betting import betting_choices
from bot.dealer.hand import HandDraft, Wager
from bot.dealer.piles import deal_out
from bot.director import registration, results
from bot.director.draft import TournamentDraft
from bot.director.tournaments import Tournaments
from bot.store.admin_log import Act
from bot.store.profiles import Preferences
from bot.tables import kinds, seat_changes, table_state
from bot.tables.direction import Direction
from bot.tables.draft import TableDraft
from bot.tables.lobby import Lobby
from bot.tables.table import Table
from bot.ui.components import Screen
from bot.ui.delivery import destination, payload
from bot.ui.delivery.emojis import CardEmojis
from bot.ui.formats import paused_note


async def pack(
    screen: Screen, emojis: CardEmojis, *, attach: bool, has: str = ""
) -> payload.Payload:
    return await payload.pack(screen, emojis, attach=attach)


@dataclass
class Handle(destination.Handle):
    picture: str = ""


@dataclass
class Place(destination.Destination):
    pictures: str = "keep"

    async def pack(self, screen: Screen, handle: Handle | None = None) -> payload.Payload:
        self.may_attach &= self.pictures != "none"
        return await super().pack(screen)


@dataclass
class Seat(table_state.Seat):
    played_by: table_state.PlayedBy = field(default="", kw_only=True)
    sat_after: int = field(default=0, kw_only=True)
    newcomer: bool = field(default=False, kw_only=True)
    preferences: Preferences = field(default_factory=Preferences)
    must_play: bool = False

    @property
    def ready(self) -> bool:
        return self.stack > 0 and (self.must_play or self.away_since is None) and not self.leaving


class Entry(NamedTuple):
    player: int
    name: str
    stack: int
    preferences: Preferences = Preferences()
    table: int = 0
    place: int = 0
    away: bool = False


def not_here(direction: Direction | None) -> str:
    return (kinds.TOURNAMENT if direction else kinds.CASH).not_seated


async def lobby_join(
    self: Lobby, table: Table, player: int, name: str, typed: str | None = None
) -> int:
    return await self.cashier.join(table, player, name, typed)


async def lobby_top_up(self: Lobby, table: Table, player: int, typed: str | None = None) -> int:
    return await self.cashier.top_up(table, player, typed)


def join(
    change: TableDraft,
    player: int,
    name: str,
    wallet: int,
    typed: str | None,
    preferences: Preferences | None = None,
) -> int:
    prefer_at_table(change, player, preferences or change.config.preferences.of(player))
    return seat_changes.join(change, player, name, wallet, typed)


def register(
    ruling: TournamentDraft, player: int, name: str, wallet: int, prefers: Preferences
) -> None:
    prefer_in_tournament(ruling, player, prefers)
    registration.register(ruling, player, name, wallet)


def take_stock(ruling: TournamentDraft, draft: TableDraft) -> None:
    results.record_stacks(ruling)
    results.place_those_out(ruling)


def prefer_at_table(change: TableDraft, player: int, preferences: Preferences) -> None:
    change.config.preferences.remember(player, preferences)


def prefer_in_tournament(ruling: TournamentDraft, player: int, preferences: Preferences) -> None:
    ruling.config.preferences.remember(player, preferences)


async def prefer_in_tournaments(self: Tournaments, player: int, preferences: Preferences) -> None:
    self._config.preferences.remember(player, preferences)


GameName = StrEnum("GameName", {"TRIPLE": "triple-draw", "SINGLE": "single-draw"})
BettingName = StrEnum(
    "BettingName", {"LIMIT": "limit", "POT_LIMIT": "pot-limit", "NO_LIMIT": "no-limit"}
)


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
    piles, acted = deal_out((), 0), (acted_at,) * len(stacks)
    hand = HandDraft(rules, lineup, piles, round_, live, stacks, bets, acted, wager)
    return betting_choices(hand, player)


GAME_NAMES = ("Both games", "Triple Draw", "Single Draw")
TAKEN = "This channel has a tournament already. `/tournament status` shows it."
TABLE_PAUSED, TOURNAMENT_PAUSED = paused_note(0, "table"), paused_note(0, "tournament")


class GrantsPage(NamedTuple):
    grants: list[Act]
    has_newer: bool
    older: int | None

    @property
    def acts(self) -> list[Act]:
        return self.grants
