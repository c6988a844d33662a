"""Running totals of each person's results, by period and game. Free chips never count."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bot.dealer import Game
from bot.history.record import PlayedHand
from bot.store import periods, seasons, time_zones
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
NOT_STRUCK = "(guild_id, user_id) NOT IN (SELECT * FROM struck_players)"


async def count(db: Transaction, guild: int, hand: PlayedHand) -> None:
    if hand.tournament or (hand.practice and all(player.id for player in hand.players)):
        return
    await _add(db, guild, hand.record.rules.game, _results(hand, 1), hand.started)


async def recount(db: Transaction, guild: int, hand: PlayedHand, season: int, times: int) -> None:
    """Take a hand out of the periods that it was counted in (-1), or put it back (1)."""
    results = _results(hand, times)
    await _add_sums(db, guild, hand.record.rules.game, results, hand.started, season)
    await db.execute(
        f"DELETE FROM standings WHERE guild_id = ? AND NOT ({' OR '.join(_ROW.names)})", (guild,)
    )


def _results(hand: PlayedHand, times: int) -> list[Total]:
    results = []
    for position, player in enumerate(hand.players):
        net = times * hand.record.net(position)
        blinds = int(Fraction(net * BLIND, hand.record.rules.big_blind))
        cash = Sums(hands=times, net=net, blinds=blinds)
        free = Sums(computer_hands=times, computer_blinds=blinds)
        if player.id:
            results.append(Total(player.id, player.name, free if hand.practice else cash))
    return results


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
    await _add_sums(db, guild, game, results, at, await seasons.current(db, guild))
    await db.executemany(
        "INSERT INTO standing_names VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        [(guild, user, name) for user, name, _ in results],
    )


async def _add_sums(
    db: Transaction, guild: int, game: str, results: list[Total], at: float, season: int
) -> None:
    counted_in = periods.holding(at, season, await time_zones.at(db, guild, at))
    await db.executemany(
        _ADD,
        [
            (guild, period.span, period.number, user, game, *_ROW.to_row(sums))
            for period in counted_in
            for user, _, sums in results
        ],
    )


async def first_month(db: Database, guild: int) -> date | None:
    """The first day of the earliest month that has a result."""
    [(first,)] = await db.read(
        "SELECT min(period) FROM standings WHERE guild_id = ? AND span = 'month'", guild
    )
    return date.fromordinal(first) if first else None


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
        f" AND {NOT_STRUCK} GROUP BY standings.user_id",
        *(guild, period.span, period.number, game, *users),
    )
    return [Total(row[0], row[1], _ROW.from_row(row[2:])) for row in rows]
