"""What a table's messages say differently at a cash or practice table and in a tournament."""

from dataclasses import dataclass

from bot.tables.views import TableView
from bot.ui import buttons
from bot.ui.components import GREEN, GREY, Component, button, rows
from bot.ui.formats import dotted, duration, paused_note, relative
from bot.ui.screens.prices import join_button
from bot.ui.screens.table.tournament_table import TournamentWording


@dataclass
class CashWording:
    """Also for practice tables. `TournamentWording` has the same members."""

    view: TableView

    @property
    def paused(self) -> str:
        return paused_note(self.view.paused_by, "table")

    def label(self) -> str:
        if not self.view.options.practice:
            return " · hints" if self.view.options.hints else ""
        levels = dict.fromkeys(player.level for player in self.view.players if player.level)
        return " · practice" + (f" vs {', '.join(levels)}" if levels else "")

    def welcome(self) -> list[str]:
        options, rules = self.view.options, self.view.options.rules
        ante = f"{'big-blind ' if rules.big_blind_ante else ''}ante {rules.ante:,}"
        terms = [
            f"Blinds {rules.small_blind:,}/{rules.big_blind:,}",
            ante if rules.ante else "",
            "first in must raise" if rules.must_open else "",
            f"buy-in {options.min_buy_in:,} to {options.max_buy_in:,}",
            f"{options.seats} seats",
            f"{duration(options.clock)} a turn",
        ]
        return [
            "-# Joining sends you your cards by DM.",
            "-# " + dotted(*terms),
        ]

    def what_next(self) -> str:
        view = self.view
        if view.paused:
            return self.paused
        if view.awaits_next:
            return ""  # The button says it.
        if view.due is not None:
            return f"{'Next' if view.turn.hand else 'First'} hand {relative(view.due)}"
        if any(p.seated and not p.away and not p.computer for p in view.players):
            return "Waiting for another player."
        if any(p.seated and p.away for p in view.players):
            return "Waiting for players to come back."
        return "Press **Join** to sit down. Two players start the game."

    def seat_row(self) -> list[Component]:
        """One row while hands are being played. A table that lacks players has more to offer."""
        view, table = self.view, self.view.address.id
        is_playing = view.actor or view.awaits_next
        row = [
            button("My cards", buttons.MY_CARDS.id(table)),
            join_button(buttons.JOIN, table, view.options, style=GREY if is_playing else GREEN),
            button("Leave", buttons.LEAVE.id(table)),
        ]
        more = []
        if view.kind.takes_computers and sum(p.seated for p in view.players) < view.options.seats:
            add = buttons.ADD_COMPUTER.id(table)
            if view.hand:
                row.append(button("Add 🤖", add))
            else:
                more.append(button("Add computer", add))
        if view.lone_player:
            more.append(button("Invite", buttons.CALL_PLAYERS.id(table)))
        return rows(row, more)

    def departure_lines(self) -> list[str]:
        return []

    def own_departure(self, player: int) -> str:
        return ""

    def moved_to(self, player: int) -> int:
        return 0


def wording_of(view: TableView) -> CashWording | TournamentWording:
    return TournamentWording(view, view.direction) if view.direction else CashWording(view)
