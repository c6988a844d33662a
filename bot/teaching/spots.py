"""Building a position to ask the expert about. Each change gives a new `Position`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.amounts import chips_within, parse_amount
from bot.cards import DECK, Cards, high_to_low, rank_label, rank_of, spell
from bot.cards.typed import MAX_LENGTH, Written, choose_suits, read_cards, read_list
from bot.dealer import Betting, Event, Game, HandView, Rules, Swap, line_up
from bot.errors import Refusal
from bot.history.positions import MOVES, Position
from bot.tables.options import MAX_BIG_BLIND, MOST_ANTE, STACK_RANGE, USUAL_STACK
from bot.teaching.seats import seat_titles

USUAL_RULES = Rules("triple-draw", "limit", 5, 10)
USUAL_PLAYERS = 6
_TIMES_OR_PERCENT = re.compile(r"(\d{1,3}(?:\.\d{1,2})?) ?(x|%)")


def dealt(rules: Rules, stacks: Sequence[int], player: int, cards: Cards = ()) -> Position:
    return _after(Position(rules, line_up(rules, stacks), (), player, cards, ()), ())


def usual() -> Position:
    stacks = [USUAL_STACK * USUAL_RULES.big_blind] * USUAL_PLAYERS
    return dealt(USUAL_RULES, stacks, USUAL_PLAYERS - 1)


def moves_of(spot: Position) -> list[Event]:
    return [event for event in spot.log if event.kind in MOVES]


def _after(spot: Position, moves: Sequence[Event]) -> Position:
    """The dealer checks each move, and writes the log."""
    return spot._replace(log=spot._replace(log=tuple(moves)).view().hand.log)


def played(spot: Position, move: Event) -> Position:
    """The player's own draw leaves their cards as they are: see `drew`."""
    if move.kind == "draw" and not 0 <= move.amount <= 5:
        raise Refusal("A draw is of five cards at most.")
    after = _after(spot, [*spot.log, move])
    if move.kind == "draw" and move.player == spot.player:
        return after._replace(swaps=(*spot.swaps, Swap(spot.player, (), ())))
    return after


def taken_back(spot: Position) -> Position:
    """Without its last move. A draw's cards go back too, where they are known."""
    moves = moves_of(spot)
    before = _after(spot, moves[:-1])
    if not moves or (moves[-1].kind, moves[-1].player) != ("draw", spot.player):
        return before
    swap = spot.swaps[-1]
    cards = {*spot.cards} - {*swap.drawn} | {*swap.thrown}
    held = high_to_low(cards) if len(cards) == 5 else spot.cards
    return before._replace(cards=held, swaps=spot.swaps[:-1])


def at_the_deal(spot: Position) -> Position:
    while moves_of(spot):
        spot = taken_back(spot)
    return spot


def passed_to(spot: Position, player: int) -> Position | None:
    """Everyone before that player folds, or checks if it is free. None if it never gets there."""
    while legal := spot.view().hand.legal:
        if legal.player == player:
            return spot
        if legal.drawing:
            break
        spot = played(spot, Event(legal.passive.kind, legal.player, 0))
    return None


def raise_amount(hand: HandView, typed: str) -> int:
    """`3x` is three times the bet that is faced, and `75%` is of the pot."""
    if scaled := _TIMES_OR_PERCENT.fullmatch(typed.strip().lower()):
        if scaled[2] == "%":
            return hand.pot_raise(float(scaled[1]) / 100)
        if not hand.price:
            raise Refusal("There is no bet to multiply. Give chips, or a part of the pot: 75%.")
        return round(float(scaled[1]) * hand.price)
    player, most = (hand.legal.player, hand.legal.most) if hand.legal else (0, 0)
    words = {"pot": hand.pot_raise(), "half": hand.pot_raise(0.5), "min": hand.pot_raise(0)}
    words |= {"allin": hand.stacks[player] + hand.bets[player], "max": most}
    return parse_amount(typed, big_blind=hand.rules.big_blind, words=words)


def holding(spot: Position, typed: str) -> Position:
    """With other cards in hand. A discard that is now among them gives way to another suit."""
    thrown = [card for swap in spot.swaps for card in swap.thrown]
    cards = high_to_low(read_cards(typed).cards)
    free = [card for card in DECK if card not in cards and card not in thrown]

    def instead(card: int) -> Cards:
        if card not in cards:
            return (card,)
        for other in free:
            if rank_of(other) == rank_of(card):
                free.remove(other)
                return (other,)
        return ()

    swaps = [Swap(spot.player, sum(map(instead, swap.thrown), ()), ()) for swap in spot.swaps]
    return spot._replace(cards=cards, swaps=tuple(swaps))


def drew(spot: Position, typed_thrown: str, typed_drawn: str) -> Position:
    """After the player's own draw. Missing suits make no flush."""
    thrown, drawn = _among(spot.cards, _listed(typed_thrown)), _listed(typed_drawn)
    if len(drawn.choices) != len(thrown):
        counts = f"You threw {len(thrown)} and drew {len(drawn.choices)}"
        raise Refusal(f"{counts}. Type one new card for each that you threw.")
    kept = tuple(card for card in spot.cards if card not in thrown)
    dead = Written(tuple(zip(spot.view().dead_keeping(kept))))
    [hand], _ = choose_suits([Written((*zip(kept), *drawn.choices))], dead)
    swap = Swap(spot.player, high_to_low(thrown), hand.cards[len(kept) :])
    after = played(spot, Event("draw", spot.player, 0, len(thrown)))
    return after._replace(cards=high_to_low(hand.cards), swaps=(*spot.swaps, swap))


def _listed(typed: str) -> Written:
    if len(typed) > MAX_LENGTH:
        raise Refusal("That is too long to be a draw.")
    return read_list(typed)


def _among(cards: Cards, wanted: Written) -> Cards:
    left = list(cards)
    for choices in sorted(wanted.choices, key=len):  # Those with a suit have first pick.
        if (card := next((each for each in left if each in choices), None)) is None:
            name = spell(choices) if len(choices) == 1 else rank_label(rank_of(choices[0]))
            raise Refusal(f"You have no {name} left to throw: you hold {spell(cards, ' ')}.")
        left.remove(card)
    return tuple(card for card in cards if card not in left)


def in_game(spot: Position, game: Game, betting: Betting) -> Position:
    old = spot.rules
    rules = Rules(game, betting, old.small_blind, old.big_blind, old.ante, old.big_blind_ante)
    return with_players(spot._replace(rules=rules), min(len(spot.lineup.stacks), rules.max_players))


def with_players(spot: Position, count: int) -> Position:
    """The player keeps their seat if there still is one of that name, or else has the button."""
    spot.rules.check_players(count)
    stacks = [spot.lineup.stacks[spot.player]] * count
    titles, own = seat_titles(line_up(spot.rules, stacks)), seat_titles(spot.lineup)[spot.player]
    return dealt(spot.rules, stacks, titles.index(own) if own in titles else count - 1, spot.cards)


def in_seat(spot: Position, player: int) -> Position:
    if not 0 <= player < len(spot.lineup.stacks):
        raise Refusal("This table has no such seat.")
    return at_the_deal(spot)._replace(player=player)


def with_stakes(
    spot: Position, stack: str = "", ante: str = "", ante_each: str = "", big_blind: str = ""
) -> Position:
    """As typed, with the usual for any that is empty. The moves stay, as far as they are legal."""
    blind = chips_within("big blind", big_blind or None, spot.rules.big_blind, (2, MAX_BIG_BLIND))
    chips = _in_blinds("stack", stack or str(USUAL_STACK), blind, 1, STACK_RANGE[1])
    for_all, each = (
        _in_blinds("ante", typed or "0", blind, 0, MOST_ANTE) for typed in (ante, ante_each)
    )
    if each and for_all:
        raise Refusal("Give an ante from each player or a big-blind ante, but not both.")
    rules = replace(spot.rules, ante=each or for_all, big_blind_ante=bool(for_all))
    if blind != rules.big_blind:
        rules = replace(rules, small_blind=blind // 2, big_blind=blind, bet_sizes=None)
    changed = dealt(rules, [chips] * len(spot.lineup.stacks), spot.player, spot.cards)
    with suppress(Refusal):
        for move in moves_of(spot):
            changed = played(changed, move)
    if len(changed.swaps) == len(spot.swaps):
        return changed._replace(swaps=spot.swaps)
    return changed


def _in_blinds(name: str, typed: str, blind: int, least: int, most: int) -> int:
    """A bare number is of big blinds, as in `/play` and `/ranges`."""
    try:
        chips = parse_amount(typed + "bb" * typed[-1].isdigit(), big_blind=blind)
    except Refusal as refusal:
        raise Refusal(f"Check the {name}, with a big blind of {blind:,}. {refusal}") from None
    if not least * blind <= chips <= most * blind:
        raise Refusal(f"The {name} must be from {least} to {most:,} big blinds.")
    return chips
