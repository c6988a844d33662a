-- A channel can hold several tournaments.
DROP INDEX tournament_of_channel;

-- Every zone that a server has had, since a result stays in the week that it was counted in.
CREATE TABLE time_zones (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    since REAL NOT NULL,
    zone TEXT NOT NULL
) STRICT;
CREATE INDEX zones_of_server ON time_zones (guild_id);

-- Where admins have limited who can host a tournament that earns points.
CREATE TABLE host_roles (guild_id INTEGER PRIMARY KEY, role_id INTEGER NOT NULL) STRICT;

-- The podiums of ended seasons, until Discord has taken them.
CREATE TABLE podiums_due (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season)
) STRICT, WITHOUT ROWID;

-- Those that were played out, apart from practice.
CREATE TABLE past_tournaments (
    id INTEGER PRIMARY KEY, -- As it was in `tournaments`.
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL, -- Empty for those of format 1, which kept only the chips.
    buy_in INTEGER NOT NULL,
    ended REAL NOT NULL,
    day INTEGER NOT NULL, -- The ordinal of that date, in the server's zone.
    season INTEGER NOT NULL
) STRICT;
CREATE INDEX past_tournaments_of_server ON past_tournaments (guild_id, ended);

CREATE TABLE finishes (
    tournament_id INTEGER NOT NULL REFERENCES past_tournaments,
    user_id INTEGER, -- NULL once they are forgotten.
    name TEXT NOT NULL,
    place INTEGER, -- 0 if they were removed. NULL if it is not known, as are the points.
    entries INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    points INTEGER
) STRICT;
CREATE INDEX finishes_of_tournament ON finishes (tournament_id);
CREATE INDEX finishes_of_player ON finishes (user_id);

INSERT INTO past_tournaments
SELECT CAST(substr(key, 7) AS INTEGER), guild_id, '', '',
    coalesce((SELECT -min(amount) FROM entries WHERE transfer_id = t.id), 0),
    at, CAST(at / 86400 AS INTEGER) + 719163,
    1 + (SELECT count(*) FROM seasons s WHERE s.guild_id = t.guild_id AND ended < at)
FROM transfers t WHERE reason = 'prize';

-- Entrants are those whose buy-in went into the prizes. A forgotten one's accounts can't be
-- paired, so they are listed only if they won something.
INSERT INTO finishes
WITH legs AS MATERIALIZED (
    SELECT p.id, p.guild_id, kind, owner_id, amount FROM past_tournaments p
    JOIN transfers t ON key = 'prize:' || p.id
    JOIN entries ON transfer_id = t.id JOIN accounts a ON a.id = account_id
    UNION ALL
    SELECT p.id, p.guild_id, kind, owner_id, 0 FROM accounts
    JOIN past_tournaments p ON p.id = table_id WHERE kind = 'entry' AND NOT buy_in
), entrants AS (
    SELECT id, guild_id, owner_id, sum(max(amount, 0)) AS prize FROM legs
    GROUP BY id, owner_id HAVING owner_id > 0 OR prize
)
SELECT id, iif(owner_id > 0, owner_id, NULL), coalesce(name, 'Anonymous'),
    iif(prize, rank() OVER (PARTITION BY id ORDER BY prize DESC), NULL), 1, prize, NULL
FROM entrants e
LEFT JOIN standing_names n ON n.guild_id = e.guild_id AND n.user_id = owner_id;

-- What a tracker wants to know of a tournament's hand. Under format 1 only the buy-in was kept.
ALTER TABLE hands ADD COLUMN buy_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE hands ADD COLUMN level INTEGER NOT NULL DEFAULT 1;
ALTER TABLE hands ADD COLUMN table_number INTEGER NOT NULL DEFAULT 1;
UPDATE hands SET buy_in = paid.chips FROM (
    SELECT table_id, max(amount) AS chips FROM entries JOIN accounts a ON a.id = account_id
    WHERE kind = 'entry' GROUP BY table_id
) AS paid WHERE paid.table_id = tournament;

-- The log of grants takes the admins' other acts too. Each has a transfer that moves nothing,
-- for its time and its place in the order.
ALTER TABLE grants RENAME TO admin_log;
ALTER TABLE admin_log ADD COLUMN kind TEXT NOT NULL DEFAULT 'chips';
ALTER TABLE admin_log ADD COLUMN number INTEGER NOT NULL DEFAULT 0; -- Of a hand or a tournament.

-- By the keyed hash that `tombstones` uses, so that being forgotten lifts no ban.
CREATE TABLE bans (digest BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Their results have been taken out of `standings`.
CREATE TABLE struck_hands (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;

-- Their results stay in `standings`, but are left out wherever those are ranked.
CREATE TABLE struck_players (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- Who has asked to hear of games on a server, and when they were last called.
CREATE TABLE game_alerts (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE last_calls (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL) STRICT;
