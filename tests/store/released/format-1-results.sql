BEGIN TRANSACTION;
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
INSERT INTO "accounts" VALUES(1,1,'wallet',-1,0,0);
INSERT INTO "accounts" VALUES(2,1,'house',0,0,-29967);
INSERT INTO "accounts" VALUES(3,1,'entry',-3,1,0);
INSERT INTO "accounts" VALUES(4,1,'wallet',2,0,9900);
INSERT INTO "accounts" VALUES(5,1,'entry',2,1,0);
INSERT INTO "accounts" VALUES(6,1,'wallet',3,0,10167);
INSERT INTO "accounts" VALUES(7,1,'entry',3,1,0);
INSERT INTO "accounts" VALUES(8,1,'wallet',4,0,9900);
INSERT INTO "accounts" VALUES(9,1,'entry',4,1,0);
INSERT INTO "accounts" VALUES(10,1,'entry',-10,2,0);
INSERT INTO "accounts" VALUES(11,1,'entry',2,2,0);
CREATE TABLE allowed_channels (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE entries (
    transfer_id INTEGER NOT NULL REFERENCES transfers,
    account_id INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL,
    PRIMARY KEY (transfer_id, account_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,10000);
INSERT INTO "entries" VALUES(1,2,-10000);
INSERT INTO "entries" VALUES(2,1,-100);
INSERT INTO "entries" VALUES(2,3,100);
INSERT INTO "entries" VALUES(3,2,-10000);
INSERT INTO "entries" VALUES(3,4,10000);
INSERT INTO "entries" VALUES(4,4,-100);
INSERT INTO "entries" VALUES(4,5,100);
INSERT INTO "entries" VALUES(5,2,-10000);
INSERT INTO "entries" VALUES(5,6,10000);
INSERT INTO "entries" VALUES(6,6,-100);
INSERT INTO "entries" VALUES(6,7,100);
INSERT INTO "entries" VALUES(7,2,-10000);
INSERT INTO "entries" VALUES(7,8,10000);
INSERT INTO "entries" VALUES(8,8,-100);
INSERT INTO "entries" VALUES(8,9,100);
INSERT INTO "entries" VALUES(9,1,133);
INSERT INTO "entries" VALUES(9,3,-100);
INSERT INTO "entries" VALUES(9,5,-100);
INSERT INTO "entries" VALUES(9,6,267);
INSERT INTO "entries" VALUES(9,7,-100);
INSERT INTO "entries" VALUES(9,9,-100);
INSERT INTO "entries" VALUES(11,1,-10033);
INSERT INTO "entries" VALUES(11,2,10033);
CREATE TABLE gifts (
    guild_id INTEGER NOT NULL,
    gift TEXT NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, gift)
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
CREATE TABLE graph_points (
    statistics_id INTEGER NOT NULL REFERENCES statistics ON DELETE CASCADE,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (statistics_id, hands)
) STRICT, WITHOUT ROWID;
CREATE TABLE hand_players (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "hand_players" VALUES(1,1,0,2,'P2',-500);
INSERT INTO "hand_players" VALUES(1,1,1,4,'P4',-25);
INSERT INTO "hand_players" VALUES(1,1,2,NULL,'Anonymous 3',0);
INSERT INTO "hand_players" VALUES(1,1,3,3,'P3',525);
INSERT INTO "hand_players" VALUES(1,2,0,4,'P4',-475);
INSERT INTO "hand_players" VALUES(1,2,1,NULL,'Anonymous 2',-25);
INSERT INTO "hand_players" VALUES(1,2,2,3,'P3',500);
INSERT INTO "hand_players" VALUES(1,3,0,3,'P3',475);
INSERT INTO "hand_players" VALUES(1,3,1,NULL,'Anonymous 2',-475);
INSERT INTO "hand_players" VALUES(1,4,0,NULL,'Anonymous 1',-500);
INSERT INTO "hand_players" VALUES(1,4,1,2,'P2',500);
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
INSERT INTO "hands" VALUES(1,1,1,1,7,0,1800000030.001,'{"rules":{"game":"single-draw","betting":"no-limit","small_blind":5,"big_blind":10,"ante":15,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[500,500,500,500],[0,15,0,0],[5,10,0,0],1,[]],"dealt":[[24,17,11,6,1],[28,21,14,8,2],[32,25,18,4,3],[20,13,10,7,0]],"log":[["blind",0,0,5,false],["blind",1,0,10,false],["ante",1,0,15,false],["fold",2,0,0,false],["raise",3,0,500,true],["call",0,0,495,true],["fold",1,0,0,false],["draw",0,1,0,false],["draw",3,1,0,false]],"swaps":[[0,[],[]],[3,[],[]]],"result":[[[1025,[0,3],[[3,1025]]]],[[0,[24,17,11,6,1]],[3,[20,13,10,7,0]]],[0,475,500,1025]]}',1);
INSERT INTO "hands" VALUES(2,1,2,1,7,0,1800000039.0,'{"rules":{"game":"single-draw","betting":"no-limit","small_blind":5,"big_blind":10,"ante":15,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[475,500,1025],[0,15,0],[5,10,0],1,[]],"dealt":[[24,17,11,6,1],[28,21,14,8,2],[20,13,10,7,0]],"log":[["blind",0,0,5,false],["blind",1,0,10,false],["ante",1,0,15,false],["raise",2,0,1025,true],["call",0,0,470,true],["fold",1,0,0,false],["return",2,0,550,false],["draw",0,1,0,false],["draw",2,1,0,false]],"swaps":[[0,[],[]],[2,[],[]]],"result":[[[975,[0,2],[[2,975]]]],[[0,[24,17,11,6,1]],[2,[20,13,10,7,0]]],[0,475,1525]]}',1);
INSERT INTO "hands" VALUES(3,1,3,1,7,0,1800000047.0,'{"rules":{"game":"single-draw","betting":"no-limit","small_blind":5,"big_blind":10,"ante":15,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[1525,475],[15,0],[10,5],0,[]],"dealt":[[20,13,10,7,0],[24,17,11,6,1]],"log":[["blind",0,0,10,false],["blind",1,0,5,false],["ante",0,0,15,false],["raise",1,0,475,true],["call",0,0,465,false],["draw",0,1,0,false],["draw",1,1,0,false]],"swaps":[[0,[],[]],[1,[],[]]],"result":[[[965,[0,1],[[0,965]]]],[[0,[20,13,10,7,0]],[1,[24,17,11,6,1]]],[2000,0]]}',1);
INSERT INTO "hands" VALUES(4,1,4,2,7,0,1800090078.001,'{"rules":{"game":"single-draw","betting":"no-limit","small_blind":5,"big_blind":10,"ante":15,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[500,500],[15,0],[10,5],0,[]],"dealt":[[24,17,11,6,1],[20,13,10,7,0]],"log":[["blind",0,0,10,false],["blind",1,0,5,false],["ante",0,0,15,false],["raise",1,0,500,true],["call",0,0,475,true],["return",1,0,15,false],["draw",0,1,0,false],["draw",1,1,0,false]],"swaps":[[0,[],[]],[1,[],[]]],"result":[[[985,[0,1],[[1,985]]]],[[0,[24,17,11,6,1]],[1,[20,13,10,7,0]]],[0,1000]]}',2);
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    preferences TEXT NOT NULL DEFAULT '{}'
) STRICT;
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1,1,1800090047.0);
CREATE TABLE standing_names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "standing_names" VALUES(1,2,'P2');
INSERT INTO "standing_names" VALUES(1,3,'P3');
INSERT INTO "standing_names" VALUES(1,4,'P4');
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
INSERT INTO "standings" VALUES(1,'all',0,2,'single-draw',0,0,0,2,24,-100,0,0);
INSERT INTO "standings" VALUES(1,'all',0,3,'single-draw',0,0,0,1,20,167,0,0);
INSERT INTO "standings" VALUES(1,'all',0,4,'single-draw',0,0,0,1,12,-100,0,0);
INSERT INTO "standings" VALUES(1,'month',739982,2,'single-draw',0,0,0,2,24,-100,0,0);
INSERT INTO "standings" VALUES(1,'month',739982,3,'single-draw',0,0,0,1,20,167,0,0);
INSERT INTO "standings" VALUES(1,'month',739982,4,'single-draw',0,0,0,1,12,-100,0,0);
INSERT INTO "standings" VALUES(1,'season',1,2,'single-draw',0,0,0,1,10,-100,0,0);
INSERT INTO "standings" VALUES(1,'season',1,3,'single-draw',0,0,0,1,20,167,0,0);
INSERT INTO "standings" VALUES(1,'season',1,4,'single-draw',0,0,0,1,12,-100,0,0);
INSERT INTO "standings" VALUES(1,'season',2,2,'single-draw',0,0,0,1,14,0,0,0);
INSERT INTO "standings" VALUES(1,'week',739992,2,'single-draw',0,0,0,2,24,-100,0,0);
INSERT INTO "standings" VALUES(1,'week',739992,3,'single-draw',0,0,0,1,20,167,0,0);
INSERT INTO "standings" VALUES(1,'week',739992,4,'single-draw',0,0,0,1,12,-100,0,0);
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
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL UNIQUE,
    state TEXT NOT NULL
) STRICT;
CREATE TABLE tombstone_key (key BLOB NOT NULL) STRICT;
INSERT INTO "tombstone_key" VALUES(X'6C34C0BB9658825ADFCA31A035A6BFD0F5E8C46D32B9798D2CC92A8B92B8CF86');
CREATE TABLE tombstones (
    digest BLOB PRIMARY KEY,
    last_daily INTEGER NOT NULL -- The UTC day of forgetting if its daily chips were taken, or -1.
) STRICT, WITHOUT ROWID;
INSERT INTO "tombstones" VALUES(X'0033F62618424A08C2C87887CFE2D8B2D1608B5E56C36C89DC16F090FA23B4A5',-1);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    over INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER
) STRICT;
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL UNIQUE,
    reason TEXT NOT NULL,
    at REAL NOT NULL
) STRICT;
INSERT INTO "transfers" VALUES(1,1,'bankroll:1:once','bankroll',1800000000.0);
INSERT INTO "transfers" VALUES(2,1,'entry:1:1','entry',1800000000.0);
INSERT INTO "transfers" VALUES(3,1,'bankroll:4:once','bankroll',1800000000.0);
INSERT INTO "transfers" VALUES(4,1,'entry:1:2','entry',1800000000.0);
INSERT INTO "transfers" VALUES(5,1,'bankroll:6:once','bankroll',1800000000.0);
INSERT INTO "transfers" VALUES(6,1,'entry:1:3','entry',1800000000.0);
INSERT INTO "transfers" VALUES(7,1,'bankroll:8:once','bankroll',1800000000.0);
INSERT INTO "transfers" VALUES(8,1,'entry:1:4','entry',1800000000.0);
INSERT INTO "transfers" VALUES(9,1,'prize:1','prize',1800000047.0);
INSERT INTO "transfers" VALUES(10,1,'prize:2','prize',1800090079.0);
INSERT INTO "transfers" VALUES(11,1,'forget:1','forget',1800180079.0);
CREATE INDEX seats_of_table ON accounts (table_id) WHERE kind = 'seat';
CREATE INDEX entries_of_tournament ON accounts (table_id) WHERE kind = 'entry';
CREATE TRIGGER post_entry AFTER INSERT ON entries BEGIN
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.account_id;
END;
CREATE UNIQUE INDEX tournament_of_channel ON tournaments (channel_id) WHERE NOT over;
CREATE INDEX hands_of_player ON hand_players (user_id, guild_id, number);
CREATE TRIGGER plot_point AFTER UPDATE OF hands ON statistics
WHEN OLD.hands % NEW.stride = 0 BEGIN
    INSERT INTO graph_points VALUES (OLD.id, OLD.hands, OLD.net);
END;
CREATE TRIGGER thin_graph AFTER UPDATE OF stride ON statistics
WHEN NEW.stride != OLD.stride BEGIN
    DELETE FROM graph_points WHERE statistics_id = NEW.id AND hands % NEW.stride;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('tables',2);
COMMIT;
PRAGMA user_version = 1;
