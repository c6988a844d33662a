"""The leaderboard."""

from bot.store.standings import Leaderboard, Standing
from bot.ui.components import GOLD, Screen, box, button, divider, rows, text
from bot.ui.ids import make_id
from bot.ui.words import counted, safe_name, signed

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _line(standing: Standing) -> str:
    place = _MEDALS.get(standing.rank, f"`#{standing.rank}`")
    hands = counted(standing.hands, "hand")
    return f"{place} **{safe_name(standing.name)}** {signed(standing.net)} · {hands}"


def leaderboard_screen(board: Leaderboard) -> Screen:
    lines = [_line(row) for row in board.rows] or ["No hands yet. Start with `/table open`."]
    own = board.own
    yours = f"You are **#{own.rank}**, at {signed(own.net)}." if own else "You aren't ranked yet."
    paging = [
        button("Previous", make_id("ranks", board.page - 1), disabled=board.page == 1),
        button("Next", make_id("ranks", board.page + 1), disabled=board.page == board.pages),
    ]
    title = text("### Leaderboard", f"-# Net winnings · page {board.page} of {board.pages}")
    parts = [title, text(*lines), divider(), text(yours), *rows(paging if board.pages > 1 else [])]
    return Screen([box(GOLD, *parts)])
