"""The state machine of one hand: `deal`, then `act` until `legal_actions` is None, then `settle`.

Players are numbered from the button's left, so the last one has the button.
"""

from bot.dealer.actions import CALL
from bot.dealer.actions import CHECK
from bot.dealer.actions import FOLD
from bot.dealer.actions import STAND_PAT
from bot.dealer.actions import Action
from bot.dealer.actions import IllegalAction
from bot.dealer.actions import Legal
from bot.dealer.flow import act
from bot.dealer.flow import deal
from bot.dealer.flow import legal_actions
from bot.dealer.hand import Event
from bot.dealer.hand import Hand
from bot.dealer.hand import Swap
from bot.dealer.piles import Shuffle
from bot.dealer.piles import secure_shuffle
from bot.dealer.piles import shuffled_deck
from bot.dealer.pots import Pot
from bot.dealer.pots import Result
from bot.dealer.pots import settle
from bot.dealer.rules import SEATS
from bot.dealer.rules import Betting
from bot.dealer.rules import Game
from bot.dealer.rules import Lineup
from bot.dealer.rules import Rules
from bot.dealer.rules import line_up
from bot.dealer.views import HandView
from bot.dealer.views import SeatView
from bot.dealer.views import public_view
from bot.dealer.views import seat_view

__all__ = [
    "CALL",
    "CHECK",
    "FOLD",
    "SEATS",
    "STAND_PAT",
    "Action",
    "Betting",
    "Event",
    "Game",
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
    "legal_actions",
    "line_up",
    "public_view",
    "seat_view",
    "secure_shuffle",
    "settle",
    "shuffled_deck",
]
