"""A coach's advice, from nothing but what the seat may know."""

from collections import Counter
from random import Random
from typing import NamedTuple

from bot.cards import Cards
from bot.dealer import Action, Legal, SeatView
from bot.odds import Chances, make_chances
from bot.opponents import decide


class Hint(NamedTuple):
    play: Action
    keep: Cards  # For the next draw. All five if there is none.
    draws: int  # Still to come.
    chances: Chances | None  # None for a hand that is to stay as it is.
    to_call: int
    pot: int  # As much of it as this player can win.


def _usual_play(view: SeatView) -> Action:
    """The textbook player mixes in bluffs. A lesson wants what it does most, every time."""
    plays = [decide(view, Random(seed), "solid") for seed in range(9)]
    # A raise is rounded to one that has a button.
    hand, legal = view.hand, view.hand.legal
    sizes = (hand.pot_raise(), hand.pot_raise(0.5), legal.most if legal else 0)
    plays = [
        play._replace(amount=min(sizes, key=lambda size: abs(size - play.amount)))
        if play.kind == "raise"
        else play
        for play in plays
    ]
    return Counter(plays).most_common(1)[0][0]


def advise(view: SeatView) -> Hint:
    hand, player = view.hand, view.player
    play, draws = _usual_play(view), hand.rules.draws - len(view.swaps)
    thrown = play.cards
    if draws and play.kind != "draw":
        drawing = hand._replace(round=hand.round + 1, legal=Legal(player, True), queue=(player,))
        thrown = _usual_play(view._replace(hand=drawing)).cards
    keep = tuple(card for card in view.cards if card not in thrown)
    # A reshuffle puts earlier discards back into the deck.
    reshuffled = any(event.kind == "reshuffle" for event in hand.log)
    dead = thrown if reshuffled else view.thrown + thrown
    to_call = hand.legal.to_call if hand.legal else 0
    chances = make_chances(keep, dead, draws) if thrown else None
    return Hint(play, keep, draws, chances, to_call, hand.pot_to_win(player, to_call))
