"""A spot as one line of text: `single draw 40bb bb 97542: btn raises 3bb`.

Before the colon come the table, the player's seat and the cards that they hold now, in any order.
After it come the moves. Naming a seat folds those before it, or checks them if that is free.
"""

import re
import unicodedata

from bot.cards import high_to_low
from bot.cards.typed import Written, choose_suits, read_hand, read_list
from bot.dealer import Betting, Event, Game, Rules, Swap
from bot.dealer.games import spec_of
from bot.dealer.hand import EventKind
from bot.errors import Refusal
from bot.history.positions import Position
from bot.teaching import spots
from bot.teaching.seats import seat_called, seat_titles

MAX_LENGTH = 600
EXAMPLE = "K7432 bb: btn raises"

_SEATS = {
    "Button": "btn|button|bu",
    "Cutoff": "co|cut[ -]?off",
    "Hijack": "hj|hijack",
    "Lojack": "lj|lojack",
    "UTG+1": r"utg ?\+ ?1",
    "UTG": "utg|under the gun",
    "Small blind": "sb|small[ -]blind",
    "Big blind": "bb|big[ -]blind",
}
_SEAT = "|".join(_SEATS.values())
_RIVAL = "villain|opponent|rival|he|she|they"
_WHO = f"{_SEAT}|{_RIVAL}|i|me|you|hero"
_AMOUNT = r"(?:\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+)(?:bbs?|k| chips)?"
_END = r"(?![\w-])"
_TABLE = {
    "game": r"(?:2-7 )?(triple|single)(?:[ -]draw)?|(?:2-7 )?(sd)",
    "betting": r"((?:no|pot)[ -]?limit|(?:fixed[ -])?limit|nl|pl|fl)",
    "number of players": r"(\d+)[ -]?(?:max|players|handed|seats)|(heads[ -]?up|hu)",
    "ante of each": rf"ante ({_AMOUNT}) each",
    "ante": rf"(?:bba|(?:big-blind )?ante) ({_AMOUNT})",
    "stack": rf"stacks? ({_AMOUNT})|([\d.]+bbs?)(?: deep| stacks?)?",
    "blinds": r"(?:blinds )?(?<![\d/])(\d+/\d+)(?!/)",
    "seat": rf"(?:(?:on|in) the )?({_SEAT})",
}
_VERBS: dict[EventKind, str] = {
    "fold": "fold(?:s|ed)?",
    "check": "check(?:s|ed)?",
    "call": "(?:call|limp)(?:s|ed)?",
    "raise": r"(?:(?:re-?)?raise[sd]?|open(?:s|ed)?|(?:[345]-?)?bets?)(?: to)?"
    rf"(?: (?P<size>pot|half|min|all[ -]?in|[\d.]+[x%]|{_AMOUNT})(?:(?<=half|...%) pot)?)?"
    r"|(?P<shove>(?:is |go |goes |went )?all[ -]?in|shove[sd]?|jams?)"
    r"|(?P<sized>min(?=[ -]?(?:raise|bet))|pot)(?:[ -]?(?:raise[sd]?|bets?)|s)?",
    "draw": r"(?:stands? |stood )?pats?"
    r"|(?:draws? |drew |takes? |took |d(?=\d))(?P<count>\d+|one|two|three|four|five)"
    r"|(?:throws?|threw|discards?) (?P<thrown>[^,;|]+)",
}
_MOVE = re.compile(
    rf"(?:(?P<who>{_WHO}) )?"
    rf"(?:{'|'.join(f'(?P<{kind}>{verbs})' for kind, verbs in _VERBS.items())}){_END}"
)
_FOLDED_TO = re.compile(
    rf"(?:(?:(?:it|all|everyone) )?fold(?:s|ed)?(?: a?round)? to (?:the )?({_WHO})"
    rf"|(?:all|everyone) fold(?:s|ed)?){_END}"
)
_GAPS = " ,;|/."
_FILLER = re.compile(rf"(?:[{_GAPS}]|(?:and|then|the|who|vs|against|facing|an?)\b)*")
_LEAD_IN = re.compile(r"\b(?:(?:vs|against|facing)[ .]*)?(?:(?:an?|the) )?$")
# Other ways to write the same thing. "3 bb" is an amount only if no move follows it.
_RESPELT = {
    r":(club|diamond|heart|spade)s?:": r"\1",
    r"\$(?=\d)|\?+$|\bfirst in\b": "",
    r"\b(nl|pl|fl)2-?7\b": r"\1 2-7",
    r"\b2-?7(td|sd)\b": r"2-7 \1",
    r"\b((?:raise[sd]?|opens?|bets?|to) [\d.]+) (?=bbs?(?:$|[,;|/.]| and| then))": r"\1",
}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def read_line(line: str) -> Position:
    """It stops at the player's turn if folds and checks lead there, or else where the moves do."""
    if len(line) > MAX_LENGTH:
        raise Refusal(f"That is too long for a spot: use at most {MAX_LENGTH} characters.")
    tidy = " ".join(unicodedata.normalize("NFKC", line).lower().split())
    for written, meant in _RESPELT.items():
        tidy = re.sub(written, meant, tidy)
    table, moves = _table_and_moves(tidy)
    spot, hand = _read_table(table)
    discards: list[Written] = []
    while moves := _FILLER.sub("", moves, count=1):
        if folded := _FOLDED_TO.match(moves):
            spot, moves = _turn_of(spot, folded[1] or "me"), moves[folded.end() :]
            continue
        if not (move := _MOVE.match(moves)):
            raise Refusal(_unread(moves))
        try:
            spot, thrown = _play(spot, move)
        except Refusal as refusal:
            raise Refusal(f"Check {_quoted(move[0])}. {refusal}") from None
        discards += [thrown] * (len(spot.swaps) - len(discards))
        moves = moves[move.end() :]
    return _with_cards(spots.passed_to(spot, spot.player) or spot, hand, discards)


def _table_and_moves(line: str) -> tuple[str, str]:
    """With no colon, the moves start at a second seat that does something: `bb vs btn raise`."""
    table, colon, moves = line.partition(":")
    for seat in [] if colon else list(re.finditer(rf"\b(?:{_SEAT})\b", line))[1:]:
        if _MOVE.match(line, seat.start()):
            return _LEAD_IN.sub("", line[: seat.start()]), line[seat.start() :]
    return table, moves


def _read_table(text: str) -> tuple[Position, Written]:
    if len(re.findall(rf"\b(?:{_SEAT})\b", text)) > 1:  # Beside another seat, "40 bb" is a stack.
        text = re.sub(r"(?<!\S)([\d.]{2,4}) (?=bb\b)", r"\1", text, count=1)
    found = {}
    for name, pattern in _TABLE.items():
        whole = re.compile(rf"(?<![\w.-])(?:{pattern}){_END}")
        said = ["".join(match.groups("")) for match in whole.finditer(text)]
        if len(said) > 1:
            both = " and ".join(map(_quoted, said[:2]))
            advice = f" Moves go after a colon, as in `{EXAMPLE}`." * (name == "seat")
            raise Refusal(f"The {name} is given twice: {both}.{advice}")
        found[name], text = "".join(said), whole.sub(" ", text)
    words = [word for word in text.split() if word not in ("with", "i", "have")]
    for word in words:
        try:
            read_hand(word, 0, 52)
        except Refusal:
            if re.fullmatch("(club|diamond|heart|spade)s?|suited|offsuit", word):
                continue
            advice = "Give the game, players, stack, ante, seat and cards, then a colon and moves"
            raise Refusal(f"I can't read {_quoted(word)}. {advice}: `{EXAMPLE}`.") from None
    if "2-7" in words and _ranks_in(words) >= 7:
        words.remove("2-7")
    if "td" in words and _ranks_in(words) > 5:
        words.remove("td")  # With five cards besides, it is the game and not the ten of diamonds.
        found["game"] = "triple"
    if not words:
        raise Refusal(f"Give your five cards, as in `{EXAMPLE}`.")
    return _table_of(found), read_hand(" ".join(words))


def _ranks_in(words: list[str]) -> int:
    return len(re.findall("10|[2-9tjqka]", " ".join(words)))


def _table_of(found: dict[str, str]) -> Position:
    bettings: dict[str, Betting] = {"n": "no-limit", "p": "pot-limit", "l": "limit", "f": "limit"}
    betting = bettings.get(found["betting"][:1])
    is_single = found["game"].startswith("s") if found["game"] else betting not in (None, "limit")
    game: Game = "single-draw" if is_single else "triple-draw"
    small, big = map(int, (found["blinds"] or "5/10").split("/"))
    rules = Rules(game, betting or spec_of(game).usual_betting, small, big)
    players = found["number of players"] or str(spots.USUAL_PLAYERS)
    spot = spots.with_players(
        spots.usual()._replace(rules=rules), int(players) if players.isdigit() else 2
    )
    spot = spots.with_stakes(spot, found["stack"], found["ante"], found["ante of each"], str(big))
    return spots.in_seat(spot, _seat(spot, found["seat"] or "button"))


def _seat(spot: Position, word: str) -> int:
    if re.fullmatch(_RIVAL, word):
        if len(rivals := spot.view().rivals) != 1:
            raise Refusal(f"Name the seat, since {_quoted(word)} needs just one rival in the hand.")
        return rivals[0]
    title = next((title for title, words in _SEATS.items() if re.fullmatch(words, word)), None)
    return seat_called(title, len(spot.lineup.stacks)) if title else spot.player


def _turn_of(spot: Position, who: str) -> Position:
    player = _seat(spot, who)
    if reached := spots.passed_to(spot, player):
        return reached
    raise Refusal(
        whose_turn(spot) if player in spot.view().hand.live else "That player has folded."
    )


def _play(spot: Position, move: re.Match[str]) -> tuple[Position, Written]:
    """With the cards that the move throws, if it names them."""
    if move["who"]:
        spot = _turn_of(spot, move["who"])
    hand, thrown = spot.view().hand, read_list(move["thrown"] or "")
    if (legal := hand.legal) is None:
        raise Refusal("The hand is over by then.")
    kind, amount = next(kind for kind in _VERBS if move[kind]), len(thrown.choices)
    if count := move["count"]:
        amount = _COUNTS.get(count) or int(count)
    elif size := "allin" if move["shove"] else move["size"] or move["sized"]:
        amount = spots.raise_amount(hand, size)
        if move["shove"] and not legal.most and legal.may_call:
            kind = "call"
    elif kind == "raise":
        if legal.least < legal.most:
            raise Refusal(f"Say how much, such as 3bb or pot: {legal.range_text}.")
        amount = legal.least
    return spots.played(spot, Event(kind, legal.player, 0, amount)), thrown


def whose_turn(spot: Position) -> str:
    """Why it is not the turn of the player who was expected."""
    if (legal := spot.view().hand.legal) is None:
        return "The hand is over by then."
    title = seat_titles(spot.lineup)[legal.player]
    return f"{title} is to {'draw' if legal.drawing else 'act'} first: say what they did."


def _unread(moves: str) -> str:
    rest = re.sub(rf"^(?:{_WHO}) (?=\w)", "", moves)
    known = "fold, check, call, bet 20, raise 3bb, all in, pat, draw 2 and throw K9"
    return f"I can't read {_quoted(rest.split()[0].rstrip(_GAPS))}. The moves are {known}."


def _quoted(typed: str) -> str:
    """In code style, where Discord takes nothing for a mention or for formatting."""
    return f"`{''.join(c if c.isprintable() and c != '`' else '?' for c in typed[:30])}`"


def _with_cards(spot: Position, hand: Written, discards: list[Written]) -> Position:
    seen = Written(tuple(choices for each in discards for choices in each.choices))
    [held], dead = choose_suits([hand], seen)
    cards = iter(dead)
    swaps = [Swap(spot.player, tuple(next(cards) for _ in each.choices), ()) for each in discards]
    return spot._replace(cards=high_to_low(held.cards), swaps=tuple(swaps))
