"""What the bot remembers of a person across servers."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Profile:
    dm_channel: int | None = None  # Kept because Discord punishes bots that open DMs often.


_PROFILE = TypeAdapter(Profile)


async def load(db: Database, user: int) -> Profile:
    rows = await db.read("SELECT profile FROM profiles WHERE user_id = ?", user)
    return _PROFILE.validate_json(rows[0][0]) if rows else Profile()


async def save(db: Database, user: int, profile: Profile) -> None:
    text = _PROFILE.dump_json(profile).decode()
    await db.write("INSERT OR REPLACE INTO profiles VALUES (?, ?)", user, text)
