"""What must be true of the books. Each check is a query for the rows that break it."""

from bot.dealer import Lineup, Result
from bot.store.league_checks import LEAGUE_CHECKS
from bot.store.tallies import ALL_GAMES

_HAND_KEY = "'hand:' || h.table_id || ':' || h.number"
_FOR_CHIPS = "NOT (practice OR tournament)"
_BEFORE = f"'$.lineup[{Lineup._fields.index('stacks')}]'"
_AFTER = f"'$.result[{Result._fields.index('stacks')}]'"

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
        GROUP BY account_id, CAST(at / 86400 AS INTEGER) HAVING times > 1""",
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
    "Server {}: the statistics of player {} differ from their hands.": f"""
        WITH games AS MATERIALIZED (
            SELECT guild_id, number, practice,
                iif(json_valid(record), json_extract(record, '$.rules.game'), '') AS game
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
