"""All that happens at a table without a click: deals, time-outs, computers, closing."""

from bot.dealer import FOLD
from bot.runtime.scheduler import LEAP
from bot.tables import (
    hands,
    host_controls,
    pre_actions,
    seat_changes,
    sitting_out,
    turns,
    waiting_list,
)
from bot.tables.draft import TableDraft
from bot.tables.table_state import Seat, TableState
from bot.tables.thinking import Decision

MISSES_ALLOWED = 2
READING_TIME = 3_600  # Seconds for which a table waits for Next hand, before it closes.
_BY_CHOICE = ("check", "call", "bet", "raise", "draw")


def carry_on(change: TableDraft) -> None:
    """After any change, play for those who have gone, and start whichever wait comes next."""
    table = change.table
    while (seat := table.actor) and table.dealer and table.dealer.legal:
        if seat.leaving or seat.away_since is not None:
            # In a tournament an absent player's hand is dead, even in the big blind.
            dead = table.kind.deals_in_absent and table.dealer.round == 0
            hands.play(change, FOLD if dead else table.dealer.legal.passive, "absence")
            continue
        plan, seat.plan = seat.plan, None
        if not (plan and (move := pre_actions.move(plan, table.dealer.legal, seat.marks))):
            break
        hands.play(change, move, "choice")

    for seat in [seat for seat in table.seats if seat.leaving or seat.exit == "removed"]:
        if not table.is_dealt_in(seat.player):
            seat_changes.cash_out(change, seat)
    sitting_out.take_breaks(change)
    waiting_list.hold_seats(change)
    if table.actor:
        _time_turn(change, table.actor)
    elif table.is_closing:
        table.closed, table.due = True, None
    elif table.awaits_next or not table.may_deal:
        table.due = None
    elif table.due is None:
        # There is less to read when nobody showed.
        quick = table.hand and table.hand.result and not table.hand.result.shown
        table.due = change.now + change.config.hand_pause * (0.75 if quick else 1)


def only_computers_play_on(table: TableState) -> bool:
    """Whether everyone has gone, or the one person here has no more decisions in this hand."""
    if not (table.kind.takes_computers and table.actor and table.hand and table.dealer):
        return False
    if all(seat.computer or seat.leaving or seat.away_since is not None for seat in table.seats):
        return True
    person = table.lone_person
    return person is not None and table.hand.position_of(person.player) not in table.dealer.live


def _time_turn(change: TableDraft, seat: Seat) -> None:
    table, config = change.table, change.config
    if seat.computer:
        if table.due is None:
            table.due = change.now + config.computer_pause * config.rng.uniform(0.7, 1.3)
    elif table.options.untimed_alone and table.lone_person:
        hands.stop_clock(change, seat)
        table.idle_since = change.now
    elif table.due is None and table.paused_until is None:
        table.due = change.now + table.options.clock


def play_computer(change: TableDraft, decision: Decision | None) -> None:
    """Only if it is still the turn that the computer thought about."""
    if decision and decision.is_for(change.table):
        hands.play(change, decision.move())


def _absences(table: TableState) -> list[tuple[float, Seat]]:
    """Those who are sitting out, and when each will be cashed out."""
    if table.kind.deals_in_absent:
        return []
    return [
        (seat.away_since + table.options.away_limit, seat)
        for seat in table.seats
        if seat.away_since is not None and not table.is_dealt_in(seat.player)
    ]


def _idle_limit(table: TableState) -> int:
    reading = table.lone_person and not table.actor
    return max(table.options.idle_limit, READING_TIME if reading else 0)


def next_due(table: TableState) -> float | None:
    """When `expire` next has something to do."""
    if table.closed or not table.kind.runs_itself:
        return None if table.closed else table.due
    due = table.due or table.paused_until or table.idle_since + _idle_limit(table)
    return min([due, *(until for until, _ in _absences(table)), *waiting_list.hold_ends(table)])


def expire(change: TableDraft, decision: Decision | None) -> None:
    """Do whatever has come due. A click that won the race has moved the deadline already."""
    table, now = change.table, change.now
    for until, absent in _absences(table):
        if until <= now:
            if absent is table.lone_person:
                minutes = table.options.away_limit // 60
                table.close_after_hand(f"The last player was away for {minutes:,} minutes.")
            seat_changes.cash_out(change, absent)
    if table.due is None and not table.kind.runs_itself:
        return
    if table.paused_until and table.due is None:
        if table.paused_until <= now:
            host_controls.resume(change)
    elif table.due is None:
        _close_if_idle(change)
    elif table.due <= now:
        if (seat := table.actor) and seat.computer:
            play_computer(change, decision)
        elif seat:
            _time_out(change, seat)
        elif not table.awaits_next:  # An earlier release may have stored a time for that deal.
            hands.start(change)


def _close_if_idle(change: TableDraft) -> None:
    table = change.table
    left = table.idle_since + _idle_limit(table) - change.now
    minutes = _idle_limit(table) // 60
    # On an untimed turn every change starts the wait again, so a timer that is early must count.
    if table.actor and left <= LEAP:
        table.actor.leaving = True
        table.close_after_hand(f"Nobody made a move for {minutes:,} minutes.")
    elif left <= 0:
        table.close_after_hand(f"No hand was dealt for {minutes:,} minutes.")


def _time_out(change: TableDraft, seat: Seat) -> None:
    hand, dealer = hands.in_play(change.table)
    # The bank is for someone who is there: they have played, or marked cards, in this hand.
    mine = (e for e in dealer.log if e.player == dealer.queue[0] and e.kind in _BY_CHOICE)
    if seat.bank >= 1 and not seat.misses and (seat.marks or any(mine)):
        turns.use_bank(change, seat.player, turns.Turn(hand.number, len(hand.actions)))
    elif dealer.legal:
        seat.misses += 1
        if seat.misses >= MISSES_ALLOWED:
            sitting_out.sit_out(change, seat)
        hands.play(change, dealer.legal.passive, "clock")


def make_up(change: TableDraft, outage: float) -> None:
    """Give back the time when nobody could play. It is negative if the clock was set back."""
    table, now = change.table, change.now
    if table.paused_until and not table.direction:  # A tournament's pause is its director's.
        table.paused_until += outage
    waiting_list.make_up(table, outage)
    table.idle_since = min(now, table.idle_since + outage)
    for seat in table.seats:
        if seat.away_since is not None:
            seat.away_since = min(now, seat.away_since + outage)
    if table.due is None:
        return
    if (actor := table.actor) and not actor.computer:
        clock = table.options.clock + table.lent
        # At least half a minute, to find the table again.
        table.due = now + min(clock, max(table.due + outage - now, 30))
    else:
        table.due = min(table.due + outage, now + change.config.hand_pause)
