"""The buttons on the table message and the hand panels."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import CHECK, Action
from bot.errors import Refusal
from bot.tables import hands, sitting_out, turns
from bot.tables.draft import TableDraft
from bot.tables.pre_actions import Kind, PreAction
from bot.tables.prices import Price
from bot.tables.turns import Turn
from bot.ui import buttons
from bot.ui.components import Screen
from bot.ui.questions import asking_the_price
from bot.ui.router import bind
from bot.ui.screens.prices import call_price_screen
from bot.ui.screens.table.betting_buttons import amount_box
from bot.ui.transport.reply import Reply

P = ParamSpec("P")


class TableButtons(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        bot.route(buttons.JOIN)(bot.seating.join)
        bot.route(buttons.TAKE_SEAT)(bot.seating.take_seat)
        bot.route(buttons.LEAVE)(bot.seating.leave)
        bot.route(buttons.TOP_UP)(bot.seating.top_up)
        bot.route(buttons.CALL_PLAYERS)(bot.seating.call_players)
        bot.route(buttons.GAME_ALERTS)(bot.seating.show_alerts)
        bot.route(buttons.SECOND_TABLE)(bot.new_tables.second_table)
        bot.route(buttons.MY_CARDS)(self.cards)
        bot.route(buttons.WATCH)(self.watch)
        bot.route(buttons.SIT_OUT)(self.sit_out)
        bot.route(buttons.SEAT_MENU)(self.seat_menu)
        bot.route(buttons.FOLD)(self.fold)
        bot.route(buttons.FOLD_ANYWAY)(self.fold_anyway)
        bot.route(buttons.CHECK)(bind(self.act, CHECK))
        bot.route(buttons.CALL)(self.call)
        bot.route(buttons.RAISE)(self.raise_to)
        bot.route(buttons.ASK_AMOUNT)(self.ask_amount)
        bot.route(buttons.AMOUNT_MODAL)(self.raise_typed)
        bot.route(buttons.TIME_BANK)(self.use_bank)
        bot.route(buttons.SHOW)(bind(self.in_hand, hands.show))
        bot.route(buttons.NEXT_HAND)(bind(self.in_hand, hands.start_next))
        bot.route(buttons.STAND_PAT)(self.stand_pat)
        bot.route(buttons.PICK_CARDS)(self.pick_cards)
        bot.route(buttons.THROW_CARD)(bind(self.mark, True))
        bot.route(buttons.KEEP_CARD)(bind(self.mark, False))
        bot.route(buttons.KEEP_ALL)(bind(self.in_hand, turns.unmark_all))
        bot.route(buttons.DRAW)(self.draw_count)
        bot.route(buttons.DRAW_AHEAD)(self.draw_ahead)
        bot.route(buttons.DRAW_MARKED)(bind(self.draw, False))
        bot.route(buttons.DRAW_ANYWAY)(bind(self.draw, True))
        bot.route(buttons.PRE_ACTION)(bind(self.pre_action, False))
        bot.route(buttons.PRE_ACTION_ANYWAY)(bind(self.pre_action, True))
        bot.route(buttons.CANCEL_PRE_ACTION)(self.unplan)

    async def _apply(
        self,
        reply: Reply,
        table_id: int,
        step: Callable[Concatenate[TableDraft, int, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Make one change for the player who clicked, and answer by redrawing."""
        presenter = self.bot.presenters.clicked(table_id, reply)
        async with presenter.answering_or_refusing(reply):
            await presenter.table.apply(step, reply.user, *args, **kwargs)

    async def _move(
        self,
        reply: Reply,
        table_id: int,
        step: Callable[Concatenate[TableDraft, int, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """`_apply`, for a button that names its hand or turn, and so can be used up."""
        presenter = self.bot.presenters.clicked(table_id, reply)
        async with presenter.answering_or_refusing(reply):
            with self.bot.router.taps.move(reply):
                await presenter.table.apply(step, reply.user, *args, **kwargs)

    async def cards(self, reply: Reply, table_id: int) -> None:
        presenter = self.bot.presenters.clicked(table_id, reply)
        if reply.on_public_message:
            await presenter.open_panel(reply)
            return
        async with presenter.answering_or_refusing(reply):
            pass
        if not reply.answered:
            raise Refusal("That hand is over. Each new hand comes in a new message.")

    async def watch(self, reply: Reply, table_id: int) -> None:
        """Any click on the table brings a token, through which it is redrawn for nothing."""
        presenter = self.bot.presenters.clicked(table_id, reply)
        async with presenter.answering_or_refusing(reply, choosing=False):
            pass

    async def act(self, action: Action, reply: Reply, table_id: int, hand: int, step: int) -> None:
        await self._move(reply, table_id, turns.take, Turn(hand, step), action)

    async def call(self, reply: Reply, table_id: int, hand: int, step: int, chips: int = 0) -> None:
        def ask(price: Price) -> Screen:
            return call_price_screen(buttons.CALL.id(table_id, hand, step, price.chips), price)

        async with asking_the_price(reply, ask):
            await self._move(reply, table_id, turns.call, Turn(hand, step), Price(chips))

    async def raise_to(self, reply: Reply, table_id: int, hand: int, step: int, to: int) -> None:
        await self.act(Action("raise", to), reply, table_id, hand, step)

    async def ask_amount(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        turn = Turn(hand, step)
        view = self.bot.presenters.clicked(table_id, reply).table.check_turn(reply.user, turn)
        if view.legal:
            box_id = partial(buttons.AMOUNT_MODAL.id, table_id, hand, step)
            await reply.ask(amount_box(box_id, view, view.legal))

    async def raise_typed(self, reply: Reply, table_id: int, hand: int, step: int, _: int) -> None:
        await self._move(reply, table_id, turns.raise_typed, Turn(hand, step), reply.typed)

    async def pick_cards(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        presenter = self.bot.presenters.clicked(table_id, reply)
        presenter.table.check_turn(reply.user, Turn(hand, step))
        await presenter.open_panel(reply)

    async def mark(
        self, throw: bool, reply: Reply, table_id: int, hand: int, changes: int, slot: int
    ) -> None:
        await self._apply(reply, table_id, turns.mark, hand, changes, slot, throw)

    async def fold(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        presenter = self.bot.presenters.clicked(table_id, reply)
        view = presenter.table.view
        free = view.hand and view.hand.legal and not view.hand.legal.to_call
        actor = view.actor if view.turn == (hand, step) else None
        if reply.on_public_message and free and actor and actor.preferences.confirmations:
            await presenter.table.apply(turns.fold, reply.user, Turn(hand, step))
            await presenter.open_panel(reply)  # The question must not be missed, nor public.
        else:
            await self._move(reply, table_id, turns.fold, Turn(hand, step))

    async def stand_pat(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        await self._move(reply, table_id, turns.stand_pat, Turn(hand, step))

    async def fold_anyway(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        await self._move(reply, table_id, turns.fold, Turn(hand, step), sure=True)

    async def draw(self, sure: bool, reply: Reply, table_id: int, hand: int, step: int) -> None:
        await self._move(reply, table_id, turns.draw_marked, Turn(hand, step), sure)

    async def draw_count(
        self, reply: Reply, table_id: int, hand: int, step: int, count: int
    ) -> None:
        await self._move(reply, table_id, turns.draw_count, Turn(hand, step), count)

    async def draw_ahead(
        self, reply: Reply, table_id: int, hand: int, round_: int, price: int, count: int
    ) -> None:
        chosen = PreAction("draw", round_, price)
        await self._move(reply, table_id, turns.draw_ahead, hand, chosen, count)

    async def in_hand(
        self, step: Callable[[TableDraft, int, int], None], reply: Reply, table_id: int, hand: int
    ) -> None:
        await self._move(reply, table_id, step, hand)

    async def pre_action(
        self,
        sure: bool,
        reply: Reply,
        table_id: int,
        hand: int,
        kind: Kind,
        round_: int,
        price: int,
        chips: int = 0,
    ) -> None:
        chosen = PreAction(kind, round_, price)

        def ask(owed: Price) -> Screen:
            return call_price_screen(
                buttons.PRE_ACTION.id(table_id, hand, *chosen, owed.chips), owed
            )

        async with asking_the_price(reply, ask):
            await self._move(reply, table_id, turns.plan_ahead, hand, chosen, sure, Price(chips))

    async def unplan(self, reply: Reply, table_id: int, hand: int) -> None:
        await self._move(reply, table_id, turns.plan_ahead, hand, None)

    async def use_bank(self, reply: Reply, table_id: int, hand: int, step: int) -> None:
        await self._move(reply, table_id, turns.use_bank, Turn(hand, step))

    async def seat_menu(self, reply: Reply, table_id: int, open: bool) -> None:
        presenter = self.bot.presenters.clicked(table_id, reply)
        async with presenter.answering_or_refusing(reply):
            presenter.show_menu(reply.user, open)

    async def sit_out(self, reply: Reply, table_id: int, when: buttons.Exit) -> None:
        await self._apply(reply, table_id, sitting_out.plan_exit, when)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(TableButtons(bot))
