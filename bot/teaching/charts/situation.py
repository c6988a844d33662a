"""What a chart is of. A seat is named by how many act after it, so the big blind is 0."""

from typing import Literal, NamedTuple

from bot.amounts import within
from bot.dealer import Betting, Game, Rules, spec_of
from bot.errors import Refusal
from bot.teaching.seats import seat_called, titles_at

BIG_BLIND = 100
STACKS, MOST_ANTE = (5, 1000), 3  # In big blinds. Nobody is all-in before they act.
FIRST_IN = 0  # As the opener, which the big blind can never be.

SeatName = Literal[
    "under the gun", "lojack", "hijack", "cutoff", "button", "small blind", "big blind"
]


def seat_names(seats: int) -> tuple[str, ...]:
    """As they are said in a sentence."""
    titles = titles_at(seats)
    first = titles.index("Big blind") + 1
    in_turn = [*titles[first:], *titles[:first]]
    return tuple(title.replace("UTG", "under the gun").lower() for title in reversed(in_turn))


class Situation(NamedTuple):
    game: Game
    betting: Betting
    seats: int
    stack: int  # Everyone's, in big blinds.
    ante: int  # In chips. The big blind pays it for the table.
    seat: int
    opener: int

    @property
    def rules(self) -> Rules:
        blinds = BIG_BLIND // 2, BIG_BLIND
        return Rules(self.game, self.betting, *blinds, self.ante, big_blind_ante=bool(self.ante))

    @property
    def openers(self) -> list[int]:
        """What this seat can face."""
        return [*([FIRST_IN] if self.seat else []), *range(self.seats - 1, self.seat, -1)]

    def nearest(self) -> "Situation":
        """One that can happen, after a change to one field has left the others behind."""
        seats = max(2, min(self.seats, spec_of(self.game).seats))
        found = self._replace(seats=seats, seat=max(0, min(self.seat, seats - 1)))
        if found.opener in found.openers:
            return found
        return found._replace(opener=FIRST_IN if found.seat else min(2, seats - 1))

    def checked(self) -> "Situation":
        self.rules.check_players(self.seats)
        within("stack, in big blinds,", self.stack, *STACKS)
        if not 0 <= self.ante <= MOST_ANTE * BIG_BLIND:
            raise Refusal(f"The ante must be from 0 to {MOST_ANTE} big blinds.")
        return self


def situation_asked(
    game: Game,
    betting: Betting | None = None,
    seats: int = 6,
    stack: int = 100,
    ante: float = 0,
    seat: SeatName | None = None,
    facing: SeatName | None = None,
) -> Situation:
    """Left out, the seat is the button, or the big blind if it faces a raise."""
    betting = betting or spec_of(game).usual_betting
    table = Situation(game, betting, seats, stack, round(ante * BIG_BLIND), 0, FIRST_IN).checked()
    own = _seat_called(seat or ("big blind" if facing else "button"), seats)
    opener = _seat_called(facing, seats) if facing else FIRST_IN
    if facing and opener <= own:
        order = ", ".join(reversed(seat_names(seats)))
        raise Refusal(f"The raise must come from a seat before yours. The order is {order}.")
    return table._replace(seat=own, opener=opener).nearest()


def _seat_called(name: SeatName, seats: int) -> int:
    position = seat_called("UTG" if name == "under the gun" else name.capitalize(), seats)
    return (titles_at(seats).index("Big blind") - position) % seats
