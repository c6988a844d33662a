"""What `bot.old_names` gives for handlers that took a button's numbers, and now take values."""

from typing import Any

from bot.store.leaderboards import Query
from bot.tables.turns import Turn
from bot.ui.delivery.reply import Reply
from cogs.admin import chips, league, server

CHIPS_ROUTES = {"grants": chips.turn_page}
LEAGUE_ROUTES = {"end-season": league.end, "keep-season": league.keep}
SERVER_ROUTES = {"channels": server.allow, "any-channel": server.allow}


async def confirm(
    self: Any, move: Any, sure: bool, reply: Reply, table_id: int, *turn: int
) -> None:
    await self._apply(reply, table_id, move, Turn(*turn), sure)


async def plan(
    self: Any, sure: bool, reply: Reply, table_id: int, hand: int, kind: int, *terms: int
) -> None:
    await self.bot.routes["plan-break" if sure else "plan"](reply, table_id, hand, kind, *terms)


async def plan_exit(self: Any, reply: Reply, table_id: int, when: int) -> None:
    await self.bot.routes["exit"](reply, table_id, when)


async def set_level(self: Any, reply: Reply, table_id: int, computer: int, level: int) -> None:
    await self.bot.routes["level"](reply, table_id, computer, level)


async def switch(self: Any, reply: Reply, index: int, on: int) -> None:
    await self.bot.routes["prefer"](reply, index, on)


async def pick_kind(self: Any, reply: Reply, user: int, left: int, game: int) -> None:
    await self.bot.routes["stats-kind"](reply, user, left, game)


async def turn_page(self: Any, reply: Reply, *query: int) -> None:
    await self.bot.routes["ranks"](reply, *Query(*query))


async def choose(self: Any, field: str, reply: Reply, *query: int) -> None:
    await self.bot.routes[f"ranks-{field}"](reply, *Query(*query))
