"""Short private answers."""

from bot.store.wallets import Balance, Daily
from bot.tables.views import TableView
from bot.tournament.terms import Terms
from bot.ui.words import relative


def welcome(view: TableView, player: int) -> str:
    seat = view.find(player)
    return f"You're in with **{seat.stack if seat else 0:,}** chips."


def farewell(view: TableView, player: int, chips: int | None) -> str:
    """`chips` is None if the player was in a hand, which their leaving may have ended."""
    if (seat := view.find(player)) and seat.seated and not view.closed:
        live = view.hand and seat.position in view.hand.live
        until = " Until then you check or fold, and keep what you win." if live else ""
        return f"You leave when this hand ends.{until}"
    if view.options.practice or chips == 0:
        return "You left the table."
    return f"You left the table. {f'**{chips:,}**' if chips else 'Your'} chips are in your wallet."


def topped_up(view: TableView, player: int, chips: int) -> str:
    seat = view.find(player)
    return f"Added **{chips:,}** chips" + (", from the next hand." if seat and seat.added else ".")


def registered(terms: Terms) -> str:
    paid = f" **{terms.buy_in:,}** chips have left your wallet." if terms.charge else ""
    return f"You're registered.{paid} You'll be pinged at the start."


def withdrawn(terms: Terms) -> str:
    back = f" **{terms.buy_in:,}** chips are back in your wallet." if terms.charge else ""
    return f"You have withdrawn.{back}"


def balance_note(balance: Balance) -> str:
    at_tables = f", and **{balance.at_tables:,}** in play" if balance.at_tables else ""
    return f"You have **{balance.wallet:,}** chips in your wallet{at_tables}."


def daily_note(daily: Daily, balance: Balance) -> str:
    given = f"Here are **{daily.chips:,}** chips." if daily.chips else "You've had today's chips."
    return f"{given} More {relative(daily.next_at)}.\n{balance_note(balance)}"
