"""Numbered migrations. A database's `user_version` is the number of the last one applied."""

from importlib.resources import files

import aiosqlite


def migrations() -> list[str]:
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


async def version_of(connection: aiosqlite.Connection) -> int:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    return int(version)


async def migrate(connection: aiosqlite.Connection) -> None:
    version, scripts = await version_of(connection), migrations()
    if version > len(scripts):
        raise aiosqlite.DatabaseError("it was written by a newer version of Lowball")
    for number, script in enumerate(scripts[version:], version + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
        )
