"""What a tournament adds to a table's messages."""

from bot.dealer import Rules
from bot.history.narration import GAMES, stakes
from bot.tables.direction import Departure, Direction
from bot.tables.views import TableView
from bot.ui.components import BLUE, GREEN, GREY, Component, button, rows
from bot.ui.formats import counted, ordinal, relative
from bot.ui.ids import make_id
from bot.ui.user_text import player_name

PAUSED = "⏸ The host has paused the tournament. `/tournament resume` carries on."


def level_text(rules: Rules, *, named: bool) -> str:
    """Short enough for one line of a phone."""
    betting, sizes = stakes(rules).split()
    ante = f", ante {rules.ante:,}" if rules.ante else ""
    kind = GAMES[rules.game] if named else "bets" if betting == "limit" else "blinds"
    return f"{kind} {sizes}{ante}"


def progress(direction: Direction) -> str:
    return f"Level {direction.level} · {counted(direction.players_left, 'player')} left"


def welcome(direction: Direction) -> list[str]:
    return [f"### 🏆 Table {direction.number}", "The lowest hand wins: **7-5-4-3-2** is the best."]


def departure_lines(direction: Direction) -> list[str]:
    return [
        f"{player_name(each.name, each.player)} {_went(each, 's')}" for each in direction.departures
    ]


def own_departure(direction: Direction, player: int) -> str:
    departure = direction.departure_of(player)
    return f"You {_went(departure, '')}" if departure else ""


def _went(departure: Departure, s: str) -> str:
    if departure.channel:
        return f"move{s} to <#{departure.channel}>."
    prize = f", for {departure.prize:,}" if departure.prize else ""
    return f"finish{'es' * bool(s)} **{ordinal(departure.place)}**{prize}."


def what_next(view: TableView, direction: Direction) -> str:
    if view.paused:
        return PAUSED
    rules, last = direction.rules, view.options.rules if view.turn.hand else None
    terms = level_text(rules, named=last is None or last.game != rules.game)
    level = f"Level {direction.level}: **{terms}**\n" * (rules != last)
    if direction.cue == "break" and direction.until:
        return f"{level}☕ A break. Play goes on {relative(direction.until)}"
    if start := direction.until or view.due:
        return f"{level}{'Next' if view.turn.hand else 'First'} hand {relative(start)}"
    return (
        "Waiting for a player from another table." if direction.cue == "balance" else "Shuffling…"
    )


def seat_row(view: TableView, direction: Direction) -> list[Component]:
    table = view.address.id
    back = [button("I'm back", make_id("join", table), GREEN)]
    return rows(
        [
            button("My cards", make_id("cards", table), BLUE if view.actor else GREY),
            button("Standings", make_id("standings", direction.tournament, 1)),
            *(back if any(player.away for player in view.players) else []),
        ]
    )
