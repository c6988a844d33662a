"""Ending a season, and exporting the standings."""

from bot.client import LowballBot
from bot.dealer import Game
from bot.errors import Refusal
from bot.store import periods, seasons, standings
from bot.store.database import SeparateReader
from bot.store.periods import THIS_SEASON, Period
from bot.ui.delivery.reply import Reply
from bot.ui.formats import counted
from bot.ui.permissions import require_attach, require_channel
from bot.ui.screens.league.admin import podium_screen, season_outcome, season_question
from bot.ui.screens.league.leaderboard import game_name, period_name, period_words
from bot.ui.screens.league.spreadsheet import standings_csv


async def ask_to_end(bot: LowballBot, reply: Reply) -> None:
    require_channel(reply.interaction)
    await reply.show(season_question(len(await seasons.ends(bot.db, reply.guild)) + 1))


async def end(bot: LowballBot, reply: Reply, season: int) -> None:
    require_channel(reply.interaction)
    await seasons.end(bot.db, reply.guild, season, bot.scheduler.now())
    totals = await standings.totals(bot.db, reply.guild, Period("season", season), None)
    await reply.update(season_outcome(season))
    await reply.show(podium_screen(season, totals), private=False)


async def keep(_: LowballBot, reply: Reply) -> None:
    await reply.update(season_outcome(None))


async def export(
    bot: LowballBot, reply: Reply, key: int | None, season: int | None, game: Game | None
) -> None:
    if key is not None and season:
        raise Refusal("Choose a period or a season's number, not both.")
    require_attach(reply.may_attach)
    ends = await seasons.ends(bot.db, reply.guild)
    period = periods.find(season or key or THIS_SEASON, bot.scheduler.now(), ends)
    about = f"{period_name(period)} · {game_name(game)}"
    async with bot.heavy_jobs.admit(reply.user) as in_thread:
        totals = await standings.totals(SeparateReader(bot.db.path), reply.guild, period, game)
        if not totals:
            raise Refusal(f"There are no results to export ({about}).")
        file = await in_thread(lambda: standings_csv(totals))
    name = "-".join(["standings", *period_words(period), *filter(None, [game])]).lower()
    await reply.say(f"{about} · {counted(len(totals), 'player')}", f"{name}.csv", file)
