"""Where each server's daily post goes, and the posts that are still kept up to date."""

from datetime import date
from typing import NamedTuple

from bot.store.chips.wallets import day_number
from bot.store.database.connection import Database


class Post(NamedTuple):
    guild: int
    message: int
    channel: int
    day: date
    shown: bytes  # A digest of what it says.


async def post_in(db: Database, guild: int, channel: int, posted: date) -> None:
    sql = "INSERT OR REPLACE INTO puzzle_channels VALUES (?, ?, ?)"
    await db.write(sql, guild, channel, day_number(posted))


async def stop_posting(db: Database, guild: int) -> None:
    await db.write("DELETE FROM puzzle_channels WHERE guild_id = ?", guild)


async def channels(db: Database) -> list[tuple[int, int, int]]:
    """Each is a server, its channel, and the `day_number` of its last post."""
    return list(await db.read("SELECT guild_id, channel_id, posted_day FROM puzzle_channels"))


async def mark_posted(db: Database, guild: int, day: date) -> None:
    sql = "UPDATE puzzle_channels SET posted_day = ? WHERE guild_id = ?"
    await db.write(sql, day_number(day), guild)


async def keep(db: Database, post: Post) -> None:
    sql = "REPLACE INTO daily_posts VALUES (?, ?, ?, ?, ?)"
    await db.write(sql, post.guild, post.message, post.channel, post.day.toordinal(), post.shown)


async def drop(db: Database, post: Post) -> None:
    sql = "DELETE FROM daily_posts WHERE guild_id = ? AND message_id = ?"
    await db.write(sql, post.guild, post.message)


async def kept(db: Database, guild: int) -> list[Post]:
    """The oldest first."""
    rows = await db.read("SELECT * FROM daily_posts WHERE guild_id = ? ORDER BY message_id", guild)
    return [
        Post(guild, message, channel, date.fromordinal(day), shown)
        for _, message, channel, day, shown in rows
    ]


async def servers(db: Database) -> list[int]:
    return [guild for (guild,) in await db.read("SELECT DISTINCT guild_id FROM daily_posts")]
