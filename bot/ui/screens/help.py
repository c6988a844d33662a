"""What a newcomer needs, on one screen of a phone."""

from bot.cards import parse_cards
from bot.ui.components import BLUE, FELT, Screen, box, button, divider, rows, text
from bot.ui.ids import make_id
from bot.ui.words import cards_text


def help_screen() -> Screen:
    game = text(
        "### Deuce-to-Seven lowball",
        "Poker in which the **lowest** five cards win. Aces are high, and pairs, straights and "
        "flushes count against you. The best hand:",
        cards_text(parse_cards("7s 5h 4d 3c 2s")),
    )
    start = text(
        "**New here?** `/play` deals you in against the computer. With friends, use "
        "`/table open`, then everyone presses **Join**."
    )
    commands = text(
        "`/rules` how to play",
        "`/rank` name or compare hands",
        "`/odds` the chances of a draw",
        "`/table` top up, leave and more",
        "`/tournament` play for a prize pool",
        "`/balance` `/daily` your play chips",
        "`/leaderboard` who is winning",
        "`/stats` a player's graph and numbers",
        "`/history` `/hand` past hands",
        "`/settings` DMs, pings and more",
        "`/forget-me` delete your data",
        "`/admin` run a league",
    )
    learn = button("Learn the rules", make_id("rules", 0), BLUE)
    return Screen([box(FELT, game, divider(), start, divider(), commands), *rows([learn])])
