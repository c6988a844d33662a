"""The action of a hand so far, in small print, with a line for each round.

A round can be told in four ways. The oldest rounds are shortened first, until the whole fits.

    Draw 1 · Ann +2, Bob pat, Cy +1, you +1 · Ann checks, Bob checks, Cy bets, you raise, …
    Draw 1 · 2 P 1 1 · 2 check, Cy bets, you raise, Ann folds, 2 call
    Draw 1 · 2 P 1 1 · Cy bets, you raise, 2 call, 1 out
    Draw 1 · 2 P 1 1 · you raise, 2 call, 1 out
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, takewhile

from bot.dealer import Event, HandView, Rules
from bot.history.positions import MOVES
from bot.ui.components import Component, text
from bot.ui.formats import dotted
from bot.ui.screens.phone import SMALL_LINE, height_of
from bot.ui.user_text import safe_name

ROOM = 6 * SMALL_LINE  # Pixels.
_BETS = ("bet", "raise")


def action_so_far(hand: HandView, names: Sequence[str], you: int | None) -> list[Component]:
    """`names` are by position, and not yet escaped. Before the first move it is empty."""
    lines = action_lines(hand, names, you)
    return [text(*lines)] if lines else []


def action_lines(
    hand: HandView, names: Sequence[str], you: int | None, room: int = ROOM, *, draws: bool = True
) -> list[str]:
    """Leave out the `draws` if the table shows them all."""
    who = ["you" if at == you else safe_name(name) for at, name in enumerate(names)]
    teller = _Teller(hand, who, you)
    moves = [each for each in hand.log if each.kind in MOVES and (draws or each.kind != "draw")]
    rounds = [teller.ways(list(group)) for _, group in groupby(moves, lambda each: each.round)]
    lines = [ways[0] for ways in rounds]
    for way in (1, 2, 3):
        for at, ways in enumerate(rounds):
            if height_of(*lines) > room and height_of(ways[way]) < height_of(lines[at]):
                lines[at] = ways[way]
    return lines


def newest_within(room: int, lines: list[str]) -> list[str]:
    """Without the oldest rounds, if even the shortest telling is too long. The last one stays."""
    while lines[1:] and height_of(*lines) > room:
        lines = lines[1:]
    return lines


def round_title(rules: Rules, round_: int) -> str:
    """It starts a line of small print."""
    name = "Deal" if not round_ else "Draw" if rules.draws == 1 else f"Draw {round_}"
    return f"-# **{name}**"


class _Teller:
    def __init__(self, hand: HandView, who: list[str], you: int | None) -> None:
        self._rules, self._who, self._you = hand.rules, who, you

    def ways(self, events: list[Event]) -> list[str]:
        """Of telling one round, from the fullest."""
        title = round_title(self._rules, events[0].round)
        draws = [each for each in events if each.kind == "draw"]
        moves = [each for each in events if each.kind != "draw"]
        named = ", ".join(
            f"{self._who[each.player]} {f'+{each.amount}' if each.amount else 'pat'}"
            for each in draws
        )
        counts = " ".join(
            ("**{}**" if each.player == self._you else "{}").format(each.amount or "P")
            for each in draws
        )
        runs = self._told(moves, ("fold", "check", "call"))
        bets = [each for each in moves if each.kind in _BETS]
        ways = [
            (named, self._told(moves, ("fold",))),
            (counts, runs),
            (counts, self._told(bets, ()) + _answers(moves) if bets else runs),
            (counts, self._last_bet(bets) + _answers(moves) if bets else _totals(moves) or runs),
        ]
        return [dotted(title, *way) for way in ways]

    def _told(self, moves: list[Event], counted: Collection[str]) -> str:
        """Rivals in a row who make one of the `counted` moves are not named."""

        def run_of(event: Event) -> object:
            alike = event.kind in counted and event.player != self._you and not event.all_in
            return event.kind if alike else event

        runs = [list(run) for _, run in groupby(moves, run_of)]
        return ", ".join(
            f"{len(run)} {run[0].kind}" if run[1:] else self._move(run[0]) for run in runs
        )

    def _move(self, event: Event, verb: str = "") -> str:
        ending = "" if event.player == self._you else "s"
        words = f"{self._who[event.player]} {verb or event.kind}{ending}"
        if event.kind in _BETS and self._rules.betting != "limit":
            words += f"{' to' if event.kind == 'raise' else ''} {event.amount:,}"
        return words + (" all in" if event.all_in else "")

    def _last_bet(self, bets: list[Event]) -> str:
        count = len(bets) + (not bets[0].round)  # The big blind is the first bet.
        return self._move(bets[-1], f"{count}-bet" if count > 2 else "")


def _answers(moves: list[Event]) -> str:
    """As it follows a round's last bet: how many called that, and how many left in the round."""
    since = takewhile(lambda each: each.kind not in _BETS, reversed(moves))
    calls = sum(each.kind == "call" for each in since)
    folds = sum(each.kind == "fold" for each in moves)
    return "".join(f", {count} {did}" for count, did in ((calls, "call"), (folds, "out")) if count)


def _totals(moves: list[Event]) -> str:
    """For a round of several moves in which nobody bet."""
    kinds = Counter("out" if each.kind == "fold" else each.kind for each in moves)
    return ", ".join(f"{count} {kind}" for kind, count in kinds.items()) if moves[1:] else ""
