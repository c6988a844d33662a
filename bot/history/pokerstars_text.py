"""The grammar of PokerStars text: from a hand's lines to its seats, moves and winnings.

A name may hold anything, even ": folds", and so may chat. So a line counts only if all of it
matches, starting with the name of someone who has a seat. Any other line is table talk.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from bot.dealer import Betting, Game
from bot.errors import Refusal
from bot.history.phh_read import MAX_ACTIONS, MAX_LENGTH

LONGEST_LINE = 400  # Anything longer is chat.
MOST_LINES = 5_000
MOST_SEATS = 10

HEADER = re.compile(
    r"^[ \t\ufeff]*+PokerStars (?:[a-z]{1,10} ){0,3}?(?:Hand|Game) #(\d{1,20}):(.*)$", re.I | re.M
)
_AMOUNT = r"[^\w\s(),.-]?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,13})(?:\.\d\d?)?[^\w\s(),./-]?"
_CARDS = r"\[(?P<cards>[\w ]{0,20})\]"
_ALL_IN = r"(?: and is all-in| and has reached the \S+ cap)?"

_GAME = re.compile(
    r"(?:(single|triple) draw 2-7 lowball|2-7 (single|triple) draw) (no |pot |fixed )?limit", re.I
)
_STAKES = re.compile(rf"[( ]({_AMOUNT})/({_AMOUNT})(?: - ({_AMOUNT}) Cap)?[ )]", re.I)
_BUTTON = re.compile(r"Table .* Seat #(\d\d?) is the button", re.I)
_SEAT = re.compile(rf"Seat (\d\d?): (.+) \(({_AMOUNT}) in chips(?:, [^()]*)?\)([^\"]*)", re.I)
_TOTAL = re.compile(rf"Total pot ({_AMOUNT})(?: .*?)?\| Rake ({_AMOUNT})(?: .*)?", re.I)
_SEAT_AT_END = re.compile(
    rf"(?P<roles>(?: \((?:button|small blind|big blind)\))*)(?: (?:mucked|showed) {_CARDS})?", re.I
)
# What may follow a name.
_MOVES = {
    kind: re.compile(rf"{pattern}(?: \(disconnect\))?", re.I)
    for kind, pattern in {
        "ante": rf": posts (?:the )?ante (?P<amount>{_AMOUNT}){_ALL_IN}",
        "small blind": rf": posts small blind (?P<amount>{_AMOUNT}){_ALL_IN}",
        "big blind": rf": posts big blind (?P<amount>{_AMOUNT}){_ALL_IN}",
        "both blinds": rf": posts small & big blinds (?P<amount>{_AMOUNT}){_ALL_IN}",
        "fold": r": folds(?: \[[\w ]*\])?",
        "check": r": checks",
        "call": rf": calls (?P<amount>{_AMOUNT}){_ALL_IN}",
        "raise": rf": (?:bets|raises {_AMOUNT} to) (?P<amount>{_AMOUNT}){_ALL_IN}",
        "draw": rf": (?:discards (?P<count>[0-5]) cards?(?: {_CARDS})?|stands pat(?: on \[.*\])?)",
        "show": rf": shows {_CARDS}(?: \(.*\))?",
        "muck": r": mucks hand",
        "collect": rf" collected (?P<amount>{_AMOUNT}) from (?:main |side )?pot(?:-\d+)?",
        "timeout": r" has timed out(?: while (?:being )?disconnected)?",
        "away": r":? is sitting out",
        "back": r" has returned",
    }.items()
}
_DEALT = re.compile(rf"(?: \[[\w ]*\])? {_CARDS}")
_LIKE_A_MOVE = re.compile(r": (?:posts|calls|bets|raises|discards)\b[^\"]*", re.I)
_GAMES: dict[str, Game] = {"single": "single-draw", "triple": "triple-draw"}
_BETTINGS: dict[str, Betting] = {"no ": "no-limit", "pot ": "pot-limit"}


class Line(NamedTuple):
    number: int  # In the file.
    text: str


class Move(NamedTuple):
    line: Line
    name: str
    kind: str  # A key of `_MOVES`, or "dealt".
    amount: int = 0  # Cents, as every amount here is.
    cards: str = ""
    drawn: int = 0


class Seat(NamedTuple):
    number: int
    stack: int
    away: bool


@dataclass
class StarsHand:
    game: Game
    betting: Betting
    stakes: tuple[int, int]  # The blinds, or at limit the bets.
    cap: int  # The most that a player can put in, at tables that have one.
    for_money: bool
    button: int = 0
    seats: dict[str, Seat] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    collected: Counter[str] = field(default_factory=Counter)
    rake: int | None = None
    roles: dict[str, str] = field(default_factory=dict)  # Such as "(button) (small blind)".
    last_cards: dict[str, str] = field(default_factory=dict)  # Even of those who mucked.


def split_text(text: str) -> Iterator[tuple[re.Match[str], int, str]]:
    """Each hand's header, the number of that line, and the text below it."""
    headers, line, counted = list(HEADER.finditer(text)), 1, 0
    for header, end in zip(headers, [*(h.start() for h in headers[1:]), len(text)], strict=True):
        line, counted = line + text.count("\n", counted, header.start()), header.start()
        yield header, line, text[header.end() : end]


def game_of(title: str) -> tuple[Game, Betting] | None:
    """None if it isn't dealt here. A home game's club, in braces, may be called anything."""
    if not (found := _GAME.search(title[:LONGEST_LINE].rpartition("}")[2])):
        return None
    game = _GAMES[(found[1] or found[2]).lower()]
    betting = _BETTINGS.get((found[3] or "").lower(), "limit")
    return (game, betting) if game == "single-draw" or betting == "limit" else None


def is_cancelled(body: str) -> bool:
    return bool(re.search(r"^[ \t]*+Hand cancell?ed\s*?$", body, re.I | re.M))


def _cents(amount: str | None) -> int:
    return int(Decimal(re.sub(r"[^\d.]", "", amount)) * 100) if amount else 0


def parse(title: str, game: tuple[Game, Betting], first_line: int, body: str) -> StarsHand:
    if not (stakes := _STAKES.search(title[:LONGEST_LINE].rpartition("}")[2])):
        raise Refusal(f"Line {first_line:,} gives no stakes that can be read, such as ($0.50/$1).")
    if (body := body.rstrip()).count("\n") > MOST_LINES:
        raise Refusal(f"The hand is over the limit of {MOST_LINES:,} lines.")
    low, high, cap = map(_cents, stakes.groups())
    hand = StarsHand(*game, (low, high), cap, for_money=not re.fullmatch(r"[\d,]+", stakes[1]))
    in_summary = False
    for number, raw in enumerate(body.split("\n"), first_line):
        if len(raw) > LONGEST_LINE or not (words := raw.split()):
            continue
        line = Line(number, " ".join(words))
        if line.text.upper() == "*** SUMMARY ***":
            in_summary = True
        elif in_summary:
            _read_summary(hand, line.text)
        elif hand.moves or not _read_seating(hand, line):
            _read_move(hand, line)
    return hand


def _read_seating(hand: StarsHand, line: Line) -> bool:
    if not hand.seats and (button := _BUTTON.fullmatch(line.text)):
        hand.button = int(button[1])
    elif seat := _SEAT.fullmatch(line.text):
        number, name, stack, note = seat.groups()
        if name in hand.seats or len(name) > MAX_LENGTH or len(hand.seats) == MOST_SEATS:
            raise Refusal(f"Line {line.number:,} repeats a name, or has too long a name or table.")
        hand.seats[name] = Seat(int(number), _cents(stack), "sitting out" in note.lower())
    elif re.fullmatch(r"Seat \d+: [^\"]* in chips[^\"]*", line.text):
        raise _unreadable(line)
    else:
        return False
    return True


def _read_move(hand: StarsHand, line: Line) -> None:
    if len(hand.moves) > MAX_ACTIONS:
        raise Refusal(f"The hand is over the limit of {MAX_ACTIONS:,} actions.")
    text, garbled = line.text, False
    for name in hand.seats:
        dealt = f"Dealt to {name}"
        if text.startswith(dealt) and (found := _DEALT.fullmatch(text, len(dealt))):
            hand.moves.append(Move(line, name, "dealt", cards=found["cards"]))
            return
        if not text.startswith(name):
            continue
        for kind, pattern in _MOVES.items():
            if found := pattern.fullmatch(text, len(name)):
                parts = found.groupdict("")
                amount, drawn = _cents(parts.get("amount")), int(parts.get("count") or 0)
                if kind == "collect":
                    hand.collected[name] += amount
                else:
                    hand.moves.append(Move(line, name, kind, amount, parts.get("cards", ""), drawn))
                return
        garbled |= bool(_LIKE_A_MOVE.fullmatch(text, len(name)))
    if garbled and not any(text.startswith(f"{name} ") for name in hand.seats):
        raise _unreadable(line)


def _unreadable(line: Line) -> Refusal:
    return Refusal(f"Line {line.number:,}, {line.text[:60]!r}, isn't as PokerStars writes it.")


def _read_summary(hand: StarsHand, text: str) -> None:
    if total := _TOTAL.fullmatch(text):
        hand.rake = _cents(total[2])
    for name, seat in hand.seats.items():
        start = f"Seat {seat.number}: {name}"
        if text.startswith(start) and (found := _SEAT_AT_END.match(text, len(start))):
            hand.roles[name] = found["roles"].lower()
            hand.last_cards[name] = found["cards"] or ""
