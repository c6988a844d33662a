"""`/tournament list`, and what a host can do to a tournament from there."""

from collections.abc import Sequence

import discord

from bot.store.games.venue import Address
from bot.tournaments.rules.start_time import MAX_LENGTH, Start
from bot.tournaments.rules.terms import LATEST_LEVEL, NAME_LENGTH
from bot.tournaments.tournament_state import Tournament
from bot.ui import buttons
from bot.ui.components import BLUE, FELT, GOLD, RED, Screen, box, button, choice, rows, select, text
from bot.ui.formats import counted, dotted, local_time, zone_name
from bot.ui.screens.questions import outcome_screen, question_screen
from bot.ui.screens.tournament.card import card_parts, kind_name, repeats, tournament_name

PAGE = 6


def _stage(state: Tournament) -> str:
    if state.phase != "registering":
        return "Playing now"
    return f"<t:{round(state.deadline)}:f>" if state.scheduled else "Starts when its host says"


def label_of(state: Tournament) -> str:
    """For a button or a select, which can't show a timestamp."""
    name = state.terms.name or kind_name(state.terms)
    if state.phase != "registering":
        return f"{name}, playing now"
    return f"{name}, {local_time(state.start.local)}" if state.scheduled else name


def list_screen(listed: Sequence[tuple[Address, Tournament]], page: int) -> Screen:
    if not listed:
        return outcome_screen("No tournament is coming. Announce one with `/tournament create`.")
    pages = -(-len(listed) // PAGE)
    page = max(1, min(page, pages))
    shown, lines = listed[(page - 1) * PAGE : page * PAGE], []
    for address, state in shown:
        about = [f"<#{address.channel}>", counted(len(state.field), "entrant"), repeats(state)]
        lines.append(f"**{tournament_name(state.terms)}**\n{_stage(state)}")
        lines.append("-# " + dotted(*about))
    choices = [choice(label_of(state), address.id) for address, state in shown]
    turns = [
        button("Previous", buttons.TOURNAMENTS_PAGE.id(page - 1), disabled=page == 1),
        button("Next", buttons.TOURNAMENTS_PAGE.id(page + 1), disabled=page == pages),
    ]
    menu = select("Open one, to register or change it", buttons.TOURNAMENT_SELECT.id(), choices)
    return Screen([box(FELT, text("### Tournaments", *lines)), *rows([menu], turns * (pages > 1))])


def listed_screen(address: Address, state: Tournament, *, hosts: bool) -> Screen:
    number, to_come = address.id, state.phase == "registering"
    hosts = hosts and not state.over  # It can end between the list and the choice.
    own = [button("Change…", buttons.ASK_CHANGES.id(number), BLUE)] * to_come
    own.append(button("Cancel…", buttons.ASK_TO_CANCEL.id(number), RED))
    weekly = [button("Skip this week…", buttons.ASK_TO_SKIP.id(number))] * to_come
    weekly.append(button("End the series…", buttons.ASK_TO_END_SERIES.id(number)))
    back = button("Back", buttons.TOURNAMENTS_PAGE.id(1))
    controls = rows([*own * hosts, back], weekly if hosts and state.series else [])
    return Screen([*card_parts(address, state), *controls])


def which_to_cancel(listed: Sequence[tuple[Address, Tournament]]) -> Screen:
    ways = [button(label_of(state), buttons.ASK_TO_CANCEL.id(at.id)) for at, state in listed]
    width = -(-len(ways) // 10)  # A message holds 40 components, and each row counts as one.
    lines = [ways[first : first + width] for first in range(0, len(ways), width)]
    keep = [button("Keep them all", buttons.NEVER_MIND.id())]
    return Screen([box(GOLD, text("### Cancel which tournament?"), *rows(*lines, keep))])


def start_label(start: Start) -> str:
    """Two cities can share an abbreviation, and one city can have the same hour twice."""
    clock = dict.fromkeys([f"{start.local:%Z}", zone_name(start.zone).rpartition("/")[2]])
    return f"{local_time(start.local)} {', '.join(clock)}"


def cancel_question(address: Address, state: Tournament) -> Screen:
    entrants = counted(len(state.people), "entrant")
    refund = "told, and refunded" if state.terms.charge else "told"
    words = (
        f"### Cancel {tournament_name(state.terms)}?\n{_stage(state)}, in <#{address.channel}>."
        f"\nIt has {entrants}, who will be {refund}."
    )
    label = "Cancel it, and end the series" if state.series else "Cancel the tournament"
    ways = [button(label, buttons.CANCEL_TOURNAMENT.id(address.id), RED)]
    if state.series:
        ways.insert(0, button("Skip this week only", buttons.SKIP_WEEK.id(address.id), BLUE))
    return question_screen(words, ways, "Keep it")


def skip_question(address: Address, state: Tournament) -> Screen:
    words = (
        f"### Skip {tournament_name(state.terms)} this week?\n{_stage(state)}"
        "\nIts entrants are told and refunded, and the next one is announced."
    )
    return question_screen(
        words, [button("Skip it", buttons.SKIP_WEEK.id(address.id), RED)], "Keep it"
    )


def end_question(address: Address, state: Tournament) -> Screen:
    words = f"### Stop repeating {tournament_name(state.terms)}?\nThis one goes ahead, as the last."
    end = button("End the series", buttons.END_SERIES.id(address.id), RED)
    return question_screen(words, [end], "Keep it")


def typed_terms(state: Tournament) -> dict[str, str]:
    """What the box for changes is filled with."""
    terms, start = state.terms, state.start
    return {
        "name": terms.name,
        "start": f"{start.local:%Y-%m-%d %H:%M} {start.zone}" if state.scheduled else "",
        "buy_in": f"{terms.buy_in:,}",
        "stack": f"{terms.stack:,}",
        "late_levels": str(terms.late_levels),
    }


def changes_box(number: int, question: int, filled: dict[str, str]) -> discord.ui.Modal:
    custom_id = buttons.CHANGES_MODAL.id(number, question)
    modal = discord.ui.Modal(title="Change the tournament", custom_id=custom_id)
    for name, label, length in (
        ("name", "Name", NAME_LENGTH),
        ("start", "Start, such as Thursday 8pm", MAX_LENGTH),
        ("buy_in", "Buy-in", 24),
        ("stack", "Starting stack", 24),
        ("late_levels", f"Levels of late entry, 0 to {LATEST_LEVEL}", 2),
    ):
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=name, default=filled[name] or None, max_length=length, required=False
        )
        modal.add_item(discord.ui.Label(text=label, component=field))
    modal.stop()
    return modal
