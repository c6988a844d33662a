"""`/solve`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Event, Legal
from bot.errors import Refusal
from bot.history.positions import Position, decision_at
from bot.store.games import hands
from bot.store.games.venue import Venue
from bot.store.teaching import puzzles
from bot.store.teaching import spots as stored
from bot.teaching import solving, spots
from bot.teaching.asking import asking_expert
from bot.teaching.spot_lines import EXAMPLE, MAX_LENGTH, read_line
from bot.ui.buttons import VARIANTS, MoveKind
from bot.ui.buttons import spots as ids
from bot.ui.components import Screen
from bot.ui.exercises import Exercises
from bot.ui.ids import NO_LONGER_WORKS
from bot.ui.screens.teaching import spot_setup
from bot.ui.screens.teaching.position import marked_cards
from bot.ui.screens.teaching.spot import spot_screen, why_screen
from bot.ui.transport.reply import Reply


class Solve(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._exercises = Exercises()
        route = bot.route
        route(ids.FROM_REVIEW)(self.from_review)
        route(ids.FROM_PUZZLE)(self.from_puzzle)
        route(ids.SET_UP)(self.set_up)
        route(ids.GAME_SELECT)(self.choose_game)
        route(ids.PLAYERS_SELECT)(self.choose_players)
        route(ids.SEAT_SELECT)(self.choose_seat)
        route(ids.ASK_STAKES)(self.ask_stakes)
        route(ids.STAKES_MODAL)(self.set_stakes)
        route(ids.ASK_CARDS)(self.ask_cards)
        route(ids.CARDS_MODAL)(self.set_cards)
        route(ids.OPEN)(self.open)
        route(ids.WHY)(self.why)
        route(ids.MOVE)(self.move)
        route(ids.FOLD_TO)(self.fold_to)
        route(ids.ASK_AMOUNT)(self.ask_amount)
        route(ids.AMOUNT_MODAL)(self.raise_to)
        route(ids.ASK_DRAW)(self.ask_draw)
        route(ids.DRAW_MODAL)(self.draw)
        route(ids.BACK)(self.back)
        route(ids.RESTART)(self.restart)

    @app_commands.command(description="Ask the expert what to do in any spot")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(spot=f"Your cards, seat and the moves: {EXAMPLE} (set it up by buttons)")
    async def solve(
        self,
        interaction: discord.Interaction,
        spot: app_commands.Range[str, 1, MAX_LENGTH] | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            await self.bot.outside_help.refuse_during_a_hand(reply.user)
            if spot:
                await self._show(reply, read_line(spot), new=True)
            else:
                last = await stored.latest(self.bot.db, reply.user) or spots.usual()
                table = spots.in_game(last._replace(cards=()), last.rules.game, last.rules.betting)
                await reply.show(await self._setup_screen(reply, table))

    async def from_review(self, reply: Reply, venue_key: int, number: int, step: int) -> None:
        await self.bot.outside_help.refuse_during_a_hand(reply.user)
        hand = await hands.for_review(self.bot.db, Venue.from_key(venue_key), reply.user, number)
        if not (decision := decision_at(hand.record, hand.position_of(reply.user) or 0, step)):
            raise Refusal(NO_LONGER_WORKS)
        spot = Position.of(decision.view)._replace(in_cents=hand.in_cents)
        await self._show(reply, spot, new=True)

    async def from_puzzle(self, reply: Reply, number: int) -> None:
        await self.bot.outside_help.refuse_during_a_hand(reply.user)
        attempt = await puzzles.attempt(self.bot.db, reply.user, number)
        if attempt.answer is None:
            raise Refusal("Answer the puzzle first, and then you can explore it.")
        await self._show(reply, attempt.puzzle.position, new=True)

    async def set_up(self, reply: Reply, number: int) -> None:
        await self._show_setup(reply, await self._spot(reply, number))

    async def choose_game(self, reply: Reply, number: int) -> None:
        spot = await self._spot(reply, number)
        await self._show_setup(reply, spots.in_game(spot, *VARIANTS.value_of(reply.chosen)))

    async def choose_players(self, reply: Reply, number: int) -> None:
        spot = await self._spot(reply, number)
        await self._show_setup(reply, spots.with_players(spot, reply.chosen))

    async def choose_seat(self, reply: Reply, number: int) -> None:
        await self._show_setup(reply, spots.in_seat(await self._spot(reply, number), reply.chosen))

    async def ask_stakes(self, reply: Reply, number: int) -> None:
        await reply.ask(spot_setup.stakes_box(number, await self._spot(reply, number)))

    async def set_stakes(self, reply: Reply, number: int, _: int) -> None:
        spot = await self._spot(reply, number)
        await self._show_setup(reply, spots.with_stakes(spot, **reply.fields))

    async def ask_cards(self, reply: Reply, number: int) -> None:
        await self._spot(reply, number)
        await reply.ask(spot_setup.cards_box(number))

    async def set_cards(self, reply: Reply, number: int, _: int) -> None:
        await self._show(reply, spots.holding(await self._spot(reply, number), reply.typed))

    async def open(self, reply: Reply, number: int) -> None:
        await self._show(reply, await self._spot(reply, number))

    async def why(self, reply: Reply, number: int) -> None:
        spot = await self._spot(reply, number)
        async with self._exercises.turn_of(reply.user):
            if (answer := await self._answer(reply, spot)) is None:
                raise Refusal(NO_LONGER_WORKS)
            await reply.update(why_screen(number, spot, answer))

    async def move(self, reply: Reply, number: int, kind: MoveKind, amount: int) -> None:
        spot = await self._spot(reply, number)
        await self._show(reply, spots.played(spot, Event(kind, _turn(spot).player, 0, amount)))

    async def fold_to(self, reply: Reply, number: int, player: int) -> None:
        spot = await self._spot(reply, number)
        await self._show(reply, spots.passed_to(spot, player) or spot)

    async def ask_amount(self, reply: Reply, number: int) -> None:
        spot = await self._spot(reply, number)
        await reply.ask(spot_setup.amount_box(number, spot.view().hand, _turn(spot)))

    async def raise_to(self, reply: Reply, number: int, _: int) -> None:
        hand = (await self._spot(reply, number)).view().hand
        await self.move(reply, number, "raise", spots.raise_amount(hand, reply.typed))

    async def ask_draw(self, reply: Reply, number: int, marks: int) -> None:
        view = (await self._spot(reply, number)).view()
        await reply.ask(spot_setup.draw_box(number, view.cards, marked_cards(view, marks)))

    async def draw(self, reply: Reply, number: int, _: int) -> None:
        spot, fields = await self._spot(reply, number), reply.fields
        await self._show(reply, spots.drew(spot, fields["thrown"], fields["drawn"]))

    async def back(self, reply: Reply, number: int) -> None:
        await self._show(reply, spots.taken_back(await self._spot(reply, number)))

    async def restart(self, reply: Reply, number: int) -> None:
        await self._show(reply, spots.at_the_deal(await self._spot(reply, number)))

    async def _spot(self, reply: Reply, number: int) -> Position:
        """Every button of a spot starts here."""
        await self.bot.outside_help.refuse_during_a_hand(reply.user)
        return await stored.numbered(self.bot.db, reply.user, number)

    async def _keep(self, reply: Reply, spot: Position) -> int:
        return await stored.keep(self.bot.db, reply.user, spot, self.bot.scheduler.now())

    async def _setup_screen(self, reply: Reply, spot: Position) -> Screen:
        return spot_setup.setup_screen(await self._keep(reply, spot), spot)

    async def _show_setup(self, reply: Reply, spot: Position) -> None:
        async with self._exercises.turn_of(reply.user):
            await reply.update(await self._setup_screen(reply, spot))

    async def _show(self, reply: Reply, spot: Position, *, new: bool = False) -> None:
        async with self._exercises.turn_of(reply.user):
            answer = await self._answer(reply, spot)
            screen = spot_screen(await self._keep(reply, spot), spot, answer)
            await (reply.show(screen) if new else reply.update(screen))

    async def _answer(self, reply: Reply, spot: Position) -> solving.Answer | None:
        """There is one only at the player's own turn."""
        view = spot.view()
        if view.hand.legal is None or view.hand.legal.player != spot.player:
            return None
        async with asking_expert(self.bot.heavy_jobs, reply.user) as in_thread:
            return await in_thread(lambda: solving.answer(view))


def _turn(spot: Position) -> Legal:
    if legal := spot.view().hand.legal:
        return legal
    raise Refusal(NO_LONGER_WORKS)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Solve(bot))
