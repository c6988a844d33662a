"""The expert doesn't answer questions from someone who could use the answer against others."""

from bot.errors import Refusal
from bot.tables.lobby import Lobby
from bot.tables.views import TableView

IN_A_HAND = "You're in a hand at a table without hints. Ask again once you have folded or it ends."


def refuse_during_a_hand(lobby: Lobby, user: int) -> None:
    """On any server, since a DM would otherwise be a way round."""
    if any(_plays_unaided(table.view, user) for table in lobby.tables.values()):
        raise Refusal(IN_A_HAND)


def _plays_unaided(view: TableView, user: int) -> bool:
    hand, player = view.hand, view.find(user)
    return bool(
        hand and hand.legal and player and player.position in hand.live and not view.options.hints
    )
