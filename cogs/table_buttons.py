"""The buttons on the table message and the hand panels."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import CALL, CHECK, Action
from bot.errors import Refusal
from bot.tables import hands, pre_actions, seat_changes, sitting_out, turns
from bot.tables.draft import TableDraft
from bot.tables.table import Table
from bot.tables.turns import Turn
from bot.ui.delivery.reply import Reply
from bot.ui.permissions import require_channel
from bot.ui.screens.table.betting_buttons import amount_box
from bot.ui.screens.table.panel_seat import farewell, welcome


class TableButtons(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.routes |= {
            "join": self.join,
            "leave": self.leave,
            "cards": self.cards,
            "watch": self.watch,
            "fold": self.fold,
            "give-up": partial(self.confirm, turns.fold, True),
            "check": partial(self.act, CHECK),
            "call": partial(self.act, CALL),
            "pat": self.stand_pat,
            "raise": self.raise_to,
            "amount": self.ask_amount,
            "typed": self.raise_typed,
            "pick": self.pick_cards,
            "throw": partial(self.mark, True),
            "keep": partial(self.mark, False),
            "unmark": partial(self.in_hand, turns.unmark_all),
            "draw": partial(self.confirm, turns.draw_marked, False),
            "break": partial(self.confirm, turns.draw_marked, True),
            "plan": partial(self.plan, False),
            "plan-break": partial(self.plan, True),
            "unplan": self.unplan,
            "show": partial(self.in_hand, hands.show),
            "bank": self.use_bank,
            "exit": self.plan_exit,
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
        named = self.bot.lobby.tables.get(table_id)
        if not (reply.guild or (named and named.view.find(reply.user))):
            # Someone away gets no new DMs, so their last one outlasts a move between tables.
            moved = self.bot.lobby.blinding_off(reply.user)
            table_id = moved.address.id if moved else table_id
        if not reply.guild:
            guild = self.bot.presenter(table_id, reply).table.address.guild
            if await self.bot.services.members.has_left(guild, reply.user):
                raise Refusal("You're no longer on that server, so you can't play there.")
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
            chips = await presenter.table.apply(seat_changes.leave, reply.user)
        await reply.say(farewell(presenter.table.view, reply.user, chips))

    async def cards(self, reply: Reply, table_id: int) -> None:
        if reply.on_public_message:
            await self.bot.presenter(table_id, reply).open_panel(reply)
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

    async def fold(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        presenter = self.bot.presenter(table_id, reply)
        view = presenter.table.view
        free = view.hand and view.hand.legal and not view.hand.legal.to_call
        if reply.on_public_message and free and view.actor and view.actor.preferences.confirmations:
            await presenter.table.apply(turns.fold, reply.user, Turn(hand, step))
            await presenter.open_panel(reply)  # The question must not be missed, nor public.
        else:
            await self.confirm(turns.fold, False, reply, table_id, hand, step)

    async def stand_pat(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.stand_pat, reply.user, Turn(hand, step))

    async def confirm(
        self,
        move: Callable[[TableDraft, int, Turn, bool], None],
        sure: bool,
        reply: Reply,
        table_id: int,
        *turn: int,
    ) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(move, reply.user, Turn(*turn), sure)

    async def in_hand(
        self, step: Callable[[TableDraft, int, int], None], reply: Reply, table_id: int, hand: int
    ) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(step, reply.user, hand)

    async def plan(
        self, sure: bool, reply: Reply, table_id: int, hand: int, kind: int, *terms: int
    ) -> None:
        async with self._at(reply, table_id) as table:
            plan = pre_actions.PreAction(pre_actions.KINDS[kind], *terms)
            await table.apply(turns.plan_ahead, reply.user, hand, plan, sure)

    async def unplan(self, reply: Reply, table_id: int, hand: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.plan_ahead, reply.user, hand, None)

    async def use_bank(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(turns.use_bank, reply.user, Turn(hand, step))

    async def plan_exit(self, reply: Reply, table_id: int, when: int) -> None:
        async with self._at(reply, table_id) as table:
            await table.apply(sitting_out.plan_exit, reply.user, sitting_out.EXITS[when])


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(TableButtons(bot))
