"""What only a host or a moderator may do at a table."""

from dataclasses import dataclass
from functools import partial

from bot.errors import Refusal
from bot.tables import host_controls
from bot.tables.lobby import Lobby
from bot.tables.table import Table
from bot.tournaments import registration
from bot.tournaments.director import Director
from bot.tournaments.tournaments import Tournaments
from bot.ui.permissions import require_host
from bot.ui.questions import Questions
from bot.ui.screens.questions import outcome_screen
from bot.ui.screens.tournament.card import tournament_name
from bot.ui.services.tournament_hosting import answer_for_each
from bot.ui.transport.reply import Reply


@dataclass
class TableHosting:
    lobby: Lobby
    tournaments: Tournaments
    questions: Questions

    def table(self, reply: Reply) -> Table:
        """The one in this channel, if it is theirs to run."""
        table = self.lobby.in_channel(reply.channel)
        if not table.view.kind.runs_itself:
            raise Refusal("This is a tournament's table. Use `/tournament pause` or `cancel`.")
        require_host(reply.interaction, table.view.host, "table")
        return table

    async def remove(self, reply: Reply, player: int) -> None:
        """From the table or, if they are only entered for a tournament here, from that."""
        table = self.lobby.find(reply.channel)
        here = self.tournaments.in_channel(reply.channel)
        entered = [each for each in here if player in each.state.people]
        cash = table.view if table and table.view.kind.runs_itself else None
        if not entered or (cash and cash.has(player)):
            gone = await self.table(reply).apply(host_controls.remove, player)
            when = "have left" if gone else "leave when this hand ends"
            await reply.say(f"They {when}, with any chips, and can't sit here again.")
        elif cash or entered[1:]:
            answers = answer_for_each(entered, partial(_withdraw, player))
            words = f"Withdraw <@{player}> from a tournament, and keep them out of it?"
            await self.questions.ask(reply, words, answers)
        else:
            await _withdraw(player, entered[0], reply)


async def _withdraw(player: int, director: Director, reply: Reply) -> None:
    require_host(reply.interaction, director.state.host, "tournament")
    if director.state.phase != "registering":
        raise Refusal("The tournament has started. An admin can use `/admin remove`.")
    await director.apply(registration.bar, player)
    name = tournament_name(director.state.terms)
    words = f"They are withdrawn from **{name}**, with any buy-in, and stay out of it."
    await reply.show_privately(outcome_screen(words))
