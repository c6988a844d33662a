"""The real bot, with its real tables, screens and durable commits, and guests to fill it."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

from bot.client import LowballBot
from bot.config import Settings
from bot.tables.table import Table
from bot.tables.timing import Scheduler
from tests.evenings.guests import Guest, connect, verbs
from tests.evenings.wire import Wire

HABITS = {
    "table buttons": ["board"] * 6,
    "private panel": ["panel"] * 6,
    "DM": ["dm"] * 6,
    "mixed": ["board", "panel", "dm"] * 2,
}


class Game:
    def __init__(self, bot: LowballBot, table: Table, guests: Sequence[Guest]) -> None:
        self.bot, self.table = bot, table
        self.guests = {guest.id: guest for guest in guests}
        self.rng = Random(table.address.id)
        self.actions = 0

    async def press(self, since: float | None = None, folds: float = 0.15) -> float | None:
        """One press by the player to act. Gives the seconds to its answer, or None if none."""
        view = self.table.view
        guest = self.guests[view.actor.id] if view.actor else None
        if guest is None or not (press := guest.next_press(self.rng, folds)):
            return None
        answer = await guest.click(self.bot, *press, since)
        self.actions += self.table.view.turn != view.turn
        return float(answer.seconds)

    async def rebuy(self) -> None:
        for player in self.table.view.players:
            if player.away and not self.table.view.actor:
                guest = self.guests[player.id]
                board = guest.screen("board")
                await guest.click(self.bot, board, verbs(board)["join"])


class Cardroom:
    def __init__(self, bot: LowballBot, wire: Wire) -> None:
        self.bot, self.wire = bot, wire
        self.games: list[Game] = []

    async def open(self, habits: Sequence[str]) -> Game:
        """A Triple Draw table, with a guest for each habit. Ten tables share a server."""
        channel = 1 + len(self.games)
        guests = [
            Guest(self.wire, 1 + channel // 10, channel, 100 * channel + seat, habit)
            for seat, habit in enumerate(habits)
        ]
        await guests[0].slash(self.bot, "table open", game="triple-draw")
        for guest in guests:
            await self.settle()
            board = guest.screen("board")
            await guest.click(self.bot, board, verbs(board)["join"])
        self.games.append(Game(self.bot, self.bot.lobby.in_channel(channel), guests))
        return self.games[-1]

    async def settle(self) -> None:
        await asyncio.sleep(0)
        while self.bot.scheduler.tasks:
            await asyncio.wait(self.bot.scheduler.tasks)


@asynccontextmanager
async def cardroom(
    path: Path, scheduler: Scheduler | None = None, **settings: Any
) -> AsyncIterator[Cardroom]:
    wire = Wire(scheduler.now if scheduler else time.time)
    chosen = Settings.model_construct(database=path, bankroll=10**9, **settings)
    bot = await connect(chosen, wire, scheduler=scheduler)
    try:
        yield Cardroom(bot, wire)
    finally:
        await bot.close()
