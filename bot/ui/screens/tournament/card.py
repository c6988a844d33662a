"""A tournament's card in its channel, and its status pages."""

from bot.history.narration import ordinal
from bot.store.games.venue import Address
from bot.tables.prices import Price
from bot.tournaments.registration import entry_price
from bot.tournaments.rules.prizes import FIELD_FOR_POINTS
from bot.tournaments.rules.schedule import stretch_at
from bot.tournaments.rules.terms import MINUTES, Terms
from bot.tournaments.tournament_state import Entry, Tournament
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
from bot.ui.formats import counted, dotted, local_time, relative, zone_name
from bot.ui.screens.prices import price_screen
from bot.ui.screens.questions import question_screen
from bot.ui.screens.tournament.levels import level_lines
from bot.ui.user_text import player_name, safe_text

PAGE = 15
NAMES_ON_CARD = 12


def kind_name(terms: Terms) -> str:
    game = "Mixed" if len(terms.games) > 1 else terms.games[0].name
    return f"{game} {'practice ' if terms.practice else ''}tournament"


def tournament_name(terms: Terms) -> str:
    return safe_text(terms.name) or kind_name(terms)


def title(terms: Terms) -> str:
    return f"### 🏆 {tournament_name(terms)}"


def name_of(entry: Entry) -> str:
    return player_name(entry.name, entry.player)


def card_screen(address: Address, state: Tournament) -> Screen:
    if state.over:
        return Screen(card_parts(address, state))
    more = [
        button("Standings" if state.rooms else "Players", buttons.STANDINGS.id(address.id, 1)),
        button("Schedule", buttons.SCHEDULE.id(address.id, 0)),
    ]
    return Screen([*card_parts(address, state), *rows(more)])


def card_parts(address: Address, state: Tournament) -> list[Component]:
    if state.over:
        return [box(SLATE, text(title(state.terms), ending(state)))]
    summary = box(GOLD if state.phase == "registering" else FELT, *_summary(address, state))
    return [summary, *rows(_entry_buttons(address, state))]


def status_screen(address: Address, state: Tournament, viewer: int, page: int) -> Screen:
    ranked = sorted(state.entries, key=lambda entry: (entry.removed, entry.place, -entry.stack))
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
    closes = "" if state.terms.late_levels else " Nobody can register once it has."
    begin = button("Start now", buttons.START_EARLY.id(address.id), BLUE)
    return question_screen(f"It is set to start {relative(state.deadline)}.{closes}", [begin])


def entry_line(state: Tournament, entry: Entry, prize: int) -> str:
    name = name_of(entry) + (f" ×{entry.bought}" if entry.bought > 1 else "")
    if entry.removed or (entry.place and state.takes_late_entries):
        return f"{name} · {'removed' if entry.removed else 'out'}"
    if entry.place:
        earned = f"{state.points_of(entry)} pts" if state.earns_points else ""
        won = f"wins {'a pretend ' * state.terms.practice}{prize:,}" if prize else ""
        return dotted(f"{ordinal(entry.place)} {name}", won, earned)
    room = state.room_of(entry)
    where = f" · table {room.number}" if room and len(state.rooms) > 1 else ""
    return f"{name} {entry.stack:,}{where}" if room else name


def ending(state: Tournament) -> str:
    if state.phase == "cancelled":
        refund = " Every buy-in is refunded." if state.terms.charge else ""
        return f"**Cancelled.** {state.remark}{refund}"
    winners = [name_of(entry) for entry in state.field if entry.place == 1]
    return f"Won by {' and '.join(winners[:3])}, of {counted(len(state.entries), 'player')}."


def terms_in_brief(terms: Terms) -> str:
    games = terms.games
    uncharged = " (not charged)" if terms.practice else ""
    small_print = [
        kind_name(terms) if terms.name else "",
        f"Buy-in {terms.buy_in:,}{uncharged}" if terms.buy_in else "Free",
        f"{terms.stack:,} chips each",
        f"{MINUTES[terms.speed]}-minute levels",
        " and ".join(spec.name for spec in games) + " by turns" if len(games) > 1 else "",
    ]
    return dotted(*small_print)


def _summary(address: Address, state: Tournament, *, names: bool = True) -> list[Component]:
    terms, count = state.terms, len(state.entries)
    top = text(title(terms), f"-# {terms_in_brief(terms)}")
    if state.phase != "playing":
        people = sorted(state.entries, key=lambda entry: entry.player < 0)[:NAMES_ON_CARD]
        who = ", ".join(map(name_of, people)) + (", …" if count > NAMES_ON_CARD else "")
        news = [*when(state), f"{count} of {terms.capacity} places taken", who if names else ""]
    else:
        threads = [f"<#{r.channel}>" for r in state.rooms if r.channel != address.channel]
        news = [
            *level_lines(state),
            f"{len(state.alive)} of {count} players left" + ", hand for hand" * state.hand_for_hand,
            " ".join(threads),
        ]
    ladder = enumerate(state.prizes, 1)
    paid = " · ".join(f"{ordinal(place)} {chips:,}" for place, chips in ladder if chips)
    pool = f"**{'Pretend prizes' if terms.practice else 'Prizes'}** {paid}" if paid else ""
    return [top, divider(), text(*news, pool, _late_entry(state), no_points(state))]


def when(state: Tournament) -> list[str]:
    if state.phase == "seating":
        return ["Drawing for seats…"]
    if not state.scheduled:
        waiting = f"{state.remark} Starts when <@{state.host}> presses **Start**.".strip()
        return [waiting, f"-# {repeats(state)}" if state.series else ""]
    local = f"{local_time(state.start.local)} {zone_name(state.zone)}"
    usual = state.series and state.series.start.moment == state.deadline
    small_print = [] if usual else [local]
    return [
        f"Starts <t:{round(state.deadline)}:F>, {relative(state.deadline)}",
        "-# " + dotted(*small_print, repeats(state)),
    ]


def repeats(state: Tournament) -> str:
    if (series := state.series) is None:
        return ""
    return f"Every {series.usual:%A at %H:%M} {zone_name(series.zone)}"


def _late_entry(state: Tournament) -> str:
    terms = state.terms
    if not terms.late_levels or not (state.phase == "registering" or state.takes_late_entries):
        return ""
    both = " and re-entry" if terms.re_entry else ""
    return f"-# Late entry{both} {entry_deadline(state)}"


def entry_deadline(state: Tournament) -> str:
    """Once it is won, entries stay open only for a last call."""
    terms, stretch = state.terms, state.stretch
    if state.ends_after is None:
        return f"until level {terms.late_levels} ends"
    last_level = stretch_at(terms, stretch.ends).level > terms.late_levels
    left = (min(state.ends_after, stretch.ends) if last_level else state.ends_after) - state.elapsed
    if state.paused:
        return f"until {counted(round(left), 'second')} after the pause"
    return f"until the tournament ends, {relative(state.saved_at + left)}"


def no_points(state: Tournament) -> str:
    if state.earns_points or state.terms.practice:
        return ""
    if state.ranked:
        return f"-# Points need {FIELD_FOR_POINTS} entrants."
    return "-# No points: admins choose who can host for points."


def _entry_buttons(address: Address, state: Tournament) -> list[Component]:
    entry = (address.id, *entry_price(state))
    if state.takes_late_entries:
        label = "Register or re-enter" if state.terms.re_entry else "Register"
        return [button(label, buttons.REGISTER.id(*entry), GREEN)]
    row = [
        button("Register", buttons.REGISTER.id(*entry), GREEN),
        button("Withdraw", buttons.WITHDRAW.id(*entry)),
        button("Start", buttons.START.id(address.id), BLUE),
    ]
    return row if state.phase == "registering" else []


def priced(verb: str, price: Price) -> str:
    return f"{verb} for {price.chips:,}" if price.chips else verb


def register_price_screen(number: int, state: Tournament, price: Price) -> Screen:
    cost = f"costs **{price.chips:,}**" if price.chips else "is free"
    register = buttons.REGISTER.id(number, *price)
    return price_screen(_on_offer(state, cost), priced("Register", price), register)


def withdraw_price_screen(number: int, state: Tournament, price: Price) -> Screen:
    back = f"gives back **{price.chips:,}**" if price.chips else "was free"
    return price_screen(_on_offer(state, back), "Withdraw", buttons.WITHDRAW.id(number, *price))


def _on_offer(state: Tournament, cost: str) -> str:
    start = when(state)[:1] if state.phase == "registering" else []
    return "\n".join([f"**{tournament_name(state.terms)}** {cost}.", *start])


def registered(terms: Terms, *, late: bool = False) -> str:
    paid = f" **{terms.buy_in:,}** chips have left your wallet." if terms.charge else ""
    return f"You're registered.{paid} You'll be pinged at {'your table' if late else 'the start'}."


def withdrawn(terms: Terms) -> str:
    back = f" **{terms.buy_in:,}** chips are back in your wallet." if terms.charge else ""
    return f"You have withdrawn.{back}"
