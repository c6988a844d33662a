"""The SQL of `lowball audit`. Each check is a query for the rows that break it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.store.challenge.audit_queries import CHALLENGE_CHECKS, StoredChallenge, stored_challenges
from bot.store.database.connection import text_of
from bot.store.database.file_access import existing, version_of
from bot.store.database.schema import NEWER, migrations
from bot.store.database.shapes import SHAPES
from bot.store.league.periods import day_of
from bot.store.league.standings import BLIND, LARGEST_WIN
from bot.store.league.statistics import ALL_GAMES
from bot.store.teaching import spots
from bot.store.teaching.puzzles import FIRST_RATING, STREAK

_RULE = "CASE WHEN json_valid(record) THEN json_extract(record, '$.rules.{}') END"
_HAS_COMPUTER = """EXISTS (
    SELECT 1 FROM hand_players c WHERE c.guild_id = h.guild_id AND c.number = h.number
    AND c.user_id IS NULL AND NOT c.forgotten)"""
_ONE_PERSON = """1 = (
    SELECT count(*) FROM hand_players c WHERE c.guild_id = h.guild_id AND c.number = h.number
    AND (c.user_id IS NOT NULL OR c.forgotten))"""
_UNEQUAL = " OR ".join(
    f"sum({column} * ((span = kind) - (span = 'all')))" for column in SHAPES["Sums"].names
)

LEAGUE_CHECKS = {
    "Server {}: the standing of player {} differs from their hands.": f"""
        WITH counted AS MATERIALIZED (
            SELECT guild_id, number, practice, id IN hands_counted_in_full AS in_full,
                   {_RULE.format("game")} AS game, {_RULE.format("big_blind")} AS big_blind
            FROM hands h WHERE NOT tournament AND id NOT IN hands_against_easy
            AND (NOT practice OR {_HAS_COMPUTER} AND (in_full OR {_ONE_PERSON}))
            AND (guild_id, number) NOT IN (SELECT * FROM struck_hands)
        ) SELECT DISTINCT guild_id, user_id FROM (
            SELECT guild_id, user_id, game, practice, 1 AS played, net * (NOT practice) AS net,
                   iif(in_full, net, min(net, {LARGEST_WIN} * big_blind))
                   * {BLIND} / big_blind AS blinds
            FROM counted JOIN hand_players USING (guild_id, number) WHERE user_id IS NOT NULL
            UNION ALL SELECT guild_id, user_id, game, 0, -hands, -net, -blinds
            FROM standings WHERE span = 'all'
            UNION ALL SELECT guild_id, user_id, game, 1, -computer_hands, 0, -computer_blinds
            FROM standings WHERE span = 'all'
        ) GROUP BY guild_id, user_id, game, practice
        HAVING sum(played) OR sum(net) OR sum(blinds)""",
    "Server {}: the tournament winnings of player {} differ from the ledger.": """
        SELECT guild_id, user_id FROM (
            SELECT a.guild_id, owner_id AS user_id, amount FROM entries
            JOIN transfers t ON t.id = transfer_id JOIN accounts a ON a.id = account_id
            WHERE reason = 'prize' AND owner_id > 0
            UNION ALL SELECT guild_id, user_id, -tournament_net FROM standings WHERE span = 'all'
        ) GROUP BY guild_id, user_id HAVING sum(amount)""",
    "Server {}: the {}s of player {} don't add up to their all-time standing.": f"""
        WITH kinds (kind) AS (VALUES ('week'), ('month'), ('season'))
        SELECT DISTINCT guild_id, kind, user_id FROM standings, kinds
        GROUP BY guild_id, user_id, game, kind HAVING {_UNEQUAL}""",
    "Server {}: its daily post {} has no date.": f"""
        SELECT guild_id, message_id FROM daily_posts
        WHERE day NOT BETWEEN {date(1970, 1, 1).toordinal()} AND {date.max.toordinal()}""",
    "Server {}: player {} has a standing but no name.": """
        SELECT guild_id, user_id FROM standings
        EXCEPT SELECT guild_id, user_id FROM standing_names""",
    "Transfer {}, an admin's grant, differs from the log of grants.": """
        SELECT DISTINCT id FROM (
            SELECT t.id, a.guild_id, owner_id, kind, amount, 1 AS side FROM entries
            JOIN transfers t ON t.id = transfer_id JOIN accounts a ON a.id = account_id
            WHERE reason = 'grant' AND owner_id > 0
            UNION ALL SELECT transfer_id, guild_id, user_id, 'wallet', chips, -1
            FROM admin_log WHERE kind = 'chips'
        ) GROUP BY id, guild_id, owner_id, kind, amount HAVING sum(side)""",
    "Tournament {}: its results differ from the prizes that were paid.": """
        SELECT DISTINCT id FROM (
            SELECT p.id, max(owner_id, 0) AS who, amount FROM past_tournaments p
            JOIN transfers t ON key = 'prize:' || p.id JOIN entries ON transfer_id = t.id
            JOIN accounts a ON a.id = account_id WHERE kind = 'wallet'
            UNION ALL SELECT tournament_id, coalesce(user_id, 0), -prize FROM finishes
        ) GROUP BY id, who HAVING sum(amount)""",
    "Transfer {} pays a tournament that has no results.": """
        SELECT id FROM transfers WHERE reason = 'prize'
        AND key NOT IN (SELECT 'prize:' || id FROM past_tournaments)""",
    "Server {}: whether {} {} is struck differs from the admins' log.": """
        SELECT guild_id, iif(user_id, 'player', 'hand'), user_id + number FROM (
            SELECT guild_id, user_id, number, iif(kind = 'strike', 1, -1) AS struck
            FROM admin_log WHERE kind IN ('strike', 'restore')
            UNION ALL SELECT guild_id, 0, number, -1 FROM struck_hands
            UNION ALL SELECT guild_id, user_id, 0, -1 FROM struck_players
        ) GROUP BY guild_id, user_id, number HAVING sum(struck)""",
}

TEACHING_CHECKS = {
    "Server {}: hand {} has a review for player {}, who wasn't in it.": """
        SELECT guild_id, number, user_id FROM reviews
        EXCEPT SELECT guild_id, number, user_id FROM hand_players""",
    "Server {}: the review of hand {} for player {} differs from its list of errors.": """
        SELECT guild_id, number, user_id FROM reviews r WHERE good < 0 OR graded - good != (
            SELECT count(*) FROM review_errors e
            WHERE (e.user_id, e.guild_id, e.number) = (r.user_id, r.guild_id, r.number))""",
    "The puzzle rating of player {} differs from their answers.": f"""
        SELECT user_id FROM puzzlers p WHERE rating != {FIRST_RATING} + (
            SELECT total(change) FROM puzzles WHERE user_id = p.user_id)""",
    "The streak of player {} differs from their daily puzzles.": f"""
        SELECT user_id FROM puzzlers WHERE (streak, last_day) != ({STREAK})""",
    "Spot {} cannot be read.": "SELECT id FROM spots WHERE NOT json_valid(position)",
    "Player {} has more spots than are kept.": f"""
        SELECT user_id FROM spots GROUP BY user_id HAVING count(*) > {spots.MOST_EACH}""",
    "Upload {} cannot be read.": """
        SELECT id FROM uploads WHERE NOT json_valid(skipped) UNION
        SELECT upload_id FROM uploaded_hands
        WHERE NOT (json_valid(record) AND json_valid(names))""",
    "The grades of uploaded hand {} differ from its list of errors.": """
        SELECT number FROM uploaded_seats s WHERE good < 0 OR coalesce(graded, 0) - good != (
            SELECT count(*) FROM uploaded_errors e WHERE e.number = s.number)""",
    "Server {}: an error in hand {} of player {} has only part of its round and seat.": """
        SELECT DISTINCT guild_id, number, user_id FROM review_errors
        WHERE (phase IS NULL) != (seat IS NULL) OR (phase IS NULL) != (theme IS NULL)""",
    "Puzzle {} changed a rating, though it was not rated.": """
        SELECT id FROM puzzles WHERE change AND kind != 'rated'""",
    "Puzzle {} is not of the theme that was chosen.": """
        SELECT id FROM puzzles WHERE chosen_theme != theme""",
    "Puzzle {} cannot be read.": """
        SELECT id FROM puzzles
        WHERE NOT json_valid(position) OR NOT json_valid(coalesce(answer, '[]'))""",
    "Puzzle {} is not the daily puzzle that everyone had.": """
        SELECT id FROM puzzles WHERE kind = 'daily'
        AND (day, position) NOT IN (SELECT day, position FROM daily_puzzles)""",
}

SHARING_CHECKS = {
    # An uploaded hand has no row in `hands`, and may expire before its share does.
    "Share {} is of a hand that player {} wasn't in.": """
        SELECT s.id, user_id FROM shares s
        JOIN hands h ON h.guild_id = venue_key AND h.number = s.number WHERE NOT EXISTS (
            SELECT 1 FROM hand_players p
            WHERE (p.guild_id, p.number, p.user_id) = (venue_key, s.number, s.user_id))""",
    "Share {} has a vote that player {} could not have cast.": """
        SELECT id, v.user_id FROM votes v JOIN shares s ON id = share_id
        WHERE step < 0 OR NOT channel_id OR v.user_id = s.user_id OR amount < 0
        OR kind NOT IN ('fold', 'check', 'call', 'raise', 'draw')""",
}

_HAND_KEY = "'hand:' || h.table_id || ':' || h.number"
_FOR_CHIPS = "NOT (practice OR tournament)"
_BEFORE = f"'$.lineup[{SHAPES['Lineup'].names.index('stacks')}]'"
_AFTER = f"'$.result[{SHAPES['Result'].names.index('stacks')}]'"

# A sentence, with a gap for each column of its query.
CHECKS = {
    "Server {}: its accounts sum to {:,}, not to zero.": """
        SELECT guild_id, sum(balance) AS chips FROM accounts GROUP BY guild_id HAVING chips""",
    "Transfer {} is out of balance by {:,}.": """
        SELECT transfer_id, sum(amount) AS chips FROM entries GROUP BY transfer_id HAVING chips""",
    "Transfer {} reaches account {}, which belongs to another server.": """
        SELECT t.id, a.id FROM entries JOIN transfers t ON t.id = transfer_id
        JOIN accounts a ON a.id = account_id WHERE a.guild_id != t.guild_id""",
    "Transfer {}, a {}, should not touch a {} account.": """
        SELECT t.id, reason, kind FROM entries JOIN transfers t ON t.id = transfer_id
        JOIN accounts a ON a.id = account_id
        WHERE (reason = 'hand' AND kind != 'seat')
           OR (reason IN ('buy-in', 'cash-out') AND kind NOT IN ('wallet', 'seat'))
           OR (reason IN ('entry', 'refund', 'prize') AND kind NOT IN ('wallet', 'entry'))
           OR (reason IN ('bankroll', 'daily') AND kind = 'seat')""",
    "Account {} was given its bankroll {} times.": """
        SELECT account_id, count(*) AS times FROM entries JOIN transfers t ON t.id = transfer_id
        WHERE reason = 'bankroll' AND amount > 0 GROUP BY account_id HAVING times > 1""",
    "Account {} was given daily chips {} times in one day.": """
        SELECT account_id, count(*) AS times FROM entries JOIN transfers t ON t.id = transfer_id
        WHERE reason = 'daily' AND amount > 0
        GROUP BY account_id, day_of(at, (
            SELECT zone FROM time_zones z WHERE z.guild_id = t.guild_id AND since <= at
            ORDER BY z.id DESC
        )) HAVING times > 1""",
    "Account {} holds {:,}, but its entries sum to {:,}.": """
        SELECT id, balance, coalesce(chips, 0) FROM accounts LEFT JOIN
        (SELECT account_id, sum(amount) AS chips FROM entries GROUP BY account_id)
        ON account_id = id WHERE balance != coalesce(chips, 0)""",
    "Account {}, a {}, is overdrawn: {:,}.": """
        SELECT id, kind, balance FROM accounts WHERE balance < 0 AND kind != 'house'""",
    "Account {} has no owner, but holds {:,}.": """
        SELECT id, balance FROM accounts WHERE owner_id <= 0 AND kind != 'house' AND balance""",
    "Table {} is closed, but account {} still has {:,} on it.": """
        SELECT table_id, id, balance FROM accounts a WHERE kind = 'seat' AND balance AND NOT EXISTS
        (SELECT 1 FROM tables t WHERE t.id = a.table_id AND t.guild_id = a.guild_id)""",
    "Tournament {} has an event on the calendar of another server, {}.": """
        SELECT id, e.guild_id FROM tournament_events e JOIN tournaments t ON id = tournament_id
        WHERE e.guild_id != t.guild_id""",
    "Tournament {} is over, but account {} still has {:,} in it.": """
        SELECT table_id, id, balance FROM accounts a WHERE kind = 'entry' AND balance AND NOT EXISTS
        (SELECT 1 FROM tournaments t WHERE t.id = table_id AND t.guild_id = a.guild_id AND NOT over)
        """,
    "Server {}: hand {} was never paid.": f"""
        SELECT guild_id, number FROM hands h WHERE {_FOR_CHIPS} AND NOT EXISTS
        (SELECT 1 FROM transfers WHERE key = {_HAND_KEY} AND reason = 'hand')""",
    "Transfer {} pays a hand twice, or one that was never played for chips.": f"""
        SELECT id FROM transfers WHERE reason = 'hand'
        AND key NOT IN (SELECT {_HAND_KEY} FROM hands h WHERE {_FOR_CHIPS})""",
    # A forgotten player has no id in the hand, and a negative one in the ledger.
    "Server {}: hand {} was not paid as it is recorded.": f"""
        SELECT DISTINCT guild_id, number FROM (
            SELECT guild_id, number, table_id, coalesce(user_id, 0) AS who, net, 1 AS side
            FROM hands JOIN hand_players USING (guild_id, number) WHERE net AND {_FOR_CHIPS}
            UNION ALL
            SELECT h.guild_id, number, a.table_id, max(owner_id, 0), amount, -1
            FROM hands h JOIN transfers t ON key = {_HAND_KEY}
            JOIN entries ON transfer_id = t.id JOIN accounts a ON a.id = account_id
        ) GROUP BY guild_id, number, table_id, who, net HAVING sum(side)""",
    "Server {}: the winnings listed for hand {} differ from its record.": f"""
        SELECT guild_id, number FROM hands h WHERE CASE WHEN json_valid(record) THEN (
            SELECT count(*) != json_array_length(record, {_AFTER}) OR total(net) OR total(
                net IS NOT json_extract(record, {_AFTER} || '[' || position || ']')
                         - json_extract(record, {_BEFORE} || '[' || position || ']'))
            FROM hand_players p WHERE p.guild_id = h.guild_id AND p.number = h.number
        ) IS NOT 0 ELSE 1 END""",
    "Server {}: hand {} has players but no record.": """
        SELECT guild_id, number FROM hand_players EXCEPT SELECT guild_id, number FROM hands""",
    **LEAGUE_CHECKS,
    **TEACHING_CHECKS,
    **SHARING_CHECKS,
    **CHALLENGE_CHECKS,
    "Server {}: the statistics of player {} differ from their hands.": f"""
        WITH games AS MATERIALIZED (
            SELECT guild_id, number, practice, {_RULE.format("game")} AS game
            FROM hands WHERE NOT tournament
        ), totals AS (
            SELECT guild_id, user_id, practice, game, count(*) AS played, sum(net) AS net
            FROM games JOIN hand_players USING (guild_id, number) WHERE user_id IS NOT NULL
            GROUP BY guild_id, user_id, practice, game
        )
        SELECT DISTINCT guild_id, user_id FROM (
            SELECT * FROM totals
            UNION ALL SELECT guild_id, user_id, practice, '{ALL_GAMES}', played, net FROM totals
            UNION ALL SELECT guild_id, user_id, practice, game, -hands, -net FROM statistics
        ) GROUP BY guild_id, user_id, practice, game HAVING sum(played) OR sum(net)""",
    "A row of {} refers to a missing row of {}.": """
        SELECT DISTINCT "table", parent FROM pragma_foreign_key_check""",
    "The file is damaged: {}.": """
        SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'""",
}


class OpenTable(NamedTuple):
    id: int
    state: str
    seats: dict[int, int]  # Each player's chips, by the ledger.
    last_stored: int  # The number of its last finished hand, or 0.


class OpenTournament(NamedTuple):
    id: int
    state: str
    entries: dict[int, int]  # Each player's buy-in, by the ledger.


class Books(NamedTuple):
    problems: list[str]
    tables: list[OpenTable]
    tournaments: list[OpenTournament]


ChallengeCheck = Callable[[StoredChallenge], list[str]]


def read_books(path: Path, check: ChallengeCheck) -> Books:
    with existing(path) as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        version, scripts = version_of(db), migrations()
        if version > len(scripts):
            raise sqlite3.DatabaseError(NEWER)
        if version == len(scripts):
            return _read(db, check)
        # An older backup is left as it is: the checks run on a temporary copy, migrated.
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            db.backup(copy)
            copy.executescript(";".join(scripts[version:]))
            return _read(copy, check)


def _day_of(moment: float, zone: str | None) -> int:
    return day_of(moment, ZoneInfo(zone or "UTC")).toordinal()


def _read(db: sqlite3.Connection, check: ChallengeCheck) -> Books:
    db.create_function("day_of", 2, _day_of)
    problems = [
        sentence.format(*row) for sentence, query in CHECKS.items() for row in db.execute(query)
    ]
    problems += [problem for each in stored_challenges(db) for problem in check(each)]
    return Books(problems, _open_tables(db), _open_tournaments(db))


def _open_tables(db: sqlite3.Connection) -> list[OpenTable]:
    last = dict(db.execute("SELECT table_id, max(number) FROM hands GROUP BY table_id"))
    tables = {
        table: OpenTable(table, text_of(state), {}, last.get(table, 0))
        for table, state in db.execute("SELECT id, CAST(state AS BLOB) FROM tables")
    }
    for table, owner, chips in db.execute(
        "SELECT table_id, owner_id, balance FROM accounts WHERE kind = 'seat' AND balance"
    ):
        if table in tables:
            tables[table].seats[owner] = chips
    return list(tables.values())


def _open_tournaments(db: sqlite3.Connection) -> list[OpenTournament]:
    held = (
        "SELECT owner_id, balance FROM accounts WHERE kind = 'entry' AND table_id = ? AND balance"
    )
    return [
        OpenTournament(number, text_of(state), dict(db.execute(held, (number,))))
        for number, state in db.execute(
            "SELECT id, CAST(state AS BLOB) FROM tournaments WHERE NOT over"
        )
    ]
