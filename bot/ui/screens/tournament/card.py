"""A tournament's card in its channel, and its status pages."""

from bot.director.tournament_state import Entry, Tournament
from bot.store.tables import Address
from bot.tournament.prizes import points, prizes
from bot.tournament.terms import MINUTES, Terms
from bot.ui import buttons
from bot.ui.components import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    SLATE,
    Component,
    Screen,
    box,
    button,
    divider,
    rows,
    text,
)
from bot.ui.formats import counted, ordinal, relative
from bot.ui.screens.tournament.levels import level_lines
from bot.ui.user_text import player_name

PAGE = 15
NAMES_ON_CARD = 12


def title(terms: Terms) -> str:
    game = "Mixed" if len(terms.games) > 1 else terms.games[0].name
    return f"### 🏆 {game} {'practice ' if terms.practice else ''}tournament"


def name_of(entry: Entry) -> str:
    return player_name(entry.name, entry.player)


def card_screen(address: Address, state: Tournament) -> Screen:
    if state.over:
        return Screen([box(SLATE, text(title(state.terms), ending(state)))])
    more = [
        button("Standings" if state.rooms else "Players", buttons.STANDINGS.id(address.id, 1)),
        button("Schedule", buttons.SCHEDULE.id(address.id, 0)),
    ]
    summary = box(GOLD if state.phase == "registering" else FELT, *_summary(address, state))
    return Screen([summary, *rows(_entry_buttons(address, state), more)])


def status_screen(address: Address, state: Tournament, viewer: int, page: int) -> Screen:
    ranked = sorted(state.entries, key=lambda entry: (entry.place, -entry.stack))
    pages = max(1, -(-len(ranked) // PAGE))
    page = max(1, min(page, pages))
    shown = ranked[(page - 1) * PAGE : page * PAGE]
    if (own := state.find(viewer)) and own not in shown:
        shown.append(own)
    won = state.winnings
    lines = [("👉 " if e is own else "") + entry_line(state, e, won[e.player]) for e in shown]
    if own and (room := state.room_of(own)) and room.channel != address.channel:
        lines.append(f"Your table: <#{room.channel}>")
    turns = [
        button("Previous", buttons.STANDINGS.id(address.id, page - 1), disabled=page == 1),
        button("Next", buttons.STANDINGS.id(address.id, page + 1), disabled=page == pages),
    ]
    field = [divider(), text(*lines)] if lines else []
    more = [*(turns if pages > 1 else []), button("Schedule", buttons.SCHEDULE.id(address.id, 0))]
    summary = box(FELT, *_summary(address, state, names=False), *field)
    return Screen([summary, *rows(_entry_buttons(address, state), more)])


def early_start_question(address: Address, state: Tournament) -> Screen:
    words = text(f"It is set to start {relative(state.deadline)}. Nobody can register once it has.")
    begin = button("Start now", buttons.START_EARLY.id(address.id), BLUE)
    return Screen([box(GOLD, words, *rows([begin]))])


def entry_line(state: Tournament, entry: Entry, prize: int) -> str:
    if entry.place:
        earned = "" if state.terms.practice else f"{points(entry.place, len(state.entries))} pts"
        won = f"wins {prize:,}" if prize else ""
        return " · ".join(filter(None, [f"{ordinal(entry.place)} {name_of(entry)}", won, earned]))
    room = state.room_of(entry)
    where = f" · table {room.number}" if room and len(state.rooms) > 1 else ""
    return f"{name_of(entry)} {entry.stack:,}{where}" if room else name_of(entry)


def ending(state: Tournament) -> str:
    if state.phase == "cancelled":
        refund = " Every buy-in is refunded." if state.terms.charge else ""
        return f"**Cancelled.** {state.remark}{refund}"
    winners = [name_of(entry) for entry in state.entries if entry.place == 1]
    return f"Won by {' and '.join(winners[:3])}, of {counted(len(state.entries), 'player')}."


def _summary(address: Address, state: Tournament, *, names: bool = True) -> list[Component]:
    terms, games, count = state.terms, state.terms.games, len(state.entries)
    uncharged = " (not charged)" if terms.practice else ""
    small_print = [
        f"Buy-in {terms.buy_in:,}{uncharged}" if terms.buy_in else "Free",
        f"{terms.stack:,} chips each",
        f"{MINUTES[terms.speed]}-minute levels",
        " and ".join(spec.name for spec in games) + " by turns" if len(games) > 1 else "",
    ]
    top = text(title(terms), "-# " + " · ".join(filter(None, small_print)))
    if state.phase != "playing":
        people = sorted(state.entries, key=lambda entry: entry.player < 0)[:NAMES_ON_CARD]
        who = ", ".join(map(name_of, people)) + (", …" if count > NAMES_ON_CARD else "")
        news = [_when(state), f"{count} of {terms.capacity} places taken", who if names else ""]
    else:
        threads = [f"<#{r.channel}>" for r in state.rooms if r.channel != address.channel]
        news = [
            *level_lines(state),
            f"{len(state.alive)} of {count} players left",
            " ".join(threads),
        ]
    ladder = enumerate(prizes(count, terms.buy_in), 1)
    paid = " · ".join(f"{ordinal(place)} {chips:,}" for place, chips in ladder if chips)
    pool = f"**{'Pretend prizes' if terms.practice else 'Prizes'}** {paid}" if paid else ""
    return [top, divider(), text(*news, pool)]


def _when(state: Tournament) -> str:
    if state.phase == "seating":
        return "Drawing for seats…"
    if state.scheduled:
        return f"Starts <t:{round(state.deadline)}:f>, {relative(state.deadline)}"
    return f"{state.remark} Starts when <@{state.host}> presses **Start**.".strip()


def _entry_buttons(address: Address, state: Tournament) -> list[Component]:
    row = [
        button("Register", buttons.REGISTER.id(address.id), GREEN),
        button("Withdraw", buttons.WITHDRAW.id(address.id)),
        button("Start", buttons.START.id(address.id), BLUE),
    ]
    return row if state.phase == "registering" else []


def registered(terms: Terms) -> str:
    paid = f" **{terms.buy_in:,}** chips have left your wallet." if terms.charge else ""
    return f"You're registered.{paid} You'll be pinged at the start."


def withdrawn(terms: Terms) -> str:
    back = f" **{terms.buy_in:,}** chips are back in your wallet." if terms.charge else ""
    return f"You have withdrawn.{back}"
