"""Who is dealt in, and who pays which blind. The big blind moves on by one player each hand."""

from bot.dealer import Lineup, line_up
from bot.tables.table_state import Seat, TableState


def rotate(table: TableState) -> tuple[list[Seat], Lineup]:
    """Move the blinds on. Returns the next hand's players, from the button's left."""
    blinds, chairs = table.blinds, table.options.seats
    ready = table.ready
    if blinds.big is None or blinds.small is None:
        # The first hand is placed as if it followed one, so that the first chair has the button.
        before = ready[1] if len(ready) > 2 else ready[0]
        blinds.big, blinds.big_player, blinds.small = before.chair, before.player, ready[0].chair
        for seat in ready:
            seat.new = False
    last_big, button = blinds.big, blinds.small

    def distance(chair: int) -> int:
        """Clockwise from the last big blind, whose own chair comes last."""
        return (chair - last_big - 1) % chairs

    ready.sort(key=lambda seat: distance(seat.chair))
    big = next(seat for seat in ready if seat.player != blinds.big_player)
    reach = distance(big.chair)
    absent = [(seat.player, seat.chair) for seat in table.seats if not table.is_ready(seat)]
    missed = {player for player, chair in (*absent, *blinds.vacated) if distance(chair) <= reach}
    blinds.vacated = tuple(each for each in blinds.vacated if each[0] not in missed)

    # A newcomer between the button and the small blind waits for the button to pass.
    others = [seat for seat in ready if seat is not big]
    if reach <= distance(button):
        others = [s for s in others if not s.new or distance(s.chair) <= distance(button)] or others
    others.sort(key=lambda seat: (seat.chair - big.chair) % chairs)
    last = others[-1]
    has_small = len(others) > 1 and (last.player, last.chair) == (blinds.big_player, last_big)
    players = [last, big, *others[:-1]] if has_small else [big, *others]

    owing = blinds.owing | missed
    posts = [position for position, seat in enumerate(players) if seat.player in owing]
    blinds.owing = owing - {seat.player for seat in players}
    blinds.big, blinds.big_player = big.chair, big.player
    blinds.small = last.chair if len(players) == 2 else last_big
    dealt_in = {seat.player for seat in players}
    for seat in table.seats:
        seat.new = seat.player not in dealt_in
    stacks = [seat.stack for seat in players]
    return players, line_up(table.options.rules, stacks, small_blind=has_small, posts=posts)
