"""The expert doesn't answer questions from someone who could use the answer against others."""

from collections.abc import Callable

from bot.errors import Refusal
from bot.store.challenge import attempts
from bot.store.database.connection import Database
from bot.tables.lobby import Lobby
from bot.tables.views import TableView

IN_A_HAND = "You're in a hand at a table without hints. Ask again once you have folded or it ends."
IN_A_CHALLENGE = (
    "You're in a hand of a challenge, which has no hints. Finish that hand with `/challenge`,"
    " on its server or in a DM with me, then ask again."
)


class OutsideHelp:
    def __init__(self, lobby: Lobby, db: Database, clock: Callable[[], float]) -> None:
        self._lobby, self._db, self._clock = lobby, db, clock

    async def refuse_during_a_hand(self, user: int) -> None:
        """On any server, since a DM would otherwise be a way round."""
        if any(_plays_unaided(table.view, user) for table in self._lobby.tables.values()):
            raise Refusal(IN_A_HAND)
        guilds = await attempts.in_a_hand_on(self._db, user, self._clock())
        if not all(self._lobby.bans.holds(guild, user) for guild in guilds):  # A ban stops play.
            raise Refusal(IN_A_CHALLENGE)


def _plays_unaided(view: TableView, user: int) -> bool:
    hand, player = view.hand, view.find(user)
    return bool(
        hand and hand.legal and player and player.position in hand.live and not view.options.hints
    )
