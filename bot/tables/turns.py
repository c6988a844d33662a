"""What a player's own clicks do to a hand. Each names the hand and turn it was meant for."""

from typing import NamedTuple

from bot.amounts import parse_amount
from bot.cards import WORST_EIGHT, Cards, high_to_low, rank_hand
from bot.dealer import CALL, FOLD, STAND_PAT, Action, Hand, HandView, Legal, public_view, seat_view
from bot.errors import Refusal
from bot.tables import hands, prices
from bot.tables.draft import TableDraft
from bot.tables.pre_actions import PreAction, offered, owed, stands
from bot.tables.prices import Price
from bot.tables.table_state import Seat, TableState

TURN_HAS_PASSED = "That turn has passed, so this click did nothing."


class Turn(NamedTuple):
    hand: int
    step: int  # Actions so far.


def holding(table: TableState, player: int, number: int) -> tuple[Seat, int, Hand]:
    """The seat and position of a player who still has cards in that hand."""
    seat = table.seat(player)
    hand, dealer = hands.in_play(table)
    if hand.number != number:
        raise Refusal("That hand is over.")
    position = hand.position_of(player)
    if position is None:
        raise Refusal("You aren't in this hand.")
    if position not in dealer.live:
        raise Refusal("You have folded this hand.")
    return seat, position, dealer


def check_turn(table: TableState, player: int, turn: Turn) -> HandView:
    _, position, dealer = holding(table, player, turn.hand)
    if table.hand is None or len(table.hand.actions) != turn.step:
        raise Refusal(TURN_HAS_PASSED)
    if dealer.queue[0] != position:
        raise Refusal("It isn't your turn yet.")
    return public_view(dealer)


def take(change: TableDraft, player: int, turn: Turn, action: Action) -> None:
    check_turn(change.table, player, turn)
    change.table.seat(player).misses = 0
    hands.play(change, action)


def call(change: TableDraft, player: int, turn: Turn, shown: Price) -> None:
    legal = check_turn(change.table, player, turn).legal
    if legal and legal.may_call:
        prices.check(shown, Price(legal.to_call))
    take(change, player, turn, CALL)


def raise_typed(change: TableDraft, player: int, turn: Turn, typed: str) -> None:
    take(change, player, turn, typed_raise(check_turn(change.table, player, turn), typed))


def typed_raise(view: HandView, typed: str) -> Action:
    legal = view.legal
    if legal is None or not legal.most:
        raise Refusal("You can't raise now.")
    words = {
        **dict.fromkeys(("all", "allin"), view.stacks[legal.player] + view.bets[legal.player]),
        **dict.fromkeys(("half", "halfpot", "1/2pot", "½pot"), view.pot_raise(0.5)),
        **{"pot": view.pot_raise(), "min": legal.least, "max": legal.most},
    }
    try:
        amount = parse_amount(typed, big_blind=view.rules.big_blind, words=words)
    except Refusal as refusal:
        raise Refusal(f"{refusal} {legal.range_text.capitalize()}.") from None
    return Action("raise", amount)


def is_slip(legal: Legal, cards: Cards, action: Action) -> bool:
    """A fold when checking is free, or a draw that breaks up an eight or better."""
    if action == FOLD:
        return not legal.to_call and not legal.drawing
    return bool(action.cards) and _is_made(cards)


def _is_made(cards: Cards) -> bool:
    return rank_hand(cards) <= WORST_EIGHT


def _wants_to_be_asked(change: TableDraft, seat: Seat) -> bool:
    return change.config.preferences.of(seat.player).confirmations


def fold(change: TableDraft, player: int, turn: Turn, sure: bool = False) -> None:
    legal, seat = check_turn(change.table, player, turn).legal, change.table.seat(player)
    free = legal is not None and is_slip(legal, (), FOLD)
    seat.asked = free and _wants_to_be_asked(change, seat) and not sure
    if not seat.asked:
        take(change, player, turn, FOLD)


def stand_pat(change: TableDraft, player: int, turn: Turn) -> None:
    check_turn(change.table, player, turn)
    if change.table.seat(player).marks:
        raise Refusal("You have cards marked to throw. Press Draw, or tap them again to keep them.")
    take(change, player, turn, STAND_PAT)


def _asks_to_break(change: TableDraft, seat: Seat, cards: Cards, sure: bool) -> bool:
    made = bool(seat.marks) and _is_made(cards)
    seat.asked = made and _wants_to_be_asked(change, seat) and not sure
    return seat.asked


def draw_marked(change: TableDraft, player: int, turn: Turn, sure: bool = False) -> None:
    check_turn(change.table, player, turn)
    seat, position, dealer = holding(change.table, player, turn.hand)
    if not _asks_to_break(change, seat, dealer.piles.held[position], sure):
        take(change, player, turn, Action("draw", cards=seat.marks))


def _check_marks(seat: Seat, count: int) -> None:
    """A button does what its label said, or nothing: a tap on a card may have overtaken it."""
    if len(seat.marks) != count:
        raise Refusal("Your marked cards had changed, so nothing was drawn. Press again.")


def draw_count(change: TableDraft, player: int, turn: Turn, count: int) -> None:
    check_turn(change.table, player, turn)
    _check_marks(change.table.seat(player), count)
    draw_marked(change, player, turn)


def draw_ahead(change: TableDraft, player: int, number: int, plan: PreAction, count: int) -> None:
    _check_marks(holding(change.table, player, number)[0], count)
    plan_ahead(change, player, number, plan)


def plan_ahead(
    change: TableDraft,
    player: int,
    number: int,
    plan: PreAction | None,
    sure: bool = False,
    shown: Price | None = None,
) -> None:
    """If the turn has come meanwhile, at the same price, it is played at once."""
    seat, position, dealer = holding(change.table, player, number)
    own = seat_view(dealer, position)
    if plan and not any(o[:2] == plan[:2] and stands(plan, dealer) for o in offered(own)):
        raise Refusal("The hand has moved on, so that choice is no longer open.")
    if plan and plan.kind == "call":
        prices.check(shown, Price(owed(own)))
    asked = (
        plan is not None and plan.kind == "draw" and _asks_to_break(change, seat, own.cards, sure)
    )
    seat.plan, seat.misses = None if asked else plan, 0


def use_bank(change: TableDraft, player: int, turn: Turn) -> None:
    table = change.table
    check_turn(table, player, turn)
    seat = table.seat(player)
    if table.due is None or seat.bank < 1:
        raise Refusal("Your time bank is empty, or in use.")
    table.due, table.lent, seat.bank = table.due + seat.bank, seat.bank, 0


def unmark_all(change: TableDraft, player: int, number: int) -> None:
    seat, _, _ = holding(change.table, player, number)
    seat.marks, seat.asked = (), False


def mark(
    change: TableDraft, player: int, number: int, changes: int, slot: int, throw: bool
) -> None:
    """Mark or unmark a card, by its place in the hand, for the player's next draw."""
    seat, position, dealer = holding(change.table, player, number)
    own = seat_view(dealer, position)
    if changes != own.changes or len(own.swaps) == dealer.rules.draws:
        raise Refusal("That draw is over.")
    card = own.cards[slot]
    seat.marks = high_to_low({*seat.marks, card} if throw else {*seat.marks} - {card})
    seat.asked = False
    if seat.plan and seat.plan.kind == "draw":
        seat.plan = None
