"""Reading and working the leaderboard's and the admins' screens."""

import discord

from tests.cogs.server import parts, words


def menu(message, placeholder):
    menus = [part for part in parts(message) if isinstance(part, discord.SelectMenu)]
    return next(each for each in menus if each.placeholder.startswith(placeholder))


def options(message, placeholder):
    return {option.label: option.value for option in menu(message, placeholder).options}


async def pick(server, player, placeholder, label):
    """Choose in a select of the player's latest private screen, and read that screen again."""
    message = server.panel(player)
    value = options(message, placeholder)[label]
    await player.select(message, [value], custom_id=menu(message, placeholder).custom_id)
    return words(server.panel(player))


async def end_season(server, admin):
    question = (await server.slash(admin, "admin end-season")).response.message
    return await server.press(admin, "End season", question)


def elsewhere(server, admin):
    """The same admin on another server, and a channel there."""
    guild = server.env.create_guild("Other")
    role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return guild.add_member(server.users[admin.id], roles=[role]), guild.create_text_channel("hall")
