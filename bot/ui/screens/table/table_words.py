"""A table's facts in words: for where there is no picture, and for a screen reader."""

from collections.abc import Callable

from bot.cards import Cards, describe, rank_labels
from bot.ui.card_text import cards_aloud, cards_text
from bot.ui.formats import duration
from bot.ui.screens.table import hand_text
from bot.ui.screens.table.table_facts import SeatFacts, TableFacts
from bot.ui.user_text import plain_name

BEST = "7-5-4-3-2"
ALT_LENGTH = 1024  # Discord's limit.


def lines(facts: TableFacts) -> list[str]:
    """The pot, a line for each player who is still in, and small print for the rest."""
    if not facts.stage:
        return [f"The lowest hand wins: **{BEST}** is the best.", *map(_line, facts.seats)]
    rest = [
        _joined(" · ", _with_stack(seat), "folded" if seat.folded else "", seat.absence)
        for seat in facts.seats
        if not seat.live
    ]
    return [
        f"**{facts.stage} · Pot {facts.pot:,}**",
        *([f"-# {_pots(facts)}"] if facts.pots else []),
        *(_line(seat) for seat in facts.seats if seat.live),
        *(["-# " + " | ".join(rest)] if rest else []),
        *([f"-# {_clock(facts)}"] if facts.clock else []),
    ]


def alt_text(facts: TableFacts, title: str) -> str:
    """If it would be too long, cards lose their suits: a flush is named anyway."""
    middle = (
        f"{facts.stage} · Pot {facts.pot:,}"
        if facts.stage
        else f"The lowest hand wins: {BEST} is the best"
    )
    for spoken in (cards_aloud, rank_labels):
        seats = [_sentence(seat, spoken) for seat in facts.seats] or ["Nobody is seated"]
        alt = _joined(". ", title, middle, _pots(facts), *seats, _clock(facts)) + "."
        if len(alt) <= ALT_LENGTH:
            break
    return alt


def _joined(mark: str, *parts: str) -> str:
    return mark.join(filter(None, parts))


def _pots(facts: TableFacts) -> str:
    amounts = [f"{amount:,}" for amount in facts.pots]
    return f"Main pot {amounts[0]} · side {' · '.join(amounts[1:])}" if amounts else ""


def _clock(facts: TableFacts) -> str:
    return f"{duration(facts.clock)} a turn" if facts.clock else ""


def _with_stack(seat: SeatFacts) -> str:
    stack = f"{seat.player.stack:,}" if seat.player.seated else "left"
    return _joined(" ", hand_text.name_of(seat.player), "Ⓓ" if seat.button else "", stack)


def _line(seat: SeatFacts) -> str:
    line = _joined(
        " · ",
        ("👉 " if seat.turn else "") + _with_stack(seat),
        describe(seat.shown) if seat.shown else hand_text.draw_counts(seat.draws),
        hand_text.move_words(seat.move, seat.bet),
        "**all in**" if seat.all_in else "",
        seat.absence,
    )
    return f"{line}\n{cards_text(seat.shown)}" if seat.shown else line


def _sentence(seat: SeatFacts, spoken: Callable[[Cards], str]) -> str:
    player, turn = seat.player, seat.turn
    draws = ", then ".join(f"drew {count}" if count else "stood pat" for count in seat.draws)
    facts = _joined(
        "; ",
        f"{player.stack:,} chips" if player.seated else "left",
        "button" if seat.button else "",
        "folded" if seat.folded else draws,
        "" if seat.folded else hand_text.move_words(seat.move, seat.bet),
        "all in" if seat.all_in else "",
        f"{spoken(seat.shown)}; {describe(seat.shown)}" if seat.shown else "",
        f"wins {seat.won:,}" if seat.won else "",
        seat.absence,
        hand_text.task(turn) if turn else "",
    )
    return f"{plain_name(player.name)}{' (computer)' if player.computer else ''}: {facts}"
