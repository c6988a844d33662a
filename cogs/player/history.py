"""`/history` and `/hand`. The store hands over each hand already as its viewer saw it."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.history.phh_write import write_phh, write_phhs
from bot.history.pokerstars import write_pokerstars
from bot.history.record import PlayedHand
from bot.store.games import hands
from bot.store.games.venue import Venue
from bot.teaching.marking import AT_A_GLANCE, WHEN_ASKED, marks_of
from bot.ui import buttons
from bot.ui.buttons.sharing import GRADE_PAGE
from bot.ui.components import Screen
from bot.ui.router import bind
from bot.ui.screens.history import hand_screen, history_screen
from bot.ui.services.exports import Exports
from bot.ui.transport.reply import Reply


class History(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot, exports = bot, Exports(bot.db, bot.heavy_jobs)
        bot.route(buttons.OLDER_HANDS)(bind(self.turn_page, False))
        bot.route(buttons.NEWER_HANDS)(bind(self.turn_page, True))
        bot.route(GRADE_PAGE)(self.grade_page)
        bot.route(buttons.HAND_SELECT)(self.open_hand)
        bot.route(buttons.VENUE_SELECT)(self.choose_place)
        bot.route(buttons.EXPORT_PHH)(bind(bind(exports.send_hand, _write_one_phh), "phh"))
        bot.route(buttons.EXPORT_STARS)(bind(bind(exports.send_hand, write_pokerstars), "txt"))
        bot.route(buttons.EXPORT_ALL_PHH)(bind(bind(exports.send_hands, write_phhs), "phhs"))
        bot.route(buttons.EXPORT_ALL_STARS)(bind(bind(exports.send_hands, write_pokerstars), "txt"))

    @app_commands.command(description="Your past hands, with exports")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def history(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            venue = await hands.place_meant(self.bot.db, reply.venue, reply.user)
            await reply.show(await self._page(reply, venue))

    @app_commands.command(description="One finished hand, street by street")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(number="The number at the top of the table message (your last hand)")
    async def hand(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        async with self.bot.replying(interaction) as reply:
            venue = await hands.place_meant(self.bot.db, reply.venue, reply.user, number)
            hand = await hands.one(self.bot.db, venue, reply.user, number)
            await reply.show(hand_screen(hand, reply.user, venue))

    async def turn_page(self, newer: bool, reply: Reply, past: int, venue_key: int = 0) -> None:
        venue = Venue.from_key(venue_key or reply.venue.key)
        await reply.update(await self._page(reply, venue, past, newer))

    async def grade_page(self, reply: Reply, past: int, venue_key: int) -> None:
        venue = Venue.from_key(venue_key)
        await reply.update(await self._page(reply, venue, past, seconds=WHEN_ASKED))

    async def choose_place(self, reply: Reply) -> None:
        await reply.update(await self._page(reply, Venue.from_key(reply.chosen)))

    async def open_hand(self, reply: Reply, venue_key: int = 0) -> None:
        venue = Venue.from_key(venue_key or reply.venue.key)
        hand = await hands.one(self.bot.db, venue, reply.user, reply.chosen)
        await reply.update(hand_screen(hand, reply.user, venue))

    async def _page(
        self,
        reply: Reply,
        venue: Venue,
        past: int = hands.NEWEST,
        newer: bool = False,
        seconds: float = AT_A_GLANCE,
    ) -> Screen:
        page = await hands.page(self.bot.db, venue, reply.user, past, newer=newer)
        places = [] if reply.guild else await hands.places_played(self.bot.db, reply.user)
        names = {each: self._name(each) for each in places}
        jobs = self.bot.heavy_jobs
        marks = await marks_of(self.bot.db, jobs, venue, reply.user, page.hands, seconds)
        return history_screen(page, reply.user, venue, names, marks)

    def _name(self, place: Venue) -> str:
        server = self.bot.get_guild(place.guild)
        return server.name if server else "a server"


def _write_one_phh(played: Sequence[PlayedHand]) -> str:
    return write_phh(played[0])


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(History(bot))
