CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    owner_id INTEGER NOT NULL, -- Negative once the owner is forgotten.
    table_id INTEGER NOT NULL, -- A seat's table, an entry's tournament, or 0.
    balance INTEGER NOT NULL DEFAULT 0,
    UNIQUE (owner_id, guild_id, kind, table_id),
    CONSTRAINT covered CHECK (balance >= 0 OR kind = 'house')
) STRICT;
CREATE INDEX seats_of_table ON accounts (table_id) WHERE kind = 'seat';
CREATE INDEX entries_of_tournament ON accounts (table_id) WHERE kind = 'entry';

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL UNIQUE,
    reason TEXT NOT NULL,
    at REAL NOT NULL
) STRICT;

CREATE TABLE entries (
    transfer_id INTEGER NOT NULL REFERENCES transfers,
    account_id INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL,
    PRIMARY KEY (transfer_id, account_id)
) STRICT, WITHOUT ROWID;

-- The only way that a balance changes.
CREATE TRIGGER post_entry AFTER INSERT ON entries BEGIN
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.account_id;
END;

-- Ids are never reused, since old buttons carry them.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL UNIQUE,
    state TEXT NOT NULL
) STRICT;

-- Each player's current DM and, as players 0 and -1, the table message and the latest ping.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) STRICT, WITHOUT ROWID;

-- Ids are never reused. A row goes once its tournament is over and its results are posted.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    over INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER
) STRICT;
CREATE UNIQUE INDEX tournament_of_channel ON tournaments (channel_id) WHERE NOT over;

CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    preferences TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    started REAL NOT NULL,
    record TEXT NOT NULL,
    tournament INTEGER NOT NULL DEFAULT 0, -- Its id, or 0.
    UNIQUE (guild_id, number)
) STRICT;

CREATE TABLE hand_players (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX hands_of_player ON hand_players (user_id, guild_id, number);

-- Running totals, so that the leaderboard never reads the hands.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    span TEXT NOT NULL, -- week, month, season or all.
    period INTEGER NOT NULL, -- Which one of them.
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    hands INTEGER NOT NULL, -- This and the next two are of cash games.
    net INTEGER NOT NULL,
    blinds INTEGER NOT NULL, -- The net, in millionths of a big blind.
    tournaments INTEGER NOT NULL,
    points INTEGER NOT NULL,
    tournament_net INTEGER NOT NULL,
    computer_hands INTEGER NOT NULL,
    computer_blinds INTEGER NOT NULL,
    PRIMARY KEY (guild_id, span, period, user_id, game)
) STRICT, WITHOUT ROWID;

-- The name that each person last played under, which outlasts their leaving the server.
CREATE TABLE standing_names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- Those that have ended. The one running has the next number.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;

-- A server's own bankroll and daily chips, in place of the host's.
CREATE TABLE gifts (
    guild_id INTEGER NOT NULL,
    gift TEXT NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, gift)
) STRICT, WITHOUT ROWID;

CREATE TABLE allowed_channels (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE grants (
    guild_id INTEGER NOT NULL,
    transfer_id INTEGER NOT NULL REFERENCES transfers,
    user_id INTEGER NOT NULL,
    admin_id INTEGER, -- NULL once the admin is forgotten.
    chips INTEGER NOT NULL, -- Negative if they were taken.
    reason TEXT NOT NULL,
    PRIMARY KEY (guild_id, transfer_id)
) STRICT, WITHOUT ROWID;

-- Wallets that were forgotten, by a keyed hash of server and person, so that none is filled anew.
CREATE TABLE tombstones (
    digest BLOB PRIMARY KEY,
    last_daily INTEGER NOT NULL -- The UTC day of forgetting if its daily chips were taken, or -1.
) STRICT, WITHOUT ROWID;

CREATE TABLE tombstone_key (key BLOB NOT NULL) STRICT;
INSERT INTO tombstone_key VALUES (randomblob(32));

-- Running totals, so that /stats never reads the hands. `Tally` explains the counts.
CREATE TABLE statistics (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    game TEXT NOT NULL, -- Or 'all', since the games' graphs can't be added up afterwards.
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    big_blinds REAL NOT NULL,
    won INTEGER NOT NULL,
    chances INTEGER NOT NULL,
    entered INTEGER NOT NULL,
    raised INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    draws_1 INTEGER NOT NULL,
    cards_1 INTEGER NOT NULL,
    pats_1 INTEGER NOT NULL,
    draws_2 INTEGER NOT NULL,
    cards_2 INTEGER NOT NULL,
    pats_2 INTEGER NOT NULL,
    draws_3 INTEGER NOT NULL,
    cards_3 INTEGER NOT NULL,
    pats_3 INTEGER NOT NULL,
    pot INTEGER NOT NULL,
    pot_hand INTEGER NOT NULL,
    best_rank INTEGER,
    best_cards TEXT NOT NULL DEFAULT '',
    best_hand INTEGER NOT NULL DEFAULT 0,
    stride INTEGER NOT NULL DEFAULT 1, -- The hands between two points of the graph.
    UNIQUE (user_id, guild_id, practice, game)
) STRICT;

-- The net after every `stride` hands. The graph's last point is the running total itself.
CREATE TABLE graph_points (
    statistics_id INTEGER NOT NULL REFERENCES statistics ON DELETE CASCADE,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (statistics_id, hands)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER plot_point AFTER UPDATE OF hands ON statistics
WHEN OLD.hands % NEW.stride = 0 BEGIN
    INSERT INTO graph_points VALUES (OLD.id, OLD.hands, OLD.net);
END;

CREATE TRIGGER thin_graph AFTER UPDATE OF stride ON statistics
WHEN NEW.stride != OLD.stride BEGIN
    DELETE FROM graph_points WHERE statistics_id = NEW.id AND hands % NEW.stride;
END;
