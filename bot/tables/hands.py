"""A hand at a table: dealing it, logging each action, and paying it or calling it off."""

from bot.cards import Card
from bot.dealer import Action, Hand, act, deal, settle, shuffled_deck
from bot.errors import Refusal
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.store.ledger import Transfer
from bot.tables.blinds import rotate
from bot.tables.change import Change
from bot.tables.state import Entrant, OpenHand, TableState


def in_play(table: TableState) -> tuple[OpenHand, Hand]:
    if table.hand is None or table.dealer is None or table.hand.result:
        raise Refusal("That hand is over.")
    return table.hand, table.dealer


def start(change: Change) -> None:
    table, rules = change.table, change.table.options.rules
    players, lineup = rotate(table)
    entrants = tuple(Entrant(seat.player, seat.name, seat.chair) for seat in players)
    deck = shuffled_deck(change.house.rng.shuffle)
    table.hand_number = change.next_hand_number()
    table.hand = OpenHand(table.hand_number, change.now, entrants, rules, lineup, deck)
    table.dealer = deal(rules, lineup, deck)
    table.notice, table.due = "", None


def play(change: Change, action: Action) -> None:
    """Act for the player whose turn it is."""
    table = change.table
    hand, dealer = in_play(table)

    def reshuffle(stock: list[Card]) -> None:
        change.house.rng.shuffle(stock)
        hand.reshuffles += (tuple(stock),)

    position = dealer.queue[0]
    table.dealer = act(dealer, position, action, reshuffle)
    hand.actions += (action,)
    table.due = None
    if action.kind in ("draw", "fold"):
        table.seat(hand.entrants[position].player).marks = ()
    if table.dealer.legal is None:
        _pay(change, hand, table.dealer)


def _pay(change: Change, hand: OpenHand, dealer: Hand) -> None:
    table, options = change.table, change.table.options
    hand.result = settle(dealer)
    record = HandRecord.of(dealer, hand.result)
    legs = []
    for position, entrant in enumerate(hand.entrants):
        seat = table.seat(entrant.player)
        seat.stack += record.net(position)
        legs.append((change.account(seat.player), record.net(position)))
        if not seat.stack and seat.computer:
            change.fund(seat, options.usual_buy_in)
        elif not seat.stack and seat.away_since is None:
            seat.away_since, seat.new = change.now, True
    if not options.practice:
        key = f"hand:{change.address.id}:{hand.number}"
        change.transfers.append(Transfer(key, "hand", tuple(legs)))
    players = tuple(Participant(e.player if e.player > 0 else None, e.name) for e in hand.entrants)
    where = (change.address.id, options.seats, options.practice)
    change.played.append(PlayedHand(hand.number, *where, hand.started, players, record))
    _clear(change)


def void(change: Change, reason: str) -> None:
    """Call off the hand in play. Its bets never left the seats, so dropping it refunds them."""
    table = change.table
    if table.hand and not table.hand.result:
        table.notice = f"Hand {table.hand.number} was called off and all bets returned. {reason}"
        table.hand = table.dealer = None
        _clear(change)


def _clear(change: Change) -> None:
    change.table.idle_since, change.table.due = change.now, None
    for seat in change.table.seats:
        seat.marks = ()
