"""A server with a long past, built in seconds: a hundred hands are stored, and then copied.

`REGULAR` is in every hand, and each copy is another week, with a tournament, a grant and a
day of the challenge. The books balance.
"""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import count, islice

from bot.history.record import Participant
from bot.store.challenge import results
from bot.store.chips import ledger
from bot.store.chips.ledger import Account, Transfer
from bot.store.chips.wallets import Wallets
from bot.store.database.connection import Database
from bot.store.games import hands, past_tournaments
from bot.store.games.past_tournaments import Finish, PastTournament
from bot.store.games.venue import Venue
from bot.store.league import admin_log, periods, statistics
from bot.store.league.admin_log import Act
from bot.store.league.standings import Sums
from bot.store.teaching import reviews
from bot.store.teaching.reviews import Error, Review
from tests.history.played import random_hand
from tests.store.challenge_days import add_day, beating

GUILD, TABLE = 1, 10**6
REGULAR, RIVALS = 101, range(200, 260)
ORIGINALS = 100
BUY_IN = 10**9


def _originals(now):
    for number, hand in enumerate(islice(map(random_hand, count()), ORIGINALS), 1):
        users = [RIVALS[(7 * number + seat) % len(RIVALS)] for seat in range(len(hand.players))]
        users[number % len(users)] = REGULAR
        players = tuple(Participant(user, f"Player {user}") for user in users)
        yield replace(hand, number=number, table=TABLE, started=now - 3600, players=players)


async def _store_originals(db, weeks, now):
    async with db.transaction() as transaction:

        async def post(transfer):
            await ledger.post(transaction, GUILD, transfer, now - 3600)

        for user in (REGULAR, *RIVALS):
            wallet, seat = Account("wallet", user), Account("seat", user, TABLE)
            await Wallets(db, BUY_IN, 0).give(transaction, GUILD, user, None, now - 3600)
            await post(Transfer.of(f"sit:{user}", "buy-in", BUY_IN, wallet, seat))
        for hand in _originals(now):
            seats = [Account("seat", player.id, TABLE) for player in hand.players]
            legs = tuple((seat, hand.record.net(place)) for place, seat in enumerate(seats))
            await post(Transfer(f"hand:{TABLE}:{hand.number}", "hand", legs))
            await hands.add(transaction, Venue(GUILD), hand)
        for week in range(1, weeks + 1):
            field = enumerate((REGULAR, *RIVALS[:8]), 1)
            places = [Finish(user, f"Player {user}", place, 1, 0, 0) for place, user in field]
            past = PastTournament(TABLE + week, "Weekly", "triple-draw", 0, now - week, places)
            await past_tournaments.add(transaction, GUILD, past)
            grant = Act(REGULAR, RIVALS[0], 5, "A prize", now - week)
            await admin_log.record(transaction, GUILD, week, grant)
    graded = [
        Review(hand.number, hand.record.rules.game, 2, 1, [Error(hand.number, 0, "calling", 0.5)])
        for hand in _originals(now)
    ]
    await reviews.add(db, Venue(GUILD), REGULAR, graded)


async def _store_challenges(db, weeks, now):
    for week in reversed(range(weeks)):
        day = periods.day_of(now) - timedelta(days=7 * week + 1)
        await add_day(db, GUILD, day, {REGULAR: beating(6), RIVALS[0]: beating(3)})
    await results.settle_due(db, now)


def _copy(db, weeks, table, where="true", **changed):
    """Add each row again for every `week` from 1, with the `changed` columns worked out anew."""
    names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    db.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {where}")
    db.execute(
        "WITH RECURSIVE weeks (week) AS"
        f" (SELECT 1 UNION ALL SELECT week + 1 FROM weeks WHERE week < {weeks - 1})"
        f" INSERT INTO {table} SELECT {', '.join(changed.get(name, name) for name in names)}"
        " FROM weeks CROSS JOIN original"
    )
    db.execute("DROP TABLE original")


def _multiply(db, weeks, table, columns, where="true"):
    db.execute(
        f"UPDATE {table} SET {', '.join(f'{c} = {c} * {weeks}' for c in columns)} WHERE {where}"
    )


def _copy_originals(path, weeks):
    later, prefix = f"+ {ORIGINALS} * week", f"hand:{TABLE}:"
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript("PRAGMA cache_size = -500000; PRAGMA synchronous = OFF")
        _copy(db, weeks, "hands", id="NULL", number=f"number {later}")
        for table in ("hand_players", "reviews", "review_errors"):
            _copy(db, weeks, table, number=f"number {later}")
        [(last,)] = db.execute("SELECT max(id) FROM transfers")
        paid = "transfer_id IN (SELECT id FROM transfers WHERE reason = 'hand')"
        key = f"'{prefix}' || (substr(key, {len(prefix) + 1}) {later})"
        _copy(db, weeks, "transfers", "reason = 'hand'", id=f"id + {last} {later}", key=key)
        _copy(db, weeks, "entries", paid, transfer_id=f"transfer_id + {last} {later}")
        _copy(db, weeks, "standings", "span = 'week'", period="period - 7 * week")
        _multiply(db, weeks, "standings", Sums._fields, "span != 'week'")
        db.execute("DELETE FROM graph_points")
        _multiply(db, weeks, "statistics", statistics.Tally._fields)
        db.execute(
            "WITH RECURSIVE points (n) AS"
            f" (SELECT 1 UNION ALL SELECT n + 1 FROM points WHERE n < {statistics.MOST_POINTS - 1})"
            " INSERT OR IGNORE INTO graph_points SELECT id, hands * n / ?1, net * n / ?1"
            " FROM statistics, points",
            (statistics.MOST_POINTS,),
        )


async def fill(path, size, now):
    """Make a database of `size` hands, which is 200 or a larger multiple of 100."""
    db, weeks = Database(path), size // ORIGINALS
    await db.open()
    try:
        await _store_originals(db, weeks, now)
        await _store_challenges(db, weeks, now)
        _copy_originals(path, weeks)
        async with db.transaction() as transaction:
            await ledger.refund(transaction, GUILD, "seat", TABLE, now)
    finally:
        await db.close()
