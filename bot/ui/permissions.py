"""What the bot needs in a channel, and no more."""

import discord

from bot.errors import Refusal

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


def missing(granted: discord.Permissions, *, thread: bool) -> list[str]:
    needs = {"View Channel": granted.view_channel}
    if thread:
        needs["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needs["Send Messages"] = granted.send_messages
    return [name for name, has in needs.items() if not has]


def may_open_threads(interaction: discord.Interaction) -> bool:
    granted, channel = interaction.app_permissions, interaction.channel
    in_text_channel = channel is not None and channel.type == discord.ChannelType.text
    return in_text_channel and granted.create_public_threads and not missing(granted, thread=True)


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


def require_host(interaction: discord.Interaction, host: int, of: str) -> None:
    if interaction.user.id != host and not interaction.permissions.manage_channels:
        who = f" (<@{host}>)" if host else ""
        raise Refusal(f"Only the {of}'s host{who}, or someone with Manage Channels, can.")
