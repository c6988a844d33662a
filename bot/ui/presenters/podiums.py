"""Posting each ended season's podium, until Discord has taken it."""

from functools import partial

from bot.store.chips.wallets import DAY
from bot.store.league import challenge_standings, seasons, standings
from bot.store.league.periods import Period
from bot.store.league.seasons import Podium
from bot.ui.screens.league.podium import podium_screen
from bot.ui.transport.live_message import LiveMessage, MessageListener
from bot.ui.transport.services import DeliveryServices

TRIED_FOR = 7 * DAY


class Podiums(MessageListener):
    """A message retries an outage by itself. A missing permission is tried again each hour."""

    def __init__(self, services: DeliveryServices) -> None:
        self._services = services
        self._sending: dict[LiveMessage, Podium] = {}

    async def post_those_due(self) -> None:
        db, scheduler = self._services.db, self._services.scheduler
        now = scheduler.now()
        for podium in await seasons.podiums_due(db, now - TRIED_FOR):
            guild, season, channel = podium
            period = Period("season", season)
            totals = await standings.totals(db, guild, period, None, now)
            challenge = await challenge_standings.of_period(db, guild, period, now)
            if podium not in self._sending.values():
                destination = self._services.channel_destination(guild, channel)
                message = LiveMessage(destination, scheduler, self)
                self._sending[message] = podium
                message.show(partial(podium_screen, season, totals, challenge.places))

    def posted(self, message: LiveMessage, message_id: int) -> None:
        async def save() -> None:
            await seasons.podium_posted(self._services.db, self._sending[message])
            del self._sending[message]

        self._services.scheduler.spawn(self._services.keep_trying(save))

    def barred(self, message: LiveMessage) -> None:
        self._sending.pop(message, None)
