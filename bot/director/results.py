"""Going out, winning, and calling it all off."""

from collections.abc import Sequence

from bot.director.draft import TournamentDraft, note_departure
from bot.director.tournament_state import Entry
from bot.errors import Refusal
from bot.store.ledger import Account, Transfer
from bot.store.standings import Award
from bot.tables import host_controls
from bot.tables.direction import Departure
from bot.tables.draft import TableDraft
from bot.tournament.prizes import places, points

NOTICE_LIFE = 86_400  # Seconds for which the results are offered to Discord.


def take_stock(change: TournamentDraft, draft: TableDraft) -> None:
    """Record a table's stacks. It deals one hand per cue, so the old ones began its last hand."""
    state, table = change.state, draft.table
    before = {entry.player: entry for entry in state.entries}
    busted = [before[seat.player] for seat in table.seats if not seat.stack]
    table.seats = [seat for seat in table.seats if seat.stack]
    for seat in table.seats:
        entry = before[seat.player]._replace(stack=seat.stack, away=seat.away_since is not None)
        if entry != before[seat.player]:
            state.amend(entry)
    for entry in _place(change, busted):
        state.amend(entry._replace(stack=0))
        _note_finish(change, draft, entry)


def _note_finish(change: TournamentDraft, draft: TableDraft, entry: Entry) -> None:
    prize = change.state.winnings[entry.player]
    note_departure(draft, Departure(entry.player, entry.name, entry.place, prize))


def _place(change: TournamentDraft, entries: Sequence[Entry]) -> list[Entry]:
    state = change.state
    earned = places([entry.stack for entry in entries], len(state.alive) - len(entries))
    placed = [e._replace(table=0, place=place) for e, place in zip(entries, earned, strict=True)]
    for entry in placed:
        state.amend(entry)
    return sorted(placed, key=lambda entry: entry.place)


def is_decided(change: TournamentDraft) -> bool:
    """Computers don't play on once the last person is out: their stacks place them."""
    alive = change.state.alive
    return len(alive) == 1 or all(entry.player < 0 for entry in alive)


def finish(change: TournamentDraft) -> None:
    state, terms = change.state, change.state.terms
    table, placed = state.alive[0].table, _place(change, state.alive)
    for draft in change.tables:
        if draft.address.id == table and len(placed) == 1:
            _note_finish(change, draft, placed[0])
    state.phase = "finished"
    _wind_up(change, "The tournament is over.")
    if terms.practice:
        return
    won = state.winnings
    legs = [(change.account(player), -terms.buy_in) for player in won]
    legs += [(Account("wallet", player), chips) for player, chips in won.items()]
    change.transfers.append(Transfer(f"prize:{change.address.id}", "prize", tuple(legs)))
    change.awards = [
        Award(e.player, e.name, points(e.place, len(won)), won[e.player] - terms.buy_in)
        for e in state.entries
    ]


def cancel(change: TournamentDraft, why: str) -> None:
    """The store refunds every buy-in that a tournament holds when it is saved as over."""
    if change.state.over:
        raise Refusal("This tournament is over.")
    change.state.phase, change.state.remark = "cancelled", why
    _wind_up(change, "The tournament is cancelled.")


def _wind_up(change: TournamentDraft, reason: str) -> None:
    close_tables(change, reason)
    change.state.notices, change.state.deadline = (), change.now + NOTICE_LIFE
    change.state.notify("over", change.address.channel)


def close_tables(change: TournamentDraft, reason: str) -> None:
    for draft in change.tables:
        host_controls.shut(draft, reason)
