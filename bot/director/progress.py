"""Bringing a tournament up to date. It starts from what is there, so it is also the recovery."""

from bot.director import registration, results, table_moves
from bot.director.draft import TournamentDraft, direction_of
from bot.director.tournament_state import LONGEST_WAIT, NoticeKind, Tournament, TournamentTable
from bot.errors import Refusal
from bot.tables import hands
from bot.tables.direction import Cue
from bot.tables.draft import TableDraft
from bot.tournament.schedule import rules_at

GATHER = 30  # Seconds between the reminder and the first hand.
LOSSES_ALLOWED = 20  # Of tables, which are replaced. More means that it will keep happening.


def carry_on(change: TournamentDraft) -> None:
    state = change.state
    if state.tables_needed:
        state.tables_lost += len(change.drafts) - len(change.tables)
    if state.phase in ("registering", "seating"):
        registration.keep_time(change)
    if state.tables_lost > LOSSES_ALLOWED and not state.over:
        results.cancel(change, "Its tables kept closing.")
    if state.over and change.now >= state.deadline:
        state.notices = ()
    if state.phase == "seating" and not change.short_of_tables:
        table_moves.seat_everyone(change)
        call_to_tables(change, "start")
        alone = sum(entry.player > 0 for entry in state.entries) == 1
        state.phase, state.elapsed = "playing", -1 if alone else -GATHER
    if state.phase == "playing":
        _play_on(change)
    elif state.phase != "seating":
        results.close_tables(change, "The tournament is not running.")
    state.rooms = tuple(
        TournamentTable(draft.address.id, direction_of(draft).number, draft.address.channel)
        for draft in change.tables
    )


def _play_on(change: TournamentDraft) -> None:
    state = change.state
    _unseat_from_lost_tables(change)
    for draft in sorted(change.tables, key=lambda each: each.table.idle_since):
        results.take_stock(change, draft)
    if results.is_decided(change):
        results.finish(change)
        return
    if state.paused and change.now >= state.deadline:
        resume(change)
    if not change.short_of_tables:
        table_moves.rearrange(change)
    for draft in change.tables:
        _direct(change, draft)


def _unseat_from_lost_tables(change: TournamentDraft) -> None:
    """They keep the stacks last recorded, which add up whatever became of the table's hand."""
    state = change.state
    lost = {entry.table for entry in state.alive} - {0, *(d.address.id for d in change.tables)}
    for entry in state.alive:
        if entry.table in lost:
            state.amend(entry._replace(table=0))


def _direct(change: TournamentDraft, draft: TableDraft) -> None:
    state, table, stretch = change.state, draft.table, change.state.stretch
    if state.paused and not table.paused_until and table.actor:
        hands.stop_clock(draft, table.actor)
    table.paused_until = state.deadline if state.paused else None
    if table.actor:
        return
    direction, playing = direction_of(draft), stretch.kind == "play"
    cue: Cue = "balance" if table_moves.must_wait(change, draft) else "deal"
    if stretch.kind != "play":
        cue = stretch.kind
    elif cue == "deal" and direction.cue in ("gather", "break"):
        table.due = change.now  # They have watched the time run down already.
    table.direction = direction._replace(
        rules=rules_at(state.terms, stretch.level),
        level=stretch.level,
        cue=cue,
        until=None if playing or state.paused else round(state.stretch_ends),
        players_left=len(state.alive),
    )


def next_due(state: Tournament) -> float | None:
    if state.phase == "playing" and not state.paused:
        return state.stretch_ends
    return None if state.gone else state.deadline


def make_up(state: Tournament, outage: float) -> None:
    """Give back the time when nobody could play. It is negative if the clock was set back."""
    if state.phase == "registering" and state.scheduled:
        return  # People were told a time of day.
    if state.phase == "seating" and outage > 0:
        return  # Those who came for the start won't wait for ever, whatever the cause.
    state.deadline += outage


def pause(change: TournamentDraft) -> None:
    state = change.state
    if state.phase != "playing":
        raise Refusal("The tournament isn't running, so there is nothing to pause.")
    if state.paused:
        raise Refusal("The tournament is paused already. `/tournament resume` carries on.")
    state.paused, state.deadline = True, change.now + LONGEST_WAIT


def resume(change: TournamentDraft) -> None:
    if not change.state.paused or change.state.over:
        raise Refusal("The tournament isn't paused.")
    change.state.paused = False
    call_to_tables(change, "resumed")


def call_to_tables(change: TournamentDraft, why: NoticeKind) -> None:
    for draft in change.tables:
        if people := [seat.player for seat in draft.table.seats if not seat.computer]:
            change.state.notify(why, draft.address.channel, *people)


def no_room(change: TournamentDraft, why: str) -> None:
    """A table was needed, and there is nowhere to put it."""
    if change.short_of_tables:
        give_up = registration.postpone if change.state.phase == "seating" else results.cancel
        give_up(change, why)


def told(change: TournamentDraft, notice: int) -> None:
    change.state.notices = tuple(each for each in change.state.notices if each.id != notice)
