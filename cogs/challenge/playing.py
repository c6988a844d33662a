"""`/challenge`. It is played on one private message, which each click redraws from the store."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.challenge.challenges import NOT_BEGUN
from bot.challenge.views import Progress
from bot.client import LowballBot
from bot.dealer import Action, SeatView
from bot.errors import Refusal
from bot.store.challenge.sets import Challenge
from bot.tables.turns import TURN_HAS_PASSED, is_slip, typed_raise
from bot.ui.buttons import MoveKind
from bot.ui.buttons import challenge as ids
from bot.ui.components import Screen
from bot.ui.exercises import Exercises
from bot.ui.router import bind
from bot.ui.screens.challenge.overview import servers_screen
from bot.ui.screens.challenge.turn import Extras, Turn
from bot.ui.screens.table.betting_buttons import amount_box
from bot.ui.screens.teaching.position import action_of
from bot.ui.services.challenge_pages import ChallengePages, turn_of
from bot.ui.services.challenge_results import post_result
from bot.ui.services.own_servers import require_member, servers_of
from bot.ui.transport.reply import Reply


class Playing(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot, self._challenges, self._exercises = bot, bot.challenges, Exercises()
        self._pages = ChallengePages(
            bot.services, bot.challenges, bot.friends, bot.lobby.experience
        )
        bot.route(ids.PLAY_TODAY)(self.play_today)
        bot.route(ids.SERVER_SELECT)(self.choose_server)
        bot.route(ids.PLAY)(self.play)
        bot.route(ids.DEAL)(self.deal)
        bot.route(ids.MOVE)(bind(self.move, False))
        bot.route(ids.MOVE_ANYWAY)(bind(self.move, True))
        bot.route(ids.CARD)(self.mark)
        bot.route(ids.KEEP_ALL)(self.keep_all)
        bot.route(ids.ASK_AMOUNT)(self.ask_amount)
        bot.route(ids.AMOUNT_MODAL)(self.raise_typed)
        bot.route(ids.HAND_RESULT)(self.show_hand)
        bot.route(ids.HAND_SELECT)(self.choose_hand)
        bot.route(ids.OTHERS)(self.show_others)
        bot.route(ids.RESULT)(self.show_result)
        bot.route(ids.POST_RESULT)(self.post_result)

    @app_commands.command(description="Today's eight hands: the same cards for everyone here")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        player="A friend to challenge on fresh hands. The result comes by DM",
        code="The code that a friend gave you",
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        code: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            if player and code:
                raise Refusal("Give either a `player` or a `code`, not both.")
            if player:
                await self.bot.friends.invite(reply, player)
            elif code:
                await self.bot.friends.redeem(reply, code)
            else:
                await self._open_today(reply)

    async def _open_today(self, reply: Reply) -> None:
        guild, friends = reply.guild, self.bot.friends
        if not guild:
            servers = await servers_of(self.bot, self.bot.db, reply.user)
            if len(servers) != 1:
                await reply.show(servers_screen(servers, await friends.entry(reply.user)))
                return
            (guild,) = servers
        challenge = await self._current(reply, guild)
        # Only the overview leads to a friend's challenge, so it isn't skipped if one is waiting.
        await self._open(reply, challenge, to_hand=not await friends.has_news(reply.user))

    async def play_today(self, reply: Reply, guild: int) -> None:
        await self._require_member(reply, guild)
        await self._open(reply, await self._current(reply, guild))

    async def choose_server(self, reply: Reply) -> None:
        await self._require_member(reply, reply.chosen)
        await self._open(reply, await self._current(reply, reply.chosen), in_place=True)

    async def play(self, reply: Reply, challenge_id: int) -> None:
        await self._open(reply, await self._challenges.get(challenge_id))

    async def deal(self, reply: Reply, challenge_id: int, number: int) -> None:
        async with self._exercises.turn_of(reply.user):
            challenge = await self._challenges.get(challenge_id)
            at = await self._challenges.progress(challenge_id, reply.user)
            last_moment = challenge.closes if at else challenge.ends
            if challenge.settled or self.bot.scheduler.now() >= last_moment:
                await reply.update(await self._pages.overview(reply, challenge, at))
                return
            if challenge.day and not at:
                await self._require_member(reply, challenge.guild)
            dealt = await self._challenges.begin(challenge_id, reply.user, reply.name, number)
            await self._show_played(reply, dealt)

    async def move(
        self,
        sure: bool,
        reply: Reply,
        challenge: int,
        hand: int,
        step: int,
        kind: MoveKind,
        amount: int,
    ) -> None:
        turn = Turn(challenge, hand, step)

        def meant(own: SeatView) -> Action:
            if kind == "draw":
                self._exercises.check(reply.user, turn, amount)
            return action_of(own, kind, amount)

        await self._play(reply, turn, meant, sure=sure)

    async def raise_typed(self, reply: Reply, challenge: int, hand: int, step: int, _: int) -> None:
        turn = Turn(challenge, hand, step)
        await self._play(reply, turn, lambda own: typed_raise(own.hand, reply.typed))

    async def ask_amount(self, reply: Reply, challenge: int, hand: int, step: int) -> None:
        at = await self._progress(reply, challenge)
        if _is_at(at, Turn(challenge, hand, step)):
            box_id = partial(ids.AMOUNT_MODAL.id, challenge, hand, step)
            await reply.ask(amount_box(box_id, at.seat.hand, at.seat.own_turn()))
        else:
            await reply.update(await self._screen(reply, at, refusal=TURN_HAS_PASSED))

    async def mark(
        self, reply: Reply, challenge: int, hand: int, step: int, slot: int, throw: bool
    ) -> None:
        async with self._exercises.turn_of(reply.user):
            at = await self._progress(reply, challenge)
            if _is_at(at, Turn(challenge, hand, step)):
                self._exercises.mark(reply.user, turn_of(at), slot, throw)
            await reply.update(await self._screen(reply, at))

    async def keep_all(self, reply: Reply, challenge: int, hand: int, step: int) -> None:
        async with self._exercises.turn_of(reply.user):
            at = await self._progress(reply, challenge)
            if _is_at(at, Turn(challenge, hand, step)):
                self._exercises.clear(reply.user)
            await reply.update(await self._screen(reply, at))

    async def show_hand(self, reply: Reply, challenge: int, number: int) -> None:
        at = await self._progress(reply, challenge, number)
        is_past = at.result is not None
        page = self._pages.hand(at, reply.user, Extras()) if is_past else self._screen(reply, at)
        await reply.update(await page)

    async def choose_hand(self, reply: Reply, challenge: int) -> None:
        await self.show_hand(reply, challenge, reply.chosen)

    async def show_others(self, reply: Reply, challenge: int, number: int, page: int) -> None:
        await reply.update(await self._pages.others(challenge, reply.user, number, page))

    async def show_result(self, reply: Reply, challenge: int) -> None:
        at = await self._progress(reply, challenge)
        await reply.update(await self._pages.overview(reply, at.challenge, at))

    async def post_result(self, reply: Reply, challenge: int) -> None:
        scores = await self._pages.scores(await self._challenges.get(challenge), reply.user)
        if await post_result(self.bot.db, reply, scores):
            self.bot.presenters.heard_chat(reply.channel)

    async def _require_member(self, reply: Reply, guild: int) -> None:
        if reply.guild != guild:
            await require_member(self.bot, guild, reply.user)

    async def _current(self, reply: Reply, guild: int) -> Challenge:
        self.bot.lobby.bans.check(guild, reply.user)
        return await self._pages.current(guild, reply.user)

    async def _progress(self, reply: Reply, challenge: int, number: int = 0) -> Progress:
        if at := await self._challenges.progress(challenge, reply.user, number):
            return at
        raise Refusal(NOT_BEGUN)

    async def _open(
        self, reply: Reply, challenge: Challenge, *, to_hand: bool = True, in_place: bool = False
    ) -> None:
        at = await self._challenges.progress(challenge.id, reply.user)
        if at and to_hand and not at.is_finished:
            screen = await self._screen(reply, at)
        else:
            screen = await self._pages.overview(reply, challenge, at)
        await (reply.update(screen) if in_place else reply.show(screen))
        if not at or at.result:
            self.bot.scheduler.spawn(self._work_ahead(challenge, reply.user, at))

    async def _play(
        self, reply: Reply, turn: Turn, meant: Callable[[SeatView], Action], *, sure: bool = False
    ) -> None:
        """A refusal is shown on the turn itself, which a stale screen is then brought up to."""
        user = reply.user
        async with self._exercises.turn_of(user):
            at, played, asked, refused = (
                await self._progress(reply, turn.challenge),
                None,
                False,
                "",
            )
            try:
                with self.bot.router.taps.move(reply):
                    if not _is_at(at, turn):
                        raise Refusal(TURN_HAS_PASSED)
                    action, legal = meant(at.seat), at.seat.own_turn()
                    careful = self.bot.lobby.preferences.of(user).confirmations and not sure
                    if not (asked := careful and is_slip(legal, at.cards, action)):
                        played = await self._challenges.move(
                            turn.challenge, user, *turn[1:], action
                        )
            except Refusal as refusal:
                refused = str(refusal)
            if not played:
                if asked and action.cards:  # A restart has lost the marks that the button holds.
                    self._exercises.set(user, turn, _marks_of(at.seat, action))
                await reply.update(await self._screen(reply, at, asked=asked, refusal=refused))
                return
            self._exercises.clear(user)
            await self._show_played(reply, played)

    async def _show_played(self, reply: Reply, at: Progress) -> None:
        challenge, marks = at.challenge, self._exercises.marks(reply.user, turn_of(at))
        try:
            await reply.update(await self._pages.hand(at, reply.user, Extras(marks)))
        finally:  # The move stands, whether or not its answer arrived.
            if at.is_finished:
                self.bot.dispatch("challenge_finished", challenge.id, reply.user)
        if at.result:
            self.bot.scheduler.spawn(self._work_ahead(challenge, reply.user, at))

    async def _screen(
        self, reply: Reply, at: Progress, *, asked: bool = False, refusal: str = ""
    ) -> Screen:
        """Where they are in the hand or, if the challenge is over, what came of it."""
        if at.challenge.settled:
            return await self._pages.overview(reply, at.challenge, at)
        marks = self._exercises.marks(reply.user, turn_of(at))
        return await self._pages.hand(at, reply.user, Extras(marks, asked, refusal))

    async def _work_ahead(self, challenge: Challenge, user: int, at: Progress | None) -> None:
        """While they read, so that neither the next deal nor their accuracy keeps them waiting."""
        with suppress(Refusal):
            await self._challenges.prepare(challenge.id, at.number + 1 if at else 1)
            if at:
                await self._challenges.accuracy(challenge.id, user)


def _is_at(at: Progress, turn: Turn) -> bool:
    return turn_of(at) == turn and not (at.result or at.challenge.settled)


def _marks_of(own: SeatView, draw: Action) -> int:
    return sum(1 << slot for slot, card in enumerate(own.cards) if card in draw.cards)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Playing(bot))
