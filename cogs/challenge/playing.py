"""`/challenge`: opening a challenge, and looking at its results."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.challenge.views import Progress
from bot.client import LowballBot
from bot.errors import Refusal
from bot.store.challenge.sets import Challenge
from bot.ui.buttons import challenge as ids
from bot.ui.router import bind
from bot.ui.screens.challenge.overview import servers_screen
from bot.ui.screens.challenge.turn import Extras
from bot.ui.services.challenge_pages import ChallengePages
from bot.ui.services.challenge_results import post_result
from bot.ui.services.challenge_turns import ChallengeTurns
from bot.ui.services.own_servers import require_member, servers_of
from bot.ui.transport.reply import Reply


class Playing(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot, self._challenges = bot, bot.challenges
        self._pages = ChallengePages(
            bot.services, bot.challenges, bot.friends, bot.lobby.experience
        )
        self._turns = turns = ChallengeTurns(
            bot.challenges, self._pages, bot.lobby.preferences, bot.router.taps, self._hand_ended
        )
        bot.route(ids.PLAY_TODAY)(self.play_today)
        bot.route(ids.SERVER_SELECT)(self.choose_server)
        bot.route(ids.PLAY)(self.play)
        bot.route(ids.DEAL)(self.deal)
        bot.route(ids.MOVE)(bind(turns.move, False))
        bot.route(ids.MOVE_ANYWAY)(bind(turns.move, True))
        bot.route(ids.CARD)(turns.mark)
        bot.route(ids.KEEP_ALL)(turns.keep_all)
        bot.route(ids.ASK_AMOUNT)(turns.ask_amount)
        bot.route(ids.AMOUNT_MODAL)(turns.raise_typed)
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

    async def play(self, reply: Reply, challenge: int) -> None:
        await self._open(reply, await self._challenges.get(challenge))

    async def deal(self, reply: Reply, challenge: int, hand: int) -> None:
        found = await self._challenges.get(challenge)
        at = await self._challenges.progress(challenge, reply.user)
        if found.settled or (not at and self.bot.scheduler.now() >= found.ends):
            await reply.update(await self._pages.overview(reply, found, at))
            return
        if found.day and not at:
            await self._require_member(reply, found.guild)
        await self._turns.deal(reply, challenge, hand)

    async def show_hand(self, reply: Reply, challenge: int, hand: int) -> None:
        at = await self._challenges.require_progress(challenge, reply.user, hand)
        if at.result:
            await reply.update(await self._pages.hand(at, reply.user, Extras()))
        else:
            await reply.update(await self._turns.screen(reply, at))

    async def choose_hand(self, reply: Reply, challenge: int) -> None:
        await self.show_hand(reply, challenge, reply.chosen)

    async def show_others(self, reply: Reply, challenge: int, hand: int, page: int) -> None:
        await reply.update(await self._pages.others(challenge, reply.user, hand, page))

    async def show_result(self, reply: Reply, challenge: int) -> None:
        at = await self._challenges.require_progress(challenge, reply.user)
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

    async def _open(
        self, reply: Reply, challenge: Challenge, *, to_hand: bool = True, in_place: bool = False
    ) -> None:
        at = await self._challenges.progress(challenge.id, reply.user)
        if at and to_hand and not at.is_finished:
            screen = await self._turns.screen(reply, at)
        else:
            screen = await self._pages.overview(reply, challenge, at)
        await (reply.update(screen) if in_place else reply.show(screen))
        if not at or at.result:
            self.bot.scheduler.spawn(self._work_ahead(challenge, reply.user, at))

    def _hand_ended(self, at: Progress, user: int) -> None:
        if at.is_finished:
            self.bot.dispatch("challenge_finished", at.challenge.id, user)
        self.bot.scheduler.spawn(self._work_ahead(at.challenge, user, at))

    async def _work_ahead(self, challenge: Challenge, user: int, at: Progress | None) -> None:
        """While they read, so that neither the next deal nor their accuracy keeps them waiting."""
        with suppress(Refusal):
            await self._challenges.prepare(challenge.id, at.number + 1 if at else 1)
            if at:
                await self._challenges.accuracy(challenge.id, user)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Playing(bot))
