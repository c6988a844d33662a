"""The buttons of a challenge between friends, and the clock that ends one."""

from discord.ext import commands

from bot.client import LowballBot
from bot.ui.buttons import challenge_friends as buttons
from bot.ui.transport.reply import Reply


class Friends(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self._friends = friends = bot.friends
        bot.route(buttons.FRIENDS)(friends.show_all)
        bot.route(buttons.GET_CODE)(friends.give_code)
        bot.route(buttons.OPEN)(friends.show)
        bot.route(buttons.OPEN_SELECT)(self.choose)
        bot.route(buttons.ACCEPT)(friends.accept)
        bot.route(buttons.DECLINE)(friends.decline)
        bot.route(buttons.WITHDRAW)(friends.withdraw)
        bot.route(buttons.REMATCH)(friends.rematch)

    async def cog_unload(self) -> None:
        self._friends.news.stop()

    async def choose(self, reply: Reply) -> None:
        await self._friends.show(reply, reply.chosen)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._friends.news.wake()

    @commands.Cog.listener()
    async def on_challenge_finished(self, _challenge: int, user: int) -> None:
        await self._friends.finished(user)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Friends(bot))
