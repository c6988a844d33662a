"""The state machine of one hand: `deal`, then `act` until `hand.legal` is None, then `settle`.

Players are numbered from the button's left, so the last one has the button.
"""

from bot.dealer.actions import CALL, CHECK, FOLD, STAND_PAT, Action, IllegalAction, Legal
from bot.dealer.flow import act, deal
from bot.dealer.games import (
    GAME_SPECS,
    GAMES,
    SINGLE_DRAW,
    TRIPLE_DRAW,
    Betting,
    Format,
    Game,
    GameSpec,
    spec_of,
)
from bot.dealer.hand import Event, Hand, Swap
from bot.dealer.piles import Shuffle, secure_shuffle, shuffled_deck
from bot.dealer.pots import Pot, Result, settle, side_pots
from bot.dealer.rules import SEATS, Lineup, Rules, line_up
from bot.dealer.views import HandView, SeatView, public_view, seat_view

__all__ = [
    "CALL",
    "CHECK",
    "FOLD",
    "GAMES",
    "GAME_SPECS",
    "SEATS",
    "SINGLE_DRAW",
    "STAND_PAT",
    "TRIPLE_DRAW",
    "Action",
    "Betting",
    "Event",
    "Format",
    "Game",
    "GameSpec",
    "Hand",
    "HandView",
    "IllegalAction",
    "Legal",
    "Lineup",
    "Pot",
    "Result",
    "Rules",
    "SeatView",
    "Shuffle",
    "Swap",
    "act",
    "deal",
    "line_up",
    "public_view",
    "seat_view",
    "secure_shuffle",
    "settle",
    "shuffled_deck",
    "side_pots",
    "spec_of",
]
