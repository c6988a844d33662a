"""The expert's play in hands dealt heads-up, from strategies that `trainer` wrote."""

from random import Random

from bot import dealer
from bot.cards import Cards, rank_hand, rank_of, suit_of
from bot.dealer import GAME_SPECS, Action, Legal, SeatView
from bot.opponents.heads_up.strategy import ALL_IN, CALL, FOLD, Strategy, shipped
from bot.opponents.heads_up.tree_position import TreePosition, follow


def load() -> None:
    """Read the data now, so that no decision has to wait for it."""
    for spec in GAME_SPECS.values():
        shipped(spec.game)


def decide(view: SeatView, rng: Random) -> Action | None:
    """The trained move for the seat whose turn it is, or None where there is none."""
    hand = view.hand
    trained_for_limit = hand.rules.spec.usual_betting == "limit"
    if len(hand.stacks) != 2 or (hand.rules.betting == "limit") != trained_for_limit:
        return None
    return choose(shipped(hand.rules.game), view, rng)


def choose(strategy: Strategy, view: SeatView, rng: Random) -> Action | None:
    legal = view.own_turn()
    place = follow(strategy.tree, view.hand, view.player, _steady_rng(view))
    if place is None or (legal.drawing and place.all_in != (0 in view.hand.stacks)):
        return None  # A draw depends on whether there is betting to come.
    number = rank_hand(view.cards)
    weights = strategy.row(place.node, number)
    if not any(weights):
        return None
    (column,) = rng.choices(range(len(weights)), weights)
    if not legal.drawing:
        return _bet(strategy, view, legal, place, column)
    if column == 0:
        return dealer.STAND_PAT
    return view.draw_keeping(_kept(view.cards, int(strategy.keeps[number, column])))


def _steady_rng(view: SeatView) -> Random:
    """Seeded by the dealt cards, so an odd bet is read the same way all hand, and in secret."""
    drawn = {card for swap in view.swaps for card in swap.drawn}
    return Random(sum(1 << card for card in {*view.cards, *view.thrown} - drawn))


def _bet(
    strategy: Strategy, view: SeatView, legal: Legal, place: TreePosition, column: int
) -> Action | None:
    if column == FOLD and legal.to_call:
        return None if place.token_bet else dealer.FOLD
    if legal.most:
        # Calling what the tree takes for an all-in means playing for everything.
        if column == ALL_IN or (column == CALL and place.all_in):
            return Action("raise", legal.most)
        if column > CALL:
            size = float(strategy.tree.size[place.node, column])
            return Action("raise", view.hand.pot_raise(size + 1e-6))
        if legal.to_call and not legal.may_call:
            return Action("raise", legal.least)
    return dealer.CALL if legal.may_call else legal.passive


def _kept(cards: Cards, wanted: int) -> Cards:
    """One card of each wanted rank. Of a pair, the commoner suit goes: flushes lose."""
    useful = [card for card in cards if wanted >> (rank_of(card) - 2) & 1]
    suits = [suit_of(card) for card in useful]
    useful.sort(key=lambda card: -suits.count(suit_of(card)))
    return tuple({rank_of(card): card for card in useful}.values())
