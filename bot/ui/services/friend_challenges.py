"""What the commands and buttons of a challenge between friends do."""

import asyncio
from weakref import WeakValueDictionary

import discord

from bot.challenge.duels import Duels
from bot.errors import Refusal
from bot.store.challenge import duels
from bot.store.challenge.duels import Duel, Score, Side
from bot.store.league.bans import Bans
from bot.store.people import profiles
from bot.ui.components import Component, Screen
from bot.ui.permissions import may_post, require_allowed, require_channel
from bot.ui.presenters.duel_news import DuelNews
from bot.ui.screens.challenge import friends_list
from bot.ui.screens.challenge.friends import duel_post, duel_screen, outcome_parts
from bot.ui.transport.reply import Reply
from bot.ui.transport.services import DeliveryServices

USE_A_CODE = "For a code to give them, type `/challenge` and press **Challenge a friend**."
YOURSELF = "You can't challenge yourself. Pick a friend, or type `/challenge` for today's hands."
A_BOT = "Bots don't take challenges. Pick a person, or use `/play` to take on the computer."
NOT_HERE = f"You can invite someone only on a server that you are both on. {USE_A_CODE}"
CANT_SEE = "They can't see this channel. Challenge them in one that they can."
CANT_POST = "You can't post in this channel. Challenge them in one where you can."
CANT_PLAY = "They can't play on this server."


class FriendChallenges:
    def __init__(self, services: DeliveryServices, rules: Duels, bans: Bans) -> None:
        self._db, self._members = services.db, services.members
        self._rules, self._bans = rules, bans
        self._posting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.news = DuelNews(services, rules)

    async def invite(self, reply: Reply, player: discord.User | discord.Member) -> None:
        if player.id == reply.user:
            raise Refusal(YOURSELF)
        if player.bot:
            raise Refusal(A_BOT if reply.guild else NOT_HERE)
        if not isinstance(player, discord.Member):
            raise Refusal(NOT_HERE)
        if (granted := player.resolved_permissions) is not None and not granted.view_channel:
            raise Refusal(CANT_SEE)
        await self._post_invitation(reply, Side(player.id, player.display_name))

    async def rematch(self, reply: Reply, challenge: int) -> None:
        """It is posted only where the last one was, which the friend is known to see."""
        last = await self._rules.get(challenge, reply.user)
        friend = Side(*last.sides(reply.user)[1][:2])
        if reply.channel == last.channel and not await self._members.has_left(
            last.guild, friend.user
        ):
            await self._post_invitation(reply, friend)
        else:
            self._bans.check(reply.guild, reply.user)
            await self._changed(reply, await self._rules.start(_side(reply), friend))

    async def _post_invitation(self, reply: Reply, friend: Side) -> None:
        self._bans.check(reply.guild, reply.user)
        if self._bans.holds(reply.guild, friend.user):
            raise Refusal(CANT_PLAY)
        if not may_post(reply.interaction):
            raise Refusal(CANT_POST)
        require_channel(reply.interaction)
        await require_allowed(self._db, reply.interaction)
        async with self._posting.setdefault(reply.user, asyncio.Lock()):
            duel = await self._rules.start(_side(reply), friend, reply.guild)
            # It may be an old one, whose post failed or which was asked for in a DM.
            if duel.state == "invited" and duel.sender.user == reply.user and not duel.message:
                ping = (await profiles.preferences(self._db, friend.user)).pings
                post = duel_post(duel, await self._score(duel, reply.user), ping=ping)
                message = await reply.show(post, private=False)
                duel = duel._replace(guild=reply.guild, channel=reply.channel, message=message)
                await duels.set_post(self._db, duel)
        self.news.wake()
        await reply.show(await self._screen(duel, reply.user))

    async def give_code(self, reply: Reply, another: bool) -> None:
        """The one that they have, if it is unused, so that looking for it again costs nothing."""
        self._bans.check(reply.guild, reply.user)
        current = await self._rules.current(reply.user)
        unused = [each for each in current if each.is_open and not each.friend.user]
        duel = unused[-1] if unused and not another else await self._rules.start(_side(reply))
        await self._changed(reply, duel)

    async def redeem(self, reply: Reply, code: str) -> None:
        self._bans.check(reply.guild, reply.user)
        await self._show(reply, await self._rules.claim(code, _side(reply)))

    async def accept(self, reply: Reply, challenge: int) -> None:
        self._bans.check((await self._rules.get(challenge, reply.user)).guild, reply.user)
        await self._changed(reply, await self._rules.accept(challenge, _side(reply)))

    async def decline(self, reply: Reply, challenge: int) -> None:
        await self._changed(reply, await self._rules.decline(challenge, reply.user))

    async def withdraw(self, reply: Reply, challenge: int) -> None:
        await self._changed(reply, await self._rules.withdraw(challenge, reply.user))

    async def show(self, reply: Reply, challenge: int) -> None:
        await self._show(reply, await self._rules.get(challenge, reply.user))

    async def show_all(self, reply: Reply) -> None:
        current = await self._rules.current(reply.user)
        past = await duels.latest_results(self._db, reply.user, friends_list.IN_MENU)
        await _answer(reply, friends_list.friends_screen(current, past, reply.user))

    async def entry(self, user: int) -> list[Component]:
        """For /challenge: what waits for them, and the way to the rest."""
        return friends_list.entry_parts(await self._rules.current(user), user)

    async def has_news(self, user: int) -> bool:
        return any(friends_list.needs(each, user) for each in await self._rules.current(user))

    async def outcome(self, challenge: int, user: int) -> tuple[Component, list[Component]]:
        """For the screen after their last hand. A result shown there isn't sent to them too."""
        duel = await self._rules.get(challenge, user)
        await self._seen(duel, user)
        return outcome_parts(duel, user, await self._score(duel, user))

    async def rival_name(self, challenge: int, user: int) -> str:
        """As typed, or empty if nobody has used the code."""
        return (await duels.one(self._db, challenge)).sides(user)[1].name

    async def finished(self, user: int) -> None:
        """They have played the last hand of some challenge."""
        try:
            await self._rules.conclude(looking=user)
        finally:
            self.news.wake()

    async def _changed(self, reply: Reply, duel: Duel) -> None:
        self.news.wake()
        await self._show(reply, duel)

    async def _show(self, reply: Reply, duel: Duel) -> None:
        await _answer(reply, await self._screen(duel, reply.user))
        await self._seen(duel, reply.user)

    async def _seen(self, duel: Duel, user: int) -> None:
        if not duel.is_open:
            await duels.mark_told(self._db, duel.id, user)

    async def _screen(self, duel: Duel, user: int) -> Screen:
        dms = (await profiles.preferences(self._db, user)).dms
        return duel_screen(duel, user, await self._score(duel, user), dms=dms)

    async def _score(self, duel: Duel, user: int) -> Score:
        return await duels.score(self._db, user, duel.sides(user)[1].user)


def _side(reply: Reply) -> Side:
    return Side(reply.user, reply.name)


async def _answer(reply: Reply, screen: Screen) -> None:
    """Only a private screen is drawn over. A post, or a result sent by DM, stays."""
    source = reply.interaction.message
    await (reply.update if source and source.flags.ephemeral else reply.show)(screen)
