"""What only admins see: the server's settings, and the log of grants."""

from discord import ChannelType

from bot.store.grants import NEWEST, Grant, Page
from bot.store.servers import Gifts
from bot.ui.components import SLATE, Component, Screen, box, button, divider, rows, text
from bot.ui.ids import make_id
from bot.ui.words import counted, relative, safe_text, signed

# Those that have a chat, or threads.
_KINDS = ("text", "news", "voice", "stage_voice", "forum", "media")


def _channel_select(chosen: list[int]) -> Component:
    return {
        "type": 8,
        "custom_id": make_id("channels"),
        "placeholder": "Allow only some channels",
        "channel_types": [ChannelType[kind].value for kind in _KINDS],
        "default_values": [{"id": str(channel), "type": "channel"} for channel in chosen],
        "min_values": 0,
        "max_values": 25,
    }


def server_screen(gifts: Gifts, channels: list[int]) -> Screen:
    chips = text(
        "### Server settings",
        f"Starting bankroll: **{gifts.bankroll:,}**",
        f"Daily chips: **{f'{gifts.daily:,}' if gifts.daily else 'off'}**",
        "-# To change them, fill in `bankroll` or `daily` in `/admin settings`.",
    )
    listed = ", ".join(f"<#{channel}>" for channel in channels)
    where = text(
        f"Games can start in {listed or '**every channel**'}.",
        "-# A thread follows its channel. Tables that are open already play on.",
    )
    anywhere = [button("Allow every channel", make_id("any-channel"))] if channels else []
    controls = rows([_channel_select(channels)], anywhere)
    return Screen([box(SLATE, chips, divider(), where, *controls)])


def grant_note(grant: Grant, wallet: int) -> str:
    chips, who = f"**{counted(abs(grant.chips), 'chip')}**", f"<@{grant.user}>"
    done = f"Granted {chips} to {who}" if grant.chips > 0 else f"Took {chips} from {who}"
    return f"{done}, whose wallet now holds **{wallet:,}**.\nReason: {safe_text(grant.reason)}"


def _entry(grant: Grant) -> str:
    admin = f"<@{grant.admin}>" if grant.admin else "an admin"
    what = f"**{signed(grant.chips)}** <@{grant.user}> · {safe_text(grant.reason)}"
    return f"{what}\n-# by {admin} {relative(grant.at)}"


def grants_screen(page: Page, user: int) -> Screen:
    entries = [_entry(grant) for grant in page.grants] or ["None yet."]
    paging = [
        *([button("Newest", make_id("grants", user, NEWEST))] if page.has_newer else []),
        *([button("Older", make_id("grants", user, page.older))] if page.older else []),
    ]
    return Screen([box(SLATE, text("### Chips granted and taken", *entries), *rows(paging))])
