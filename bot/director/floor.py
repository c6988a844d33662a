"""Who sits where: the draw for seats, and breaking and balancing tables by the TDA's rules."""

from bot.director.ruling import Ruling, note_departure
from bot.director.state import Entry
from bot.tables import hosting
from bot.tables.blinds import rotate
from bot.tables.change import Change
from bot.tables.direction import Departure
from bot.tables.seating import free_chairs
from bot.tables.state import Seat

HALT_SHORT_BY = 3  # A table this many players short of the longest waits.


def _size(draft: Change) -> int:
    return len(draft.table.seats)


def rearrange(ruling: Ruling) -> None:
    """Then tell each person who has a new seat where it is."""
    state, several = ruling.state, len(ruling.tables) > 1
    before = {entry.player: entry.table for entry in state.entries}
    _break_tables(ruling)
    seat_everyone(ruling)
    _balance(ruling)
    for draft in ruling.tables:
        table, channel = draft.address.id, draft.address.channel
        new = [s for s in draft.table.seats if before[s.player] != table and not s.computer]
        if new:
            state.notify("moved", channel, *(seat.player for seat in new))
        for seat in new:
            if seat.preferences.dms:
                state.notify("moved-dm", channel, seat.player)
    if several and len(ruling.tables) == 1:
        state.notify("final", ruling.address.channel)


def seat_everyone(ruling: Ruling) -> None:
    """Draw seats for whoever has none: everyone at the start, or those of a table that was lost."""
    rng = ruling.house.rng
    standing = [entry for entry in ruling.state.alive if not entry.table]
    for entry in rng.sample(standing, len(standing)):
        draft = min(ruling.tables, key=_size)
        _sit(ruling, draft, _new_seat(ruling, draft, entry), rng.choice(free_chairs(draft.table)))


def _new_seat(ruling: Ruling, draft: Change, entry: Entry) -> Seat:
    computer = ruling.state.terms.computer_level if entry.player < 0 else None
    seat = Seat(entry.player, entry.name, 0, entry.stack, computer, must_play=True)
    seat.bank, seat.preferences = draft.table.options.time_bank, entry.preferences
    seat.away_since = ruling.now if entry.away else None
    return seat


def _sit(ruling: Ruling, draft: Change, seat: Seat, chair: int) -> None:
    seat.chair, seat.new = chair, True
    draft.table.seats = sorted([*draft.table.seats, seat], key=lambda each: each.chair)
    if entry := ruling.state.find(seat.player):
        ruling.state.amend(entry._replace(table=draft.address.id))


def _move(ruling: Ruling, seat: Seat, source: Change, to: Change, chair: int) -> None:
    source.table.seats.remove(seat)
    note_departure(source, Departure(seat.player, seat.name, channel=to.address.channel))
    _sit(ruling, to, seat, chair)


def _break_tables(ruling: Ruling) -> None:
    """The last table goes, once its hand is over. Its players draw for the shortest tables."""
    state, rng = ruling.state, ruling.house.rng
    while len(ruling.tables) > state.tables_needed and not ruling.tables[-1].table.actor:
        *others, last = ruling.tables
        for seat in rng.sample(last.table.seats, _size(last)):
            to = min(others, key=_size)
            _move(ruling, seat, last, to, rng.choice(free_chairs(to.table)))
        hosting.shut(last, "Its players have moved to the other tables.")


def _balance(ruling: Ruling) -> None:
    """A longest table gives its next big blind to the shortest, in the worst seat there."""
    while len(ruling.tables) == ruling.state.tables_needed:
        to, most = min(ruling.tables, key=_size), max(map(_size, ruling.tables))
        idle = [draft for draft in ruling.tables if _size(draft) == most and not draft.table.actor]
        if most - _size(to) < 2 or not idle:
            return
        source = idle[-1]
        players, lineup = rotate(source.table.copy())
        seat = source.table.seat(players[lineup.big_blind].player)
        _move(ruling, seat, source, to, _next_for_the_big_blind(to))


def _next_for_the_big_blind(draft: Change) -> int:
    table = draft.table
    last = table.blinds.big or 0
    return min(free_chairs(table), key=lambda chair: (chair - last - 1) % table.options.seats)


def must_wait(ruling: Ruling, draft: Change) -> bool:
    return _size(draft) < 2 or max(map(_size, ruling.tables)) - _size(draft) >= HALT_SHORT_BY
