"""Short private answers."""

from bot.store.wallets import Balance, Daily
from bot.tables.views import TableView
from bot.ui.words import relative


def farewell(view: TableView, chips: int | None) -> str:
    if chips is None:
        return "You leave when this hand ends. Until then you check or fold, and keep what you win."
    if view.options.practice:
        return "You left the practice table."
    return f"You left the table. **{chips:,}** chips are back in your wallet."


def topped_up(view: TableView, player: int, chips: int) -> str:
    seat = view.find(player)
    return f"Added **{chips:,}** chips" + (", from the next hand." if seat and seat.added else ".")


def balance_note(balance: Balance) -> str:
    at_tables = f", and **{balance.at_tables:,}** at the tables" if balance.at_tables else ""
    return f"You have **{balance.wallet:,}** chips in your wallet{at_tables}."


def daily_note(daily: Daily, balance: Balance) -> str:
    given = f"Here are **{daily.chips:,}** chips." if daily.chips else "You've had today's chips."
    return f"{given} More {relative(daily.next_at)}.\n{balance_note(balance)}"
