"""Starting hands as players group them. A hand belongs to the first group that it fits."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from bot.cards import Cards, rank_of, suit_of
from bot.dealer import SINGLE_DRAW, TRIPLE_DRAW, Game

Ranks = tuple[int, ...]  # From high to low, and all different.
_LETTERS = dict(enumerate("23456789TJQKA", 2))


def _is_run(ranks: Ranks) -> bool:
    return ranks[0] - ranks[-1] == len(ranks) - 1


def _is_open_ended(ranks: Ranks) -> bool:
    """The ace is high, so only a six makes a straight of 5-4-3-2."""
    return _is_run(ranks) and ranks[-1] > 2


class Group(NamedTuple):
    name: str
    kept: int
    highest: int
    takes: Callable[[Ranks], bool]
    named_by: int  # How many of the cards, from the top.
    rough: int = 15  # From this top card up, it alone is named, as in 9xx.

    def label(self, ranks: Ranks) -> str:
        """Two cards as in 9-7, and more as in 732."""
        letters = [_LETTERS[rank] for rank in ranks[: self.named_by]]
        if ranks[0] >= self.rough:
            letters[1:] = "x" * (len(letters) - 1)
        return ("-" if len(letters) == 2 else "").join(letters)

    @property
    def labels(self) -> list[str]:
        """From the lowest to the highest."""
        every = sorted(combinations(range(self.highest, 1, -1), self.kept))
        return list(dict.fromkeys(self.label(ranks) for ranks in every if self.takes(ranks)))


def _groups(made: int, two: int) -> tuple[Group, ...]:
    """By the highest card of a pat hand or one-card draw, and of a two-card draw."""
    return (
        Group("Pat", 5, made, lambda ranks: not _is_run(ranks), 2),
        Group("Draw one", 4, made, lambda ranks: not _is_open_ended(ranks), 2),
        Group("Straight draws", 4, made, _is_open_ended, 4),
        Group("Draw two with a 2", 3, two, lambda ranks: ranks[-1] == 2, 3, rough=9),
        Group("Draw two with a 3", 3, two, lambda ranks: ranks[-1] == 3, 3, rough=9),
        Group("Draw two, others", 3, two, lambda ranks: ranks[-1] > 3, 3, rough=9),
        Group("Draw three with a 2", 2, 8, lambda ranks: ranks[-1] == 2, 2),
    )


GROUPS: dict[Game, tuple[Group, ...]] = {
    SINGLE_DRAW.game: _groups(made=11, two=10),
    TRIPLE_DRAW.game: (
        *_groups(made=8, two=8),
        Group("Draw three, others", 2, 8, lambda ranks: ranks[-1] > 2, 2, rough=8),
    ),
}


def place_of(game: Game, cards: Cards) -> tuple[str, str] | None:
    """The name of its group and its label there, unless it fits none."""
    ranks = tuple(sorted({rank_of(card) for card in cards}, reverse=True))
    return _place(game, ranks, len({suit_of(card) for card in cards}) == 1)


@cache
def _place(game: Game, ranks: Ranks, is_flush: bool) -> tuple[str, str] | None:
    for group in GROUPS[game][is_flush:]:  # A flush isn't pat.
        low = [rank for rank in ranks if rank <= group.highest]
        if keeps := [keep for keep in combinations(low, group.kept) if group.takes(keep)]:
            return group.name, group.label(min(keeps))
    return None
