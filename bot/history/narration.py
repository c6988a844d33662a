"""A hand in plain words, street by street."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.cards import Cards, describe, high_to_low
from bot.dealer import GAME_SPECS, Event, Rules, Swap
from bot.history.record import UNKNOWN, HandRecord

GAMES = {game: spec.name for game, spec in GAME_SPECS.items()}
ORDINALS = ("", "First", "Second", "Third")

Spelling = Callable[[Cards], str]

_TOLD = {
    "ante": "antes {:,}",
    "blind": "posts {:,}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {:,}",
    "bet": "bets {:,}",
    "raise": "raises to {:,}",
    "return": "takes back {:,}, uncalled",
}


class Street(NamedTuple):
    title: str
    lines: list[str]


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < place % 100 < 14 else place % 10, "th")
    return f"{place}{ending}"


def stake_sizes(rules: Rules) -> str:
    """Limit games go by their bets, the others by their blinds."""
    if rules.betting == "limit":
        return f"{rules.bet_size(0):,}/{rules.bet_size(rules.draws):,}"
    return f"{rules.small_blind:,}/{rules.big_blind:,}"


def stakes(rules: Rules) -> str:
    return f"{rules.betting} {stake_sizes(rules)}"


def game_title(rules: Rules) -> str:
    return f"2-7 {rules.spec.name} · {stakes(rules)}"


def ante_of(rules: Rules) -> str:
    """As it follows a title, wherever a pot is shown. The bets alone don't add up to it."""
    return f" · ante {rules.ante:,}" if rules.ante else ""


def tell(record: HandRecord, names: Sequence[str], spelling: Spelling) -> list[Street]:
    seats = [
        f"{name}{' (button)' if player == len(names) - 1 else ''} has"
        f" {record.lineup.stacks[player]:,}: {spelling(high_to_low(record.dealt[player]))}"
        for player, name in enumerate(names)
    ]
    streets = {"The deal": seats}
    for event, swap in record.steps():
        if event.kind == "reshuffle":
            line = "The discards are shuffled into a new deck"
        else:
            line = f"{names[event.player]} {told_move(event, swap, spelling)}"
        streets.setdefault(_title(record.rules, event.round), []).append(line)
    shown = [
        f"{names[player]} shows {spelling(high_to_low(cards))}: {describe(cards)}"
        for player, cards in record.result.shown
    ]
    if ending := shown + mucks_and_wins(record, names):
        streets["Showdown" if len(_stayed(record)) > 1 else "Result"] = ending
    return [Street(*street) for street in streets.items()]


def _title(rules: Rules, round_: int) -> str:
    if rules.draws == 1:
        return "The draw" if round_ else "Before the draw"
    return f"{ORDINALS[round_]} draw" if round_ else "Before the draws"


def told_move(event: Event, swap: Swap | None, spelling: Spelling) -> str:
    """As it follows the player's name."""
    if swap:
        return _drew(swap, spelling)
    return _TOLD[event.kind].format(event.amount) + (", all in" if event.all_in else "")


def _drew(swap: Swap, spelling: Spelling) -> str:
    if not swap.thrown:
        return "stands pat"
    if {*swap.thrown, *swap.drawn} == {UNKNOWN}:
        return f"draws {len(swap.thrown)}"
    return f"throws {spelling(swap.thrown)} and draws {spelling(swap.drawn)}"


def _stayed(record: HandRecord) -> list[int]:
    folded = {event.player for event in record.log if event.kind == "fold"}
    return [player for player in range(len(record.dealt)) if player not in folded]


def mucks_and_wins(record: HandRecord, names: Sequence[str]) -> list[str]:
    result, lines = record.result, []
    if result.pots and len(stayed := _stayed(record)) > 1:
        lines += [f"{names[player]} mucks" for player in stayed if player not in dict(result.shown)]
    for index, pot in enumerate(result.pots):
        which = (
            f" from side pot {index}" if index else " from the main pot" * (len(result.pots) > 1)
        )
        lines += [f"{names[player]} wins {chips:,}{which}" for player, chips in pot.shares]
    return lines
