"""What each seat is called, in spots, charts, puzzles and shared hands."""

from bot.dealer import Lineup
from bot.errors import Refusal

_FROM_THE_BUTTON = ("Button", "Cutoff", "Hijack", "Lojack", "UTG+1", "UTG")


def seat_titles(lineup: Lineup) -> list[str]:
    """By position. Heads-up, the button is also the small blind."""
    return _titles(len(lineup.stacks), lineup.big_blind)


def titles_at(seats: int) -> list[str]:
    """By position, at a table where nobody has missed a blind."""
    return _titles(seats, int(seats > 2))


def _titles(seats: int, big_blind: int) -> list[str]:
    titles = list(reversed(_FROM_THE_BUTTON[: seats - big_blind - 1]))
    if len(titles) > 3:
        titles[0] = "UTG"
    return ["Small blind"] * big_blind + ["Big blind", *titles]


def seat_called(title: str, seats: int) -> int:
    """The position of that seat, which players may know by another seat's title."""
    titles = titles_at(seats)
    first = titles.index("Big blind") + 1
    if title in titles:
        return titles.index(title)
    if title == "UTG" or (title, seats) in (("Small blind", 2), ("Lojack", 6)):
        return first
    if title == "UTG+1" and seats > 3:
        return first + 1
    raise Refusal(f"A table of {seats} has no {title}. It has {', '.join(titles)}.")
