"""Running totals of each person's results, by period and game. Free chips never count."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.dealer import Game
from bot.history.record import PlayedHand
from bot.store import periods, seasons
from bot.store.database import Database, Transaction
from bot.store.periods import Period
from bot.store.shapes import Layout
from bot.tournament.terms import Format

BLIND = 1_000_000  # Big blinds are kept in millionths, so that their sums are exact.


class Sums(NamedTuple):
    """The counting columns of `standings`."""

    hands: int = 0
    net: int = 0
    blinds: int = 0
    tournaments: int = 0
    points: int = 0
    tournament_net: int = 0
    computer_hands: int = 0
    computer_blinds: int = 0


class Total(NamedTuple):
    user: int
    name: str
    sums: Sums


class Award(NamedTuple):
    """One person's result in a tournament without computers."""

    user: int
    name: str
    points: int
    net: int  # The prize, less the buy-in.


_ROW = Layout(Sums)
_ADD = f"""
    INSERT INTO standings (guild_id, span, period, user_id, game, {", ".join(_ROW.names)})
    VALUES (?, ?, ?, ?, ?{", ?" * len(_ROW.names)}) ON CONFLICT DO UPDATE SET
        {", ".join(f"{name} = {name} + excluded.{name}" for name in _ROW.names)}"""
_SUMS = ", ".join(f"coalesce(sum({name}), 0)" for name in _ROW.names)


async def count(db: Transaction, guild: int, hand: PlayedHand) -> None:
    rules = hand.record.rules
    if hand.tournament or (hand.practice and all(player.id for player in hand.players)):
        return
    results = []
    for position, player in enumerate(hand.players):
        net = hand.record.net(position)
        blinds = int(Fraction(net * BLIND, rules.big_blind))
        cash = Sums(hands=1, net=net, blinds=blinds)
        free = Sums(computer_hands=1, computer_blinds=blinds)
        if player.id:
            results.append(Total(player.id, player.name, free if hand.practice else cash))
    await _add(db, guild, rules.game, results, hand.started)


async def award(
    db: Transaction, guild: int, game: Format, awards: Sequence[Award], at: float
) -> None:
    """Count a tournament. Call it once, in the transaction that pays the prizes."""
    results = [
        Total(won.user, won.name, Sums(tournaments=1, points=won.points, tournament_net=won.net))
        for won in awards
    ]
    await _add(db, guild, game, results, at)


async def _add(db: Transaction, guild: int, game: str, results: list[Total], at: float) -> None:
    # Whatever `at` is, the season is the one running, so that a podium stays true.
    counted_in = periods.holding(at, await seasons.current(db, guild))
    await db.executemany(
        _ADD,
        [
            (guild, period.span, period.number, user, game, *_ROW.to_row(sums))
            for period in counted_in
            for user, _, sums in results
        ],
    )
    await db.executemany(
        "INSERT INTO standing_names VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        [(guild, user, name) for user, name, _ in results],
    )


async def all_time(db: Database, guild: int, user: int) -> Sums:
    [row] = await db.read(
        f"SELECT {_SUMS} FROM standings"
        " WHERE guild_id = ? AND span = 'all' AND period = 0 AND user_id = ?",
        *(guild, user),
    )
    return _ROW.from_row(row)


async def totals(
    db: Database, guild: int, period: Period, game: Game | None, users: Sequence[int] = ()
) -> list[Total]:
    """Of `users`, or else of all. Without a game, both are added up, with mixed tournaments."""
    among = f" AND standings.user_id IN ({', '.join('?' * len(users))})" if users else ""
    rows = await db.read(
        f"SELECT user_id, name, {_SUMS} FROM standings"
        " CROSS JOIN standing_names USING (guild_id, user_id)"
        f" WHERE guild_id = ? AND span = ? AND period = ? AND game = coalesce(?, game){among}"
        " GROUP BY standings.user_id",
        *(guild, period.span, period.number, game, *users),
    )
    return [Total(row[0], row[1], _ROW.from_row(row[2:])) for row in rows]
