"""Going out, winning, and calling it all off."""

from collections.abc import Sequence

from bot.director.ruling import Ruling, note_departure
from bot.director.state import Entry
from bot.errors import Refusal
from bot.store.ledger import Account, Transfer
from bot.store.standings import Award
from bot.tables import hosting
from bot.tables.change import Change
from bot.tables.direction import Departure
from bot.tournament.prizes import places, points

NOTICE_LIFE = 86_400  # Seconds for which the results are offered to Discord.


def take_stock(ruling: Ruling, draft: Change) -> None:
    """Record a table's stacks. It deals one hand per cue, so the old ones began its last hand."""
    state, table = ruling.state, draft.table
    before = {entry.player: entry for entry in state.entries}
    busted = [before[seat.player] for seat in table.seats if not seat.stack]
    table.seats = [seat for seat in table.seats if seat.stack]
    for seat in table.seats:
        entry = before[seat.player]._replace(stack=seat.stack, away=seat.away_since is not None)
        if entry != before[seat.player]:
            state.amend(entry)
    for entry in _place(ruling, busted):
        state.amend(entry._replace(stack=0))
        _note_finish(ruling, draft, entry)


def _note_finish(ruling: Ruling, draft: Change, entry: Entry) -> None:
    prize = ruling.state.winnings[entry.player]
    note_departure(draft, Departure(entry.player, entry.name, entry.place, prize))


def _place(ruling: Ruling, entries: Sequence[Entry]) -> list[Entry]:
    state = ruling.state
    earned = places([entry.stack for entry in entries], len(state.alive) - len(entries))
    placed = [e._replace(table=0, place=place) for e, place in zip(entries, earned, strict=True)]
    for entry in placed:
        state.amend(entry)
    return sorted(placed, key=lambda entry: entry.place)


def is_decided(ruling: Ruling) -> bool:
    """Computers don't play on once the last person is out: their stacks place them."""
    alive = ruling.state.alive
    return len(alive) == 1 or all(entry.player < 0 for entry in alive)


def finish(ruling: Ruling) -> None:
    state, terms = ruling.state, ruling.state.terms
    table, placed = state.alive[0].table, _place(ruling, state.alive)
    for draft in ruling.tables:
        if draft.address.id == table and len(placed) == 1:
            _note_finish(ruling, draft, placed[0])
    state.phase = "finished"
    _wind_up(ruling, "The tournament is over.")
    if terms.practice:
        return
    won = state.winnings
    legs = [(ruling.account(player), -terms.buy_in) for player in won]
    legs += [(Account("wallet", player), chips) for player, chips in won.items()]
    ruling.transfers.append(Transfer(f"prize:{ruling.address.id}", "prize", tuple(legs)))
    ruling.awards = [
        Award(e.player, e.name, points(e.place, len(won)), won[e.player] - terms.buy_in)
        for e in state.entries
    ]


def cancel(ruling: Ruling, why: str) -> None:
    """The store refunds every buy-in that a tournament holds when it is saved as over."""
    if ruling.state.over:
        raise Refusal("This tournament is over.")
    ruling.state.phase, ruling.state.remark = "cancelled", why
    _wind_up(ruling, "The tournament is cancelled.")


def _wind_up(ruling: Ruling, reason: str) -> None:
    close_tables(ruling, reason)
    ruling.state.notices, ruling.state.deadline = (), ruling.now + NOTICE_LIFE
    ruling.state.notify("over", ruling.address.channel)


def close_tables(ruling: Ruling, reason: str) -> None:
    for draft in ruling.tables:
        hosting.shut(draft, reason)
