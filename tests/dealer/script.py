"""Hands as text. Players are A, B, C... from the button's left, so the last has the button."""

import random

from bot.cards import DECK, parse_cards
from bot.dealer import CHECK, STAND_PAT, Action, Rules, act, deal, line_up, settle

TRIPLE_DRAW = Rules("triple-draw", "limit", 5, 10)
LIMIT = Rules("single-draw", "limit", 5, 10)
POT_LIMIT = Rules("single-draw", "pot-limit", 5, 10)
NO_LIMIT = Rules("single-draw", "no-limit", 5, 10)

NAMES = "ABCDEFG"
A, B, C, D, E, F, G = range(7)

# From best to worst, with no card in common.
SEVEN = "7c 5d 4c 3c 2c"
EIGHT = "8d 6h 4d 3d 2d"
NINE = "9h 7s 4h 3h 2h"
KING = "Ks Qd 4s 3s 2s"
# Ties with SEVEN, and takes the low cards of NINE and of KING.
SEVEN_TOO = "7h 5s 4h 3h 2h"
SEVEN_AGAIN = "7s 5h 4s 3s 2s"


def start(rules, *stacks, hands=(), deck="", **seating):
    """Deal `hands` to the first players. Draws begin with the cards in `deck`."""
    held, top = parse_cards(" ".join(hands)), parse_cards(deck)
    rest = [card for card in DECK if card not in held + top]
    missing = 5 * len(stacks) - len(held)
    cards = (*held, *rest[:missing], *top, *rest[missing:])
    assert sorted(cards) == list(DECK), "a card is used twice"
    return deal(rules, line_up(rules, stacks, **seating), cards)


def play(hand, script, shuffle=None):
    """Such as `C raise 30, A fold, B call, B draw Kc, C draw 2, ...`.

    `bet` and `raise` name the round's total. `draw 2` throws the two cards held longest.
    """
    shuffle = shuffle or random.Random(0).shuffle
    for step in script.split(","):
        name, verb, *words = step.split()
        player = NAMES.index(name)
        if verb in ("bet", "raise"):
            action = Action("raise", int(words[0]))
        elif verb == "pat":
            action = STAND_PAT
        elif verb == "draw" and words[0].isdigit():
            action = Action("draw", cards=hand.piles.held[player][: int(words[0])])
        elif verb == "draw":
            action = Action("draw", cards=parse_cards(" ".join(words)))
        else:
            assert verb in ("fold", "check", "call"), step
            action = Action(verb)
        hand = act(hand, player, action, shuffle)
    return hand


def stand_pat(hand):
    """Everyone still to draw stands pat, once."""
    round_ = hand.round
    while hand.legal and hand.legal.drawing and hand.round == round_:
        hand = act(hand, hand.legal.player, STAND_PAT)
    return hand


def after_the_draw(rules, *stacks, **table):
    """Everyone calls the blind and stands pat, which leaves `stacks` to bet with."""
    hand = start(rules, *[stack + rules.big_blind for stack in stacks], **table)
    while not hand.legal.drawing:
        hand = act(hand, hand.legal.player, Action("call") if hand.legal.to_call else CHECK)
    return stand_pat(hand)


def showdown(hand):
    """Stand pat and check to the end, and pay the hand."""
    while hand.legal:
        hand = act(hand, hand.legal.player, STAND_PAT if hand.legal.drawing else CHECK)
    return settle(hand)


def raise_range(hand):
    """The least and most that the player to act may raise to, or None."""
    return (hand.legal.least, hand.legal.most) if hand.legal.most else None


def pots(result):
    return [(pot.amount, "".join(NAMES[p] for p in pot.contenders)) for pot in result.pots]
