"""Bringing a tournament up to date. It starts from what is there, so it is also the recovery."""

from bot.director import ending, entering, floor
from bot.director.ruling import Ruling, direction_of
from bot.director.state import LONGEST_WAIT, NoticeKind, Room, Tournament
from bot.errors import Refusal
from bot.tables import hands
from bot.tables.change import Change
from bot.tables.direction import Cue
from bot.tournament.schedule import rules_at

GATHER = 30  # Seconds between the reminder and the first hand.
LOSSES_ALLOWED = 20  # Of tables, which are replaced. More means that it will keep happening.


def carry_on(ruling: Ruling) -> None:
    state = ruling.state
    if state.tables_needed:
        state.tables_lost += len(ruling.drafts) - len(ruling.tables)
    if state.phase in ("registering", "seating"):
        entering.keep_time(ruling)
    if state.tables_lost > LOSSES_ALLOWED and not state.over:
        ending.cancel(ruling, "Its tables kept closing.")
    if state.over and ruling.now >= state.deadline:
        state.notices = ()
    if state.phase == "seating" and not ruling.short_of_tables:
        floor.seat_everyone(ruling)
        call_to_tables(ruling, "start")
        alone = sum(entry.player > 0 for entry in state.entries) == 1
        state.phase, state.elapsed = "playing", -1 if alone else -GATHER
    if state.phase == "playing":
        _play_on(ruling)
    elif state.phase != "seating":
        ending.close_tables(ruling, "The tournament is not running.")
    state.rooms = tuple(
        Room(draft.address.id, direction_of(draft).number, draft.address.channel)
        for draft in ruling.tables
    )


def _play_on(ruling: Ruling) -> None:
    state = ruling.state
    _unseat_from_lost_tables(ruling)
    for draft in sorted(ruling.tables, key=lambda each: each.table.idle_since):
        ending.take_stock(ruling, draft)
    if ending.is_decided(ruling):
        ending.finish(ruling)
        return
    if state.paused and ruling.now >= state.deadline:
        resume(ruling)
    if not ruling.short_of_tables:
        floor.rearrange(ruling)
    for draft in ruling.tables:
        _direct(ruling, draft)


def _unseat_from_lost_tables(ruling: Ruling) -> None:
    """They keep the stacks last recorded, which add up whatever became of the table's hand."""
    state = ruling.state
    lost = {entry.table for entry in state.alive} - {0, *(d.address.id for d in ruling.tables)}
    for entry in state.alive:
        if entry.table in lost:
            state.amend(entry._replace(table=0))


def _direct(ruling: Ruling, draft: Change) -> None:
    state, table, stretch = ruling.state, draft.table, ruling.state.stretch
    if state.paused and not table.paused_until and table.actor:
        hands.stop_clock(draft, table.actor)
    table.paused_until = state.deadline if state.paused else None
    if table.actor:
        return
    direction, playing = direction_of(draft), stretch.kind == "play"
    cue: Cue = "balance" if floor.must_wait(ruling, draft) else "deal"
    if stretch.kind != "play":
        cue = stretch.kind
    elif cue == "deal" and direction.cue in ("gather", "break"):
        table.due = ruling.now  # They have watched the time run down already.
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


def pause(ruling: Ruling) -> None:
    state = ruling.state
    if state.phase != "playing":
        raise Refusal("The tournament isn't running, so there is nothing to pause.")
    if state.paused:
        raise Refusal("The tournament is paused already. `/tournament resume` carries on.")
    state.paused, state.deadline = True, ruling.now + LONGEST_WAIT


def resume(ruling: Ruling) -> None:
    if not ruling.state.paused or ruling.state.over:
        raise Refusal("The tournament isn't paused.")
    ruling.state.paused = False
    call_to_tables(ruling, "resumed")


def call_to_tables(ruling: Ruling, why: NoticeKind) -> None:
    for draft in ruling.tables:
        if people := [seat.player for seat in draft.table.seats if not seat.computer]:
            ruling.state.notify(why, draft.address.channel, *people)


def no_room(ruling: Ruling, why: str) -> None:
    """A table was needed, and there is nowhere to put it."""
    if ruling.short_of_tables:
        give_up = entering.postpone if ruling.state.phase == "seating" else ending.cancel
        give_up(ruling, why)


def told(ruling: Ruling, notice: int) -> None:
    ruling.state.notices = tuple(each for each in ruling.state.notices if each.id != notice)
