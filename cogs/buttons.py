"""The buttons on the table message and the hand panels."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import CALL, CHECK, FOLD, STAND_PAT, Action
from bot.errors import Refusal
from bot.tables import seating, turns
from bot.tables.table import Table
from bot.tables.turns import Turn
from bot.ui.delivery.reply import Reply
from bot.ui.permissions import require_channel
from bot.ui.screens.actions import amount_box
from bot.ui.screens.notes import farewell, welcome


class Buttons(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.routes |= {
            "join": self.join,
            "leave": self.leave,
            "cards": self.cards,
            "watch": self.watch,
            "fold": partial(self.act, FOLD),
            "check": partial(self.act, CHECK),
            "call": partial(self.act, CALL),
            "pat": partial(self.act, STAND_PAT),
            "raise": self.raise_to,
            "amount": self.ask_amount,
            "typed": self.raise_typed,
            "pick": self.pick_cards,
            "throw": partial(self.mark, True),
            "keep": partial(self.mark, False),
            "draw": self.draw,
        }

    @asynccontextmanager
    async def _at(
        self, reply: Reply, table_id: int, *, choosing: bool = True
    ) -> AsyncIterator[Table]:
        presenter = self.bot.presenter(table_id, reply)
        try:
            async with presenter.answering(reply, choosing=choosing):
                yield presenter.table
        except Refusal as refusal:
            await reply.say(str(refusal))
        presenter.heard_from(reply)

    async def join(self, reply: Reply, table_id: int) -> None:
        async with self._at(reply, table_id, choosing=False) as table:
            if reply.guild:
                require_channel(reply.interaction)
            seat = table.view.find(reply.user)
            # A DM knows only the account's name, not the one used on the server.
            name = seat.name if seat and not reply.guild else reply.name
            await self.bot.lobby.join(table, reply.user, name)
        if not reply.answered:
            await reply.say(welcome(table.view, reply.user))

    async def leave(self, reply: Reply, table_id: int) -> None:
        presenter = self.bot.presenter(table_id, reply)
        async with presenter.answering(reply, choosing=False):
            chips = await presenter.table.apply(seating.leave, reply.user)
        await reply.say(farewell(presenter.table.view, reply.user, chips))

    async def cards(self, reply: Reply, table_id: int) -> None:
        presenter, source = self.bot.presenter(table_id, reply), reply.interaction.message
        if reply.guild and source and not source.flags.ephemeral:
            await presenter.open_panel(reply)
            return
        async with self._at(reply, table_id):
            pass
        if not reply.answered:
            raise Refusal("That hand is over. Each new hand comes in a new message.")

    async def watch(self, reply: Reply, table_id: int) -> None:
        """Any click on the table brings a token, through which it is redrawn for nothing."""
        async with self._at(reply, table_id, choosing=False):
            pass

    async def act(self, action: Action, reply: Reply, table_id: int, hand: int, step: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.take, reply.user, Turn(hand, step), action)

    async def raise_to(self, reply: Reply, table_id: int, hand: int, step: int, to: int) -> None:
        await self.act(Action("raise", to), reply, table_id, hand, step)

    async def ask_amount(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        turn = Turn(hand, step)
        view = self.bot.presenter(table_id, reply).table.check_turn(reply.user, turn)
        if view.legal:
            await reply.ask(amount_box(table_id, turn, view, view.legal))

    async def raise_typed(self, reply: Reply, table_id: int, hand: int, step: int, _: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.raise_typed, reply.user, Turn(hand, step), reply.typed)

    async def pick_cards(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        presenter = self.bot.presenter(table_id, reply)
        presenter.table.check_turn(reply.user, Turn(hand, step))
        await presenter.open_panel(reply)

    async def mark(
        self, throw: bool, reply: Reply, table_id: int, hand: int, changes: int, slot: int
    ) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.mark, reply.user, hand, changes, slot, throw)

    async def draw(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.draw_marked, reply.user, Turn(hand, step))


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Buttons(bot))
