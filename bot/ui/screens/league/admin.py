"""What admins see: the server's settings, their log, and ending a season."""

from discord import ChannelType

from bot.admin.moderation import Ban
from bot.store.league.admin_log import NEWEST, Act, Page
from bot.store.league.server_settings import ANYONE, ONLY_ADMINS, Gifts
from bot.tables.views import TableView
from bot.tournaments.tournament_state import Tournament
from bot.ui import buttons
from bot.ui.components import GOLD, RED, SLATE, Component, Screen, box, button, divider, rows, text
from bot.ui.formats import counted, relative, signed, zone_name
from bot.ui.screens.questions import outcome_screen
from bot.ui.screens.tournament.card import tournament_name
from bot.ui.user_text import safe_name, safe_text

# Those that have a chat, or threads.
_CHANNEL_TYPES = ("text", "news", "voice", "stage_voice", "forum", "media")


def _channel_select(chosen: list[int]) -> Component:
    return {
        "type": 8,
        "custom_id": buttons.CHANNELS_SELECT.id(),
        "placeholder": "Allow only some channels",
        "channel_types": [ChannelType[kind].value for kind in _CHANNEL_TYPES],
        "default_values": [{"id": str(channel), "type": "channel"} for channel in chosen],
        "min_values": 0,
        "max_values": 25,
    }


def server_screen(
    gifts: Gifts, channels: list[int], zone: str | None = None, hosts: int = ONLY_ADMINS
) -> Screen:
    who = {ANYONE: "**anyone**", ONLY_ADMINS: "**an admin**"}.get(hosts, f"an admin or <@&{hosts}>")
    chips = text(
        "### Server settings",
        f"Starting bankroll: **{gifts.bankroll:,}**",
        f"Daily chips: **{f'{gifts.daily:,}' if gifts.daily else 'off'}**",
        f"Time zone: **{zone_name(zone) if zone else 'not set, so UTC'}**",
        f"Tournaments earn points if hosted by {who}",
        "-# To change them, fill in the options of `/admin settings`.",
    )
    listed = ", ".join(f"<#{channel}>" for channel in channels)
    where = text(
        f"Games can start in {listed or '**every channel**'}.",
        "-# A thread follows its channel. Tables that are open already play on.",
    )
    anywhere = [button("Allow every channel", buttons.EVERY_CHANNEL.id())] if channels else []
    controls = rows([_channel_select(channels)], anywhere)
    return Screen([box(SLATE, chips, divider(), where, *controls)])


def named(user: int, name: str) -> str:
    """A mention alone may show as a bare id, and a name alone can be anyone's."""
    return f"{safe_name(name) if name else ''} {f'<@{user}>' if user else ''}".strip()


def grant_note(grant: Act, wallet: int) -> str:
    chips, who = f"**{counted(abs(grant.chips), 'chip')}**", f"<@{grant.user}>"
    done = f"Granted {chips} to {who}" if grant.chips > 0 else f"Took {chips} from {who}"
    return f"{done}, whose wallet now holds **{wallet:,}**.\nReason: {safe_text(grant.reason)}"


def ban_note(user: int, ban: Ban) -> str:
    said = [f"<@{user}> {'is now' if ban.is_new else 'was already'} banned from games here."]
    for channel, gone in ban.left.items():
        when = "have left" if gone else "leave, once their hand is over,"
        said.append(f"They {when} the table in <#{channel}>.")
    for state, refusal in ban.entered:
        name = tournament_name(state.terms)
        said.append(f"**{name}**: {refusal}" if refusal else removal_note(user, state))
    said += [f"You are now the host of **{tournament_name(t.terms)}**." for t in ban.handed_over]
    return "\n".join(said)[:2000]


def removal_note(user: int, before: Tournament) -> str:
    paid = "is refunded" if before.phase == "registering" else "stays in the prizes"
    buy_in = f" Their buy-in {paid}." if before.terms.charge else ""
    return f"<@{user}> is out of **{tournament_name(before.terms)}**.{buy_in}"


def closing_note(view: TableView) -> str:
    fate = "played out" if view.kind.takes_computers else "called off"
    said = f"The table in <#{view.address.channel}> is closed, and any hand in play was {fate}."
    if not view.kind.runs_itself:
        said += " Its players get a new one, with their stacks. `/tournament cancel` ends it all."
    return said


def act_words(act: Act) -> str:
    who = named(act.user, act.user_name)
    results = f"the results of {who}" if act.user else f"hand {act.number:,}"
    return {
        "chips": f"**{signed(act.chips)}** {who}",
        "ban": f"**Banned** {who}",
        "unban": f"**Unbanned** {who}",
        "remove": f"**Removed** {who} from tournament {act.number:,}",
        "strike": f"**Struck** {results}",
        "restore": f"**Restored** {results}",
    }[act.kind]


def strike_note(act: Act) -> str:
    undo = " `/admin restore` undoes it." if act.kind == "strike" else ""
    return f"{act_words(act)}. The standings have changed, and no wallet has.{undo}"


def _entry(act: Act) -> str:
    admin = named(act.admin, act.admin_name) if act.admin else "an admin"
    return f"{act_words(act)} · {safe_text(act.reason)}\n-# by {admin} {relative(act.at)}"


def log_screen(page: Page, user: int) -> Screen:
    entries = [_entry(act) for act in page.acts] or ["None yet."]
    paging = [button("Newest", buttons.GRANTS_PAGE.id(user, NEWEST))] if page.has_newer else []
    if page.older:
        paging.append(button("Older", buttons.GRANTS_PAGE.id(user, page.older)))
    name = next((act.user_name for act in page.acts if act.user == user), "")
    only = f"-# Only what concerns {named(user, name)}" if user else ""
    return Screen([box(SLATE, text("### What admins have done", only, *entries), *rows(paging))])


def season_question(season: int) -> Screen:
    words = text(
        f"### End season {season:,}?",
        "- Its podium is posted in this channel, and its standings stay in `/leaderboard`.",
        f"- Season {season + 1:,} starts at once, with any hands and tournaments now in play,"
        " and today's challenge.",
        "- Everyone keeps their chips.",
    )
    answers = [
        button(f"End season {season:,}", buttons.END_SEASON.id(season), RED),
        button("Cancel", buttons.KEEP_SEASON.id()),
    ]
    return Screen([box(GOLD, words, text("This can't be undone."), *rows(answers))])


def season_outcome(ended: int | None) -> Screen:
    return outcome_screen(f"You ended season {ended:,}.") if ended else outcome_screen()
