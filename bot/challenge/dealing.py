"""Playing a challenge's deal with the ordinary dealer, so that the same play gets the same hand."""

from collections.abc import Iterable
from random import Random

from bot import dealer
from bot.dealer import Action, Hand, line_up, seat_view, settle
from bot.history.record import HandRecord
from bot.opponents import Player, play_expert
from bot.store.challenge.sets import Deal

SEATS, HELD = 2, 5


def start(deal: Deal) -> Hand:
    return dealer.deal(deal.rules, line_up(deal.rules, [deal.stack] * SEATS), deal.deck)


def act(deal: Deal, hand: Hand, move: Action) -> Hand:
    """Each seat has five cards of its own for each draw, whatever anyone drew before."""
    player = hand.legal.player if hand.legal else 0  # The dealer refuses a move after the end.
    if hand.legal and hand.legal.drawing:
        first = HELD * (SEATS * hand.round + player)
        own = deal.deck[first : first + HELD]
        rest = [card for card in hand.piles.deck if card not in own]
        hand = hand._replace(piles=hand.piles._replace(deck=(*own, *rest)))
    return dealer.act(hand, player, move)


def replay(deal: Deal, moves: Iterable[Action]) -> Hand:
    hand = start(deal)
    for move in moves:
        hand = act(deal, hand, move)
    return hand


def record_of(hand: Hand) -> HandRecord | None:
    """None until it is over."""
    return None if hand.legal else HandRecord.of(hand, settle(hand))


def line_of(hand: Hand) -> str:
    """The play so far, as the whole table saw it."""
    return " ".join(f"{event.kind}{event.amount or ''}" for event in hand.log)


def choose(deal: Deal, hand: Hand, play: Player = play_expert) -> Action:
    """The expert's move, for either seat. It may take a solve, so keep it off the event loop.

    Its luck goes by the turn and not by the line, so a bet one chip larger doesn't get new luck.
    """
    player = hand.queue[0]
    turn = sum(event.player == player and event.round == hand.round for event in hand.log)
    return play(seat_view(hand, player), Random(f"{deal.seed} {player} {hand.round} {turn}"))
