"""The bot: wiring, loading cogs by name, and shutdown."""

import asyncio
import logging
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

from bot.challenge.challenges import Challenges
from bot.challenge.duels import Duels
from bot.config import Settings
from bot.runtime.heavy_jobs import HeavyJobs
from bot.runtime.scheduler import Scheduler
from bot.store.chips.wallets import Wallets
from bot.store.database.connection import Database
from bot.tables.draft import TableConfig
from bot.tables.lobby import Lobby
from bot.teaching.outside_help import OutsideHelp
from bot.tournaments.tournaments import Tournaments
from bot.ui.presenters.registry import Presenters
from bot.ui.questions import Questions
from bot.ui.router import Router
from bot.ui.services.friend_challenges import FriendChallenges
from bot.ui.services.new_tables import NewTables
from bot.ui.services.outages import Outages
from bot.ui.services.practice import PracticeGames
from bot.ui.services.seating import Seating
from bot.ui.services.table_hosting import TableHosting
from bot.ui.transport import discord_internals
from bot.ui.transport.emojis import CardEmojis
from bot.ui.transport.members import Members
from bot.ui.transport.services import DeliveryServices
from bot.ui.transport.session import PacedSession, Traffic

COGS = (
    "table.commands",
    "table.buttons",
    "table.practice",
    "tournament.commands",
    "tournament.buttons",
    "teaching.reference",
    "teaching.reviews",
    "teaching.puzzles",
    "teaching.lesson",
    "teaching.solve",
    "teaching.ranges",
    "teaching.sharing",
    "challenge.playing",
    "challenge.friends",
    "league.leaderboard",
    "player.wallet",
    "player.history",
    "player.stats",
    "player.settings",
    "player.privacy",
    "admin.commands",
    "gateway",
    "upkeep",
)
SHUTDOWN_GRACE = 3.0
FOR_EVER = 10**10  # Seconds. simcord recognises a sleep as idle, but not a wait on an event.


class _Commands(app_commands.CommandTree["LowballBot"]):
    async def interaction_check(self, interaction: discord.Interaction["LowballBot"]) -> bool:
        typing = interaction.type is discord.InteractionType.autocomplete
        return typing or await self.client.router.admits(interaction)


class LowballBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, rng: Random, scheduler: Scheduler) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Commands,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=settings.shards or None,
        )
        # At DEBUG, discord.py logs whole payloads, with their cards and tokens.
        logging.getLogger("discord").setLevel(max(logging.INFO, logging.root.level))
        self.settings = settings
        self.rng = rng
        self.scheduler = scheduler
        self.traffic = Traffic()
        self.heavy_jobs = HeavyJobs()
        self.db = Database(settings.database)
        self.wallets = Wallets(self.db, settings.bankroll, settings.daily)
        config = TableConfig(settings.hand_pause, settings.computer_pause, rng)
        self.lobby = Lobby(self.db, self.wallets, self.scheduler, config, settings.max_tables)
        self.tournaments = Tournaments(self.db, self.wallets, self.lobby, self.scheduler, config)
        self.outside_help = OutsideHelp(self.lobby, self.db, scheduler.now)
        self.challenges = Challenges(self.db, self.heavy_jobs, config.bans, scheduler.now)
        self.services = DeliveryServices(
            self, self.db, self.scheduler, Members(self, self.db), CardEmojis()
        )
        self.questions = Questions(scheduler)
        self.presenters = Presenters(self.services, self.lobby, self.tournaments)
        services, lobby, presenters = self.services, self.lobby, self.presenters
        self.new_tables = NewTables(services, lobby, self.tournaments.quota, presenters)
        self.practice = PracticeGames(services, lobby, presenters, self.new_tables, self.heavy_jobs)
        self.seating = Seating(services, lobby, presenters, self.heavy_jobs)
        self.hosting = TableHosting(lobby, self.tournaments, self.questions)
        duels = Duels(self.db, self.challenges, rng, scheduler.now)
        self.friends = FriendChallenges(services, duels, config.bans)
        self.outages = Outages(services, lobby, self.tournaments, presenters)
        self.router = router = Router(self.services, self.traffic)
        self.route, self.routes, self.replying = router.route, router.routes, router.replying
        self.add_listener(router.on_interaction)
        self._upkeep: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        pacer = self.services.pacer
        discord_internals.wrap_session(self, lambda inner: PacedSession(inner, pacer, self.traffic))
        await self.db.open()
        self._upkeep = asyncio.create_task(self._close_when_cancelled())
        await self.presenters.restore()
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        self.services.markup.commands.learn(await self.tree.sync())
        self.scheduler.spawn(self.services.emojis.upload(self, self.scheduler))

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands, and chat is only counted, never read."""
        if message.guild and message.author != self.user:
            self.presenters.heard_chat(message.channel.id)

    async def _close_when_cancelled(self) -> None:
        """Lives as long as the tables and the database: however it is cancelled, they close."""
        try:
            await asyncio.sleep(FOR_EVER)
        finally:
            self.heavy_jobs.close()
            await self.tournaments.stop()
            await self.lobby.stop()
            await self.scheduler.stop(SHUTDOWN_GRACE)
            self.services.pacer.stop()
            self.services.members.openings.stop()
            await self.db.close()

    async def close(self) -> None:
        if self._upkeep and not self._upkeep.done():
            if not self._upkeep.cancelling():
                self._upkeep.cancel()
            await asyncio.wait([self._upkeep])
        await self.db.close()
        await super().close()


def create_bot(
    settings: Settings, *, rng: Random | None = None, scheduler: Scheduler | None = None
) -> LowballBot:
    """The unstarted bot. Without an `rng`, it shuffles with the operating system's randomness."""
    scheduler = scheduler or Scheduler(lambda: discord.utils.utcnow().timestamp())
    return LowballBot(settings, rng or SystemRandom(), scheduler)
