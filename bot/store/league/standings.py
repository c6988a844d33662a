"""Running totals of each person's results, by period and game. Free chips never count."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bot.dealer import Format, Game
from bot.history.record import PlayedHand
from bot.store.database.connection import Database, Transaction
from bot.store.database.shapes import Layout
from bot.store.league import periods, seasons, time_zones
from bot.store.league.periods import Period
from bot.store.people import returning_players

BLIND = 1_000_000  # Big blinds are kept in millionths, so that their sums are exact.
# In big blinds. Or one hand with tiny blinds and huge stacks would settle a leaderboard.
LARGEST_WIN = 200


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
_KEY = "guild_id, span, period, user_id, game"
_ADD = f"""
    INSERT INTO standings ({_KEY}, {", ".join(_ROW.names)})
    VALUES (?, ?, ?, ?, ?{", ?" * len(_ROW.names)}) ON CONFLICT DO UPDATE SET
        {", ".join(f"{name} = {name} + excluded.{name}" for name in _ROW.names)}"""
_SUMS = ", ".join(f"coalesce(sum({name}), 0)" for name in _ROW.names)
# Who may be ranked. Its one parameter is the time.
ELIGIBLE = """(guild_id, user_id) NOT IN (
    SELECT guild_id, user_id FROM struck_players
    UNION ALL SELECT guild_id, user_id FROM returning_players WHERE ranked_from > ?)"""


async def count(db: Transaction, guild: int, hand: PlayedHand) -> None:
    # Practice stacks are free, so a second person could hand over any number of them.
    if hand.tournament or (hand.practice and sum(bool(each.id) for each in hand.players) > 1):
        return
    if hand.against_easy:  # Anyone can beat it, so its hands would rank only the time spent.
        await db.execute(
            "INSERT INTO hands_against_easy SELECT id FROM hands WHERE guild_id = ? AND number = ?",
            (guild, hand.number),
        )
        return
    await _add(db, guild, hand.record.rules.game, _results(hand, 1), hand.started)


async def recount(db: Transaction, guild: int, hand: PlayedHand, season: int, times: int) -> None:
    """Take a hand out of the periods that it was counted in (-1), or put it back (1)."""
    in_full = await db.execute_fetchall(
        "SELECT 1 FROM hands JOIN hands_counted_in_full USING (id)"
        " WHERE guild_id = ? AND number = ?",
        (guild, hand.number),
    )
    results = _results(hand, times, in_full=bool(in_full))
    rows = await _add_sums(db, guild, hand.record.rules.game, results, hand.started, season)
    await db.executemany(
        f"DELETE FROM standings WHERE ({_KEY}) = (?, ?, ?, ?, ?)"
        f" AND NOT ({' OR '.join(_ROW.names)})",
        [row[:5] for row in rows],
    )


def _results(hand: PlayedHand, times: int, *, in_full: bool = False) -> list[Total]:
    results = []
    for position, player in enumerate(hand.players):
        net = hand.record.net(position)
        big_blind = hand.record.rules.big_blind
        won = net if in_full else min(net, LARGEST_WIN * big_blind)
        blinds = times * int(Fraction(won * BLIND, big_blind))
        cash = Sums(hands=times, net=times * net, blinds=blinds)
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
    known = await db.execute_fetchall(
        "SELECT user_id, name FROM standing_names"
        f" WHERE guild_id = ? AND user_id IN ({', '.join('?' * len(results))})",
        (guild, *(each.user for each in results)),
    )
    names = {row[0]: row[1] for row in known}
    for user, name, _ in results:
        if names.get(user) != name:
            await returning_players.recognise(db, guild, user, at)
            await db.execute("REPLACE INTO standing_names VALUES (?, ?, ?)", (guild, user, name))


async def _add_sums(
    db: Transaction, guild: int, game: str, results: list[Total], at: float, season: int
) -> list[tuple[object, ...]]:
    """Gives the rows that it added, each of which starts with its key."""
    rows = [
        (guild, period.span, period.number, user, game, *_ROW.to_row(sums))
        for period in periods.holding(at, season, await time_zones.at(db, guild, at))
        for user, _, sums in results
    ]
    await db.executemany(_ADD, rows)
    return rows


async def first_month(db: Database, guild: int) -> date | None:
    """The first day of the earliest month that has a result."""
    [(first,)] = await db.read(
        """SELECT min(first) FROM (
            SELECT min(period) AS first FROM standings WHERE guild_id = ?1 AND span = 'month'
            UNION ALL
            SELECT min(period) FROM challenge_totals WHERE guild_id = ?1 AND span = 'month')""",
        guild,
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
    db: Database,
    guild: int,
    period: Period,
    game: Game | None,
    now: float,
    users: Sequence[int] = (),
) -> list[Total]:
    """Of `users`, or else of all. Without a game, both are added up, with mixed tournaments."""
    among = f" AND standings.user_id IN ({', '.join('?' * len(users))})" if users else ""
    rows = await db.read(
        f"SELECT user_id, name, {_SUMS} FROM standings"
        " CROSS JOIN standing_names USING (guild_id, user_id)"
        f" WHERE guild_id = ? AND span = ? AND period = ? AND game = coalesce(?, game){among}"
        f" AND {ELIGIBLE} GROUP BY standings.user_id",
        *(guild, period.span, period.number, game, *users, now),
    )
    return [Total(row[0], row[1], _ROW.from_row(row[2:])) for row in rows]
