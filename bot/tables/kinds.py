"""What each kind of table allows. Code asks `table.kind`, not whether it is in a tournament."""

from dataclasses import dataclass, replace

from bot.tables.direction import Direction
from bot.tables.options import Options


@dataclass(frozen=True, slots=True)
class TableKind:
    uses_wallets: bool  # Stacks come from wallets, and are in the ledger.
    takes_computers: bool  # Players may add, change and remove them.
    open_seating: bool  # People sit down, buy chips and leave. Otherwise a director seats them.
    deals_in_absent: bool  # Those who sit out still pay their blinds, and keep their seats.
    runs_itself: bool  # It deals and closes by itself, or at its host's word.
    has_waiting_list: bool  # When it is full. It can also call for players when it is empty.
    advice_to_outsiders: str

    @property
    def not_seated(self) -> str:
        return f"You aren't at this table. {self.advice_to_outsiders}"


CASH = TableKind(
    uses_wallets=True,
    takes_computers=False,
    open_seating=True,
    deals_in_absent=False,
    runs_itself=True,
    has_waiting_list=True,
    advice_to_outsiders="Press Join to play.",
)
PRACTICE = replace(CASH, uses_wallets=False, takes_computers=True, has_waiting_list=False)
TOURNAMENT = TableKind(
    uses_wallets=False,
    takes_computers=False,
    open_seating=False,
    deals_in_absent=True,
    runs_itself=False,
    has_waiting_list=False,
    advice_to_outsiders="**Standings** shows who is where.",
)


def kind_of(options: Options, direction: Direction | None) -> TableKind:
    return TOURNAMENT if direction else PRACTICE if options.practice else CASH
