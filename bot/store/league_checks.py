"""What must be true of the standings and the grants, in the form of `checks.CHECKS`."""

from bot.store.standings import BLIND, Sums

_RULE = "CASE WHEN json_valid(record) THEN json_extract(record, '$.rules.{}') END"
# Neither a computer nor a forgotten person has an id, but only the person has lost their name.
_HAS_COMPUTER = """EXISTS (
    SELECT 1 FROM hand_players c WHERE c.guild_id = h.guild_id AND c.number = h.number
    AND c.user_id IS NULL AND c.name NOT GLOB 'Anonymous [0-9]')"""
_UNEQUAL = " OR ".join(
    f"sum({column} * ((span = kind) - (span = 'all')))" for column in Sums._fields
)

LEAGUE_CHECKS = {
    "Server {}: the standing of player {} differs from their hands.": f"""
        WITH counted AS MATERIALIZED (
            SELECT guild_id, number, practice,
                   {_RULE.format("game")} AS game, {_RULE.format("big_blind")} AS big_blind
            FROM hands h WHERE NOT tournament AND (NOT practice OR {_HAS_COMPUTER})
        ) SELECT DISTINCT guild_id, user_id FROM (
            SELECT guild_id, user_id, game, practice, 1 AS played, net * (NOT practice) AS net,
                   net * {BLIND} / big_blind AS blinds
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
    "Server {}: player {} has a standing but no name.": """
        SELECT guild_id, user_id FROM standings
        EXCEPT SELECT guild_id, user_id FROM standing_names""",
    "Transfer {}, an admin's grant, differs from the log of grants.": """
        SELECT DISTINCT id FROM (
            SELECT t.id, a.guild_id, owner_id, kind, amount, 1 AS side FROM entries
            JOIN transfers t ON t.id = transfer_id JOIN accounts a ON a.id = account_id
            WHERE reason = 'grant' AND owner_id > 0
            UNION ALL SELECT transfer_id, guild_id, user_id, 'wallet', chips, -1 FROM grants
        ) GROUP BY id, guild_id, owner_id, kind, amount HAVING sum(side)""",
}
