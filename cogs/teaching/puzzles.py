"""`/puzzle`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Game
from bot.errors import Refusal
from bot.store.teaching import puzzles
from bot.store.teaching.puzzles import Attempt, Drill
from bot.teaching import grading, themes
from bot.teaching.asking import asking_expert
from bot.teaching.puzzle_choice import PuzzleChoice
from bot.ui import buttons
from bot.ui.buttons import drills
from bot.ui.components import Screen
from bot.ui.exercises import Exercises
from bot.ui.screens.teaching.position import action_of
from bot.ui.screens.teaching.puzzle import answer_screen, puzzle_screen, result_line, shared_screen
from bot.ui.transport.reply import Reply


class Puzzles(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._exercises = Exercises()
        self._choice = PuzzleChoice(bot.db, bot.heavy_jobs, bot.scheduler, bot.rng)
        bot.route(buttons.NEXT_PUZZLE)(self.next_puzzle)
        bot.route(buttons.DAILY_PUZZLE)(self.open_daily)
        bot.route(buttons.PUZZLE_CARD)(self.mark)
        bot.route(buttons.PUZZLE_MOVE)(self.move)
        bot.route(buttons.SHARE_PUZZLE)(self.share)
        bot.route(drills.OPEN_DRILL)(self.open_drill)
        bot.route(drills.NEXT_DRILL)(self.next_drill)
        bot.route(drills.SKIP_PUZZLE)(self.skip)

    @app_commands.command(description="Find the best move in a real position")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        daily="Today's puzzle, which is the same for everyone (one for you)",
        theme="What to practise. Puzzles that you choose aren't rated (each in turn)",
        game="Which game to practise. Puzzles that you choose aren't rated (both)",
    )
    @app_commands.choices(
        theme=[app_commands.Choice(name=name, value=key) for key, name in themes.NAMES.items()]
    )
    async def puzzle(
        self,
        interaction: discord.Interaction,
        daily: bool = False,
        theme: str | None = None,
        game: Game | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply, self._exercises.turn_of(reply.user):
            if daily and (theme or game):
                raise Refusal(
                    "The daily puzzle is the same for everyone, so you can't choose its theme or"
                    " game. Leave out `daily`, or leave out the others."
                )
            if theme or game:
                attempt = await self._choice.drill(reply.guild, reply.user, Drill(theme, game))
            else:
                choose = self._choice.daily if daily else self._choice.next
                attempt = await choose(reply.guild, reply.user)
            await reply.show(await self._screen(reply, attempt))

    async def open_drill(
        self, reply: Reply, theme: str | None, game: Game | None, rank: int
    ) -> None:
        async with self._exercises.turn_of(reply.user):
            attempt = await self._choice.drill(reply.guild, reply.user, Drill(theme, game))
            await reply.show(await self._screen(reply, attempt))

    async def next_drill(self, reply: Reply, theme: str | None, game: Game | None) -> None:
        async with self._exercises.turn_of(reply.user):
            attempt = await self._choice.drill(reply.guild, reply.user, Drill(theme, game))
            await reply.update(await self._screen(reply, attempt))

    async def skip(self, reply: Reply, number: int) -> None:
        async with self._exercises.turn_of(reply.user):
            skipped = await puzzles.attempt(self.bot.db, reply.user, number)
            attempt = await self._choice.skip(reply.guild, reply.user, skipped)
            await reply.update(await self._screen(reply, attempt))

    async def next_puzzle(self, reply: Reply) -> None:
        async with self._exercises.turn_of(reply.user):
            attempt = await self._choice.next(reply.guild, reply.user)
            await reply.update(await self._screen(reply, attempt))

    async def open_daily(self, reply: Reply) -> None:
        async with self._exercises.turn_of(reply.user):
            attempt = await self._choice.daily(reply.guild, reply.user)
            await reply.show_privately(await self._screen(reply, attempt))

    async def mark(self, reply: Reply, number: int, slot: int, throw: bool) -> None:
        async with self._exercises.turn_of(reply.user):
            attempt = await puzzles.attempt(self.bot.db, reply.user, number)
            self._exercises.mark(reply.user, number, slot, throw)
            await reply.update(await self._screen(reply, attempt))

    async def move(self, reply: Reply, number: int, kind: buttons.MoveKind, amount: int) -> None:
        db, user = self.bot.db, reply.user
        async with self._exercises.turn_of(user):
            attempt = await puzzles.attempt(db, user, number)
            if attempt.answer is None:
                if kind == "draw":
                    self._exercises.check(user, number, amount)
                action = action_of(attempt.puzzle.position.view(), kind, amount)
                await grading.grade_answer(db, self.bot.heavy_jobs, user, attempt, action)
                self._exercises.clear(user)
                attempt = await puzzles.attempt(db, user, number)
            await reply.update(await self._screen(reply, attempt))

    async def share(self, reply: Reply, number: int) -> None:
        attempt = await puzzles.attempt(self.bot.db, reply.user, number)
        puzzler = await puzzles.puzzler(self.bot.db, reply.user)
        streak = puzzler.streak if puzzler.last_day == attempt.day else 0
        if not reply.guild:
            await reply.say(f"Lowball · {result_line(attempt, streak)}")  # Alone, to be copied.
        elif not reply.interaction.permissions.send_messages:
            raise Refusal("You can't post in this channel. Use `/puzzle daily:True` in another.")
        elif await puzzles.mark_shared(self.bot.db, number):
            await reply.show(shared_screen(reply.name, attempt, streak), private=False)
        else:
            raise Refusal("You have shared this result already.")

    async def _screen(self, reply: Reply, attempt: Attempt) -> Screen:
        bot, user, day = self.bot, reply.user, await self._choice.today(reply.guild, reply.user)
        if (answer := attempt.answer) is None:
            return puzzle_screen(attempt, day, self._exercises.marks(user, attempt.id))
        if reply.guild:
            await puzzles.list_on(bot.db, reply.guild, user, reply.name, bot.scheduler.now())
        puzzler = await puzzles.puzzler(bot.db, user)
        async with asking_expert(bot.heavy_jobs, user) as in_thread:
            verdict, reason = await in_thread(lambda: grading.explain_answer(attempt, answer))
        return answer_screen(attempt, verdict, reason, puzzler, day)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Puzzles(bot))
