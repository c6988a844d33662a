"""A hand at a table: dealing it, logging each action, and paying it or calling it off."""

from dataclasses import replace

from bot.cards import Card
from bot.dealer import Action, Hand, act, deal, settle, shuffled_deck
from bot.errors import Refusal
from bot.history.record import COMPUTER, HandRecord, Participant, PlayedHand
from bot.store.chips.ledger import Transfer
from bot.tables import pre_actions, sitting_out
from bot.tables.blinds import rotate
from bot.tables.draft import TableDraft
from bot.tables.table_state import Entrant, OpenHand, PlayedBy, Seat, TableState


def in_play(table: TableState) -> tuple[OpenHand, Hand]:
    if table.hand is None or table.dealer is None or table.hand.result:
        raise Refusal("That hand is over.")
    return table.hand, table.dealer


def start(change: TableDraft) -> None:
    table = change.table
    if table.direction:
        table.options = replace(table.options, rules=table.direction.rules)
        level = table.direction.level
        table.direction = table.direction._replace(cue="ask", departures=(), hand_level=level)
    rules = table.options.rules
    players, lineup = rotate(table)
    entrants = tuple(Entrant(seat.player, seat.name, seat.chair, seat.computer) for seat in players)
    deck = shuffled_deck(change.config.rng.shuffle)
    table.hand_number = change.next_hand_number()
    table.hand = OpenHand(table.hand_number, change.now, entrants, rules, lineup, deck)
    table.dealer = deal(rules, lineup, deck)
    table.notice, table.due = "", None
    full = table.options.time_bank
    for seat in players:
        seat.bank = min(full, seat.bank + full / 10)
        seat.played_by = ""


def start_next(change: TableDraft, player: int, last: int) -> None:
    """For someone alone against computers, who has seen enough of hand number `last`."""
    table = change.table
    table.seat(player)
    if table.actor or table.hand_number != last:
        raise Refusal("The next hand has been dealt already.")
    if not table.awaits_next:
        later = "is dealt in a moment" if table.may_deal else "can't be dealt yet"
        raise Refusal(f"The next hand {later}.")
    start(change)


def play(change: TableDraft, action: Action, by: PlayedBy = "") -> None:
    """Act for the player whose turn it is."""
    table = change.table
    hand, dealer = in_play(table)

    def reshuffle(stock: list[Card]) -> None:
        change.config.rng.shuffle(stock)
        hand.reshuffles += (tuple(stock),)

    position = dealer.queue[0]
    table.dealer = act(dealer, position, action, reshuffle)
    if by in ("clock", "absence"):
        hand.unchosen += (len(hand.actions),)
    hand.actions += (action,)
    seat = table.seat(hand.entrants[position].player)
    stop_clock(change, seat)
    seat.plan, seat.asked, seat.played_by = None, False, by
    if action.kind in ("draw", "fold"):
        seat.marks = ()
    for other in table.seats:
        if other.plan and not pre_actions.stands(other.plan, table.dealer):
            other.plan = None
        other.asked &= action.kind != "raise"
    if table.dealer.legal is None:
        _pay(change, hand, table.dealer)


def stop_clock(change: TableDraft, seat: Seat) -> None:
    """What the player to act has not used of their time bank goes back."""
    table = change.table
    if table.lent and table.due:
        seat.bank = max(0, min(table.lent, table.due - change.now))
    table.due, table.lent = None, 0


def _pay(change: TableDraft, hand: OpenHand, dealer: Hand) -> None:
    table, options = change.table, change.table.options
    hand.result = settle(dealer)
    record = HandRecord.of(dealer, hand.result, hand.unchosen)
    legs = []
    for position, entrant in enumerate(hand.entrants):
        seat = table.seat(entrant.player)
        seat.stack += record.net(position)
        legs.append((change.account(seat.player), record.net(position)))
        if seat.stack or not table.kind.open_seating:
            continue
        if seat.computer:
            change.fund(seat, options.usual_buy_in)
        else:
            sitting_out.sit_out(change, seat)
    if table.kind.uses_wallets:
        key = f"hand:{change.address.id}:{hand.number}"
        change.transfers.append(Transfer(key, "hand", tuple(legs)))
    _store(change, hand, record)
    _clear(change)


def _store(change: TableDraft, hand: OpenHand, record: HandRecord) -> None:
    options = change.table.options
    players = tuple(
        Participant(player, name) if player > 0 else Participant(None, name + COMPUTER)
        for player, name, *_ in hand.entrants
    )
    where = (change.address.id, options.seats, options.practice)
    easy = any(entrant.level == "easy" for entrant in hand.entrants)
    # Someone who picks their own stack and ante can pick those that the computers play worst.
    easy = easy or (options.practice and not options.has_usual_stakes)
    played = PlayedHand(hand.number, *where, hand.started, players, record, against_easy=easy)
    if told := change.table.direction:
        played = replace(
            played,
            tournament=told.tournament,
            buy_in=told.buy_in,
            level=told.hand_level,
            table_number=told.number,
        )
    change.played.append(played)


def show(change: TableDraft, player: int, number: int) -> None:
    """Turn up a hand that won when all the others folded."""
    table = change.table
    hand, dealer = table.hand, table.dealer
    if not (hand and dealer and hand.result and hand.number == number):
        raise Refusal("It's too late to show that hand.")
    winner = dealer.live[0]
    if hand.result.shown or hand.position_of(player) != winner:
        raise Refusal("You have nothing more to show.")
    hand.result = hand.result._replace(shown=((winner, dealer.piles.held[winner]),))
    _store(change, hand, HandRecord.of(dealer, hand.result, hand.unchosen))
    table.due = None  # The pause starts again, so that it can be admired.


def void(change: TableDraft, reason: str) -> None:
    """Call off the hand in play. Its bets never left the seats, so dropping it refunds them."""
    table = change.table
    if table.hand and not table.hand.result:
        table.notice = f"Hand {table.hand.number} was called off and all bets returned. {reason}"
        table.hand = table.dealer = None
        _clear(change)


def _clear(change: TableDraft) -> None:
    change.table.idle_since, change.table.due, change.table.lent = change.now, None, 0
    for seat in change.table.seats:
        seat.marks, seat.plan, seat.asked = (), None, False
