"""Before the start: registering, withdrawing, and starting."""

from bot.director import results
from bot.director.draft import TournamentDraft
from bot.director.tournament_state import LONGEST_WAIT, Entry, Tournament
from bot.errors import Refusal
from bot.tables.computer_seats import NAMES
from bot.tournament.terms import Terms

LATE = 900  # Seconds after the start time when people can no longer be expected to be there.


def announced(
    terms: Terms, host: int, host_manages: bool, start: float | None, now: float
) -> Tournament:
    state = Tournament(
        terms, host, now, start or now + LONGEST_WAIT, start is not None, host_manages
    )
    for index in range(terms.computers):
        rounds, name = divmod(index, len(NAMES))
        suffix = f" {rounds + 1}" if rounds else ""
        state.entries += (Entry(-index - 1, NAMES[name] + suffix, terms.stack),)
    return state


def _registering(change: TournamentDraft) -> Tournament:
    if change.state.phase != "registering":
        raise Refusal(f"This tournament {'is over' if change.state.over else 'has started'}.")
    return change.state


def register(change: TournamentDraft, player: int, name: str, wallet: int) -> None:
    state = _registering(change)
    terms = state.terms
    if state.find(player):
        raise Refusal("You're registered already. You'll be pinged at the start.")
    if len(state.entries) >= terms.capacity:
        raise Refusal(f"All {terms.capacity} places are taken.")
    if wallet < terms.charge:
        raise Refusal(f"The buy-in is {terms.buy_in:,} and your wallet has {wallet:,}.")
    state.entries += (Entry(player, name, terms.stack),)
    change.charge(player, terms.charge)


def withdraw(change: TournamentDraft, player: int) -> None:
    state = _registering(change)
    if state.find(player) is None:
        raise Refusal("You aren't registered.")
    state.entries = tuple(entry for entry in state.entries if entry.player != player)
    change.charge(player, -state.terms.charge)


def _has_a_field(state: Tournament) -> bool:
    return len(state.entries) > 1 and any(entry.player > 0 for entry in state.entries)


def start(change: TournamentDraft) -> None:
    state = _registering(change)
    if not _has_a_field(state):
        raise Refusal("Too few players have registered. It takes two, and one must be a person.")
    state.phase, state.remark, state.deadline = "seating", "", change.now + LATE


def postpone(change: TournamentDraft, why: str) -> None:
    """Back to registration, for the host to start by hand."""
    state = change.state
    state.phase, state.remark = "registering", why
    state.deadline, state.scheduled = change.now + LONGEST_WAIT, False
    results.close_tables(change, "The tournament is postponed.")
    state.notify("postponed", change.address.channel, state.host)


def keep_time(change: TournamentDraft) -> None:
    state = change.state
    late = change.now - state.deadline
    if late < 0:
        return
    if state.phase == "seating":
        postpone(change, "Its tables could not be opened.")
    elif not state.scheduled:
        results.cancel(change, "It was not started within a week.")
    elif not _has_a_field(state):
        results.cancel(change, "Too few players registered.")
    elif late > LATE:
        postpone(change, "The bot was away at the start time.")
    else:
        start(change)
