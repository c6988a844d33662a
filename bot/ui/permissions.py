"""What the bot needs in a channel, and no more."""

import discord

from bot.errors import Refusal

INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def missing(granted: discord.Permissions, *, thread: bool) -> list[str]:
    needs = {"View Channel": granted.view_channel}
    if thread:
        needs["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needs["Send Messages"] = granted.send_messages
    return [name for name, has in needs.items() if not has]


def require_channel(interaction: discord.Interaction) -> None:
    channel = interaction.channel
    thread = isinstance(channel, discord.Thread)
    if names := missing(interaction.app_permissions, thread=thread):
        raise Refusal(
            f"The bot needs the **{'** and **'.join(names)}** permission here."
            " Ask an admin to allow it, or use another channel."
        )
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("This thread is locked. Unlock it, or use another channel.")
