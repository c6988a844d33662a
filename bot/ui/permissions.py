"""What the bot needs in a channel, where games may start, and who is an admin."""

import discord

from bot.errors import Refusal
from bot.store.database.connection import Database
from bot.store.league import server_settings
from bot.ui.transport.discord_internals import fetch_member
from bot.ui.transport.failures import SEND_ERRORS, UNKNOWN_MEMBER, code_of

# Not Create Events: any member can host, so admins choose whether that reaches their calendar.
INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


def invite_link(client: discord.Client, guild: int | None = None) -> str:
    """With a `guild`, that server is chosen already."""
    server = discord.Object(guild) if guild else discord.utils.MISSING
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITE, guild=server)


def lacks_bot(interaction: discord.Interaction) -> bool:
    """A server can add the commands alone. Then the bot can answer them, but not post or DM."""
    guild = interaction.guild_id
    return guild is not None and interaction.client.get_guild(guild) is None


def how_to_add_bot(interaction: discord.Interaction) -> str:
    link = invite_link(interaction.client, interaction.guild_id)
    return (
        "This server has Lowball's commands but not its bot, which deals the cards."
        f" Someone with **Manage Server** can add it with this link:\n<{link}>"
    )


def missing(granted: discord.Permissions, place: object) -> list[str]:
    """What the bot lacks to deal in that channel or thread, or in that forum's posts."""
    if isinstance(place, discord.Thread | discord.ForumChannel):
        needs = {"Send Messages in Threads": granted.send_messages_in_threads}
    else:
        needs = {"Send Messages": granted.send_messages}
    if isinstance(place, discord.VoiceChannel | discord.StageChannel):
        needs["Connect"] = granted.connect  # Its chat is for those who may join it.
    return [
        name for name, has in ({"View Channel": granted.view_channel} | needs).items() if not has
    ]


def may_post(interaction: discord.Interaction) -> bool:
    """The person, here. The bot must not post for someone who can't."""
    return not missing(interaction.permissions, interaction.channel)


def allows_threads(granted: discord.Permissions) -> bool:
    return (
        granted.view_channel and granted.create_public_threads and granted.send_messages_in_threads
    )


def may_open_threads(interaction: discord.Interaction) -> bool:
    """In a text or announcement channel."""
    has_threads = isinstance(interaction.channel, discord.TextChannel)
    return has_threads and allows_threads(interaction.app_permissions)


def require_channel(interaction: discord.Interaction) -> None:
    channel = interaction.channel
    if names := missing(interaction.app_permissions, channel):
        raise Refusal(
            f"The bot needs the **{'** and **'.join(names)}** permission here."
            " Ask an admin to allow it, or use another channel."
        )
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("This thread is locked. Unlock it, or use another channel.")


async def _require_membership(thread: discord.Thread, client: discord.Client) -> None:
    """A command works in a private thread without adding the bot, which then can't post there."""
    try:
        await client.fetch_channel(thread.id)
    except discord.Forbidden:
        name = client.user.mention if client.user else "it"
        raise Refusal(
            f"The bot isn't in this private thread. Mention {name} here to add it, and try again."
        ) from None


def moderates(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_channels or interaction.permissions.manage_guild


def require_host(interaction: discord.Interaction, host: int, of: str) -> None:
    if interaction.user.id != host and not moderates(interaction):
        who = f" (<@{host}>)" if host else ""
        raise Refusal(
            f"Only the {of}'s host{who}, or someone with Manage Channels or Manage Server, can."
        )


async def allowed_channels(db: Database, interaction: discord.Interaction) -> list[int]:
    """Those that still exist. If there are none, every channel is allowed."""
    return await _allowed(db, interaction.client, interaction.guild_id or 0)


async def _allowed(db: Database, client: discord.Client, guild_id: int) -> list[int]:
    listed, guild = await server_settings.channels(db, guild_id), client.get_guild(guild_id)
    if guild is None or guild.unavailable:  # Then nothing says which were deleted.
        return listed
    return [channel for channel in listed if guild.get_channel(channel)]


async def games_allowed_in(db: Database, client: discord.Client, guild: int, channel: int) -> bool:
    """For a game that starts by the clock. An archived thread isn't cached, so Discord is asked."""
    if not (allowed := await _allowed(db, client, guild)):
        return True
    place = client.get_channel(channel) or await client.fetch_channel(channel)
    return (place.parent_id if isinstance(place, discord.Thread) else channel) in allowed


async def everyone_sees(guild: discord.Guild, channel: int) -> bool:
    """Whether a member with no role can. An archived thread isn't cached, so Discord is asked."""
    try:
        place = guild.get_channel_or_thread(channel) or await guild.fetch_channel(channel)
    except (discord.NotFound, discord.Forbidden):
        return False
    if isinstance(place, discord.Thread):
        return not place.is_private() and await everyone_sees(guild, place.parent_id)
    return place.permissions_for(guild.default_role).view_channel


async def require_allowed(db: Database, interaction: discord.Interaction) -> None:
    """For a command that starts a game. A thread follows its parent."""
    channel = interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    allowed = await allowed_channels(db, interaction)
    if allowed and here not in allowed:
        listed = ", ".join(f"<#{each}>" for each in allowed)
        raise Refusal(f"This server's admins allow games only in {listed}.")
    if isinstance(channel, discord.Thread) and channel.is_private():
        await _require_membership(channel, interaction.client)


def require_attach(may_attach: bool) -> None:
    if not may_attach:
        raise Refusal("An export needs the **Attach Files** permission, which the bot lacks here.")


def require_admin(interaction: discord.Interaction) -> None:
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal("Only someone with the **Manage Server** permission can do that.")


def require_mentionable(interaction: discord.Interaction, role: discord.Role) -> None:
    """The bot must not lend anyone a ping that they don't have."""
    if role.is_default():
        raise Refusal("Pick a role that people have chosen. The bot doesn't ping everyone.")
    if role.mentionable:
        return
    if not interaction.permissions.mention_everyone:
        raise Refusal(f"You can't mention {role.mention} here, so your tournament can't ping it.")
    if not interaction.app_permissions.mention_everyone:
        raise Refusal(f"The bot can't ping {role.mention}. Allow anyone to mention that role.")


def _earns_points(guild: discord.Guild, host: int, held: list[int], wanted: int) -> bool:
    """By roles alone. Many servers let any member make a channel, and then manage it."""
    powers = [role.permissions for role in map(guild.get_role, [guild.id, *held]) if role]
    manages = any(p.administrator or p.manage_guild or p.manage_channels for p in powers)
    return wanted == server_settings.ANYONE or wanted in held or manages or host == guild.owner_id


async def hosts_for_points(db: Database, interaction: discord.Interaction) -> bool:
    host = interaction.user
    assert isinstance(host, discord.Member)
    wanted = await server_settings.host_role(db, host.guild.id)
    return _earns_points(host.guild, host.id, [role.id for role in host.roles], wanted)


async def still_hosts_for_points(
    db: Database, client: discord.Client, guild_id: int, host: int
) -> bool | None:
    """`hosts_for_points` for someone who isn't here to ask. None if Discord can't say."""
    if (wanted := await server_settings.host_role(db, guild_id)) == server_settings.ANYONE:
        return True
    try:
        held = await fetch_member(client, guild_id, host)
    except SEND_ERRORS as error:
        return False if code_of(error) == UNKNOWN_MEMBER else None
    if (guild := client.get_guild(guild_id)) is None or guild.unavailable:
        return wanted in held or None
    return _earns_points(guild, host, held, wanted)
