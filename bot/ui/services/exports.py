"""The files that people ask for: their hands, and a server's standings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.dealer import Game
from bot.errors import Refusal
from bot.history.record import PlayedHand
from bot.runtime.heavy_jobs import HeavyJobs
from bot.store.database.connection import Database, SeparateReader
from bot.store.games import hand_finishes, hands, past_tournaments
from bot.store.games.venue import Venue
from bot.store.league import challenge_standings, periods, seasons, standings, time_zones
from bot.ui.formats import counted
from bot.ui.permissions import require_attach
from bot.ui.screens.league.leaderboard import game_name, period_name, period_words
from bot.ui.screens.league.spreadsheet import standings_csv, tournaments_csv, with_challengers
from bot.ui.transport.reply import Reply

Writer = Callable[[Sequence[PlayedHand]], str]


@dataclass(frozen=True)
class Exports:
    db: Database
    jobs: HeavyJobs

    async def send_hand(
        self, write: Writer, suffix: str, reply: Reply, number: int, venue_key: int = 0
    ) -> None:
        venue = Venue.from_key(venue_key or reply.venue.key)
        require_attach(reply.may_attach)
        async with self.jobs.admit(reply.user, quick=True) as in_thread:
            hand = await hands.one(self.db, venue, reply.user, number)
            played = await hand_finishes.added_to(self.db, venue, [hand])
            text = await in_thread(lambda: write(played))
        await _send(reply, 1, f"hand-{number}.{suffix}", text)

    async def send_hands(
        self, write: Writer, suffix: str, reply: Reply, newest: int, venue_key: int = 0
    ) -> None:
        venue = Venue.from_key(venue_key or reply.venue.key)
        require_attach(reply.may_attach)
        async with self.jobs.admit(reply.user) as in_thread:
            played = await hands.for_export(self.db, venue, reply.user, newest)
            played = await hand_finishes.added_to(self.db, venue, played)
            text = await in_thread(lambda: write(played))
        await _send(reply, len(played), f"hands-{played[0].number}-{newest}.{suffix}", text)

    async def send_standings(self, reply: Reply, key: int, game: Game | None, now: float) -> None:
        """`key` names the period."""
        ends = await seasons.ends(self.db, reply.guild)
        zone = await time_zones.current(self.db, reply.guild)
        period = periods.find(key, now, ends, zone)
        about = f"{period_name(period)} · {game_name(game)}"
        async with self.jobs.admit(reply.user) as in_thread:
            reader = SeparateReader(self.db.path)
            challenge = await challenge_standings.of_period(self.db, reply.guild, period, now)
            places = [] if game else challenge.places  # A day's score covers both games.
            totals = await standings.totals(reader, reply.guild, period, game, now)
            totals = with_challengers(totals, places)
            played = await past_tournaments.within(reader, reply.guild, period, game)
            if not (totals or played):
                raise Refusal(f"There are no results to export ({about}).")
            files = await in_thread(
                lambda: (standings_csv(totals, places), tournaments_csv(played, zone))
            )
        name = "-".join([*period_words(period), *filter(None, [game])]).lower()
        await reply.say(
            f"{about} · {counted(len(totals), 'player')}", f"standings-{name}.csv", files[0]
        )
        if played:
            words = f"{about} · {counted(len(played), 'tournament')}"
            await reply.say(words, f"tournaments-{name}.csv", files[1])


async def _send(reply: Reply, count: int, name: str, text: str) -> None:
    words = f"{counted(count, 'hand')}, with only the cards that you saw."
    await reply.say(words, name, text.encode())
