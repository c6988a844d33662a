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
INSERT INTO "accounts" VALUES(1,1,'wallet',65,0,9000);
INSERT INTO "accounts" VALUES(2,1,'house',0,0,-120000);
INSERT INTO "accounts" VALUES(3,1,'seat',65,1,980);
INSERT INTO "accounts" VALUES(4,1,'wallet',66,0,9000);
INSERT INTO "accounts" VALUES(5,1,'seat',66,1,1030);
INSERT INTO "accounts" VALUES(6,1,'wallet',67,0,9000);
INSERT INTO "accounts" VALUES(7,1,'seat',67,1,990);
INSERT INTO "accounts" VALUES(8,1,'wallet',1,0,9500);
INSERT INTO "accounts" VALUES(9,1,'entry',1,1,500);
INSERT INTO "accounts" VALUES(10,1,'wallet',2,0,9500);
INSERT INTO "accounts" VALUES(11,1,'entry',2,1,500);
INSERT INTO "accounts" VALUES(12,1,'wallet',3,0,9500);
INSERT INTO "accounts" VALUES(13,1,'entry',3,1,500);
INSERT INTO "accounts" VALUES(14,1,'wallet',4,0,9500);
INSERT INTO "accounts" VALUES(15,1,'entry',4,1,500);
INSERT INTO "accounts" VALUES(16,1,'wallet',5,0,9500);
INSERT INTO "accounts" VALUES(17,1,'entry',5,1,500);
INSERT INTO "accounts" VALUES(18,1,'wallet',6,0,9500);
INSERT INTO "accounts" VALUES(19,1,'entry',6,1,500);
INSERT INTO "accounts" VALUES(20,1,'wallet',7,0,9500);
INSERT INTO "accounts" VALUES(21,1,'entry',7,1,500);
INSERT INTO "accounts" VALUES(22,1,'wallet',8,0,9500);
INSERT INTO "accounts" VALUES(23,1,'entry',8,1,500);
INSERT INTO "accounts" VALUES(24,1,'wallet',9,0,9500);
INSERT INTO "accounts" VALUES(25,1,'entry',9,1,500);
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
INSERT INTO "entries" VALUES(2,1,-1000);
INSERT INTO "entries" VALUES(2,3,1000);
INSERT INTO "entries" VALUES(3,2,-10000);
INSERT INTO "entries" VALUES(3,4,10000);
INSERT INTO "entries" VALUES(4,4,-1000);
INSERT INTO "entries" VALUES(4,5,1000);
INSERT INTO "entries" VALUES(5,2,-10000);
INSERT INTO "entries" VALUES(5,6,10000);
INSERT INTO "entries" VALUES(6,6,-1000);
INSERT INTO "entries" VALUES(6,7,1000);
INSERT INTO "entries" VALUES(7,3,-20);
INSERT INTO "entries" VALUES(7,5,30);
INSERT INTO "entries" VALUES(7,7,-10);
INSERT INTO "entries" VALUES(8,2,-10000);
INSERT INTO "entries" VALUES(8,8,10000);
INSERT INTO "entries" VALUES(9,8,-500);
INSERT INTO "entries" VALUES(9,9,500);
INSERT INTO "entries" VALUES(10,2,-10000);
INSERT INTO "entries" VALUES(10,10,10000);
INSERT INTO "entries" VALUES(11,10,-500);
INSERT INTO "entries" VALUES(11,11,500);
INSERT INTO "entries" VALUES(12,2,-10000);
INSERT INTO "entries" VALUES(12,12,10000);
INSERT INTO "entries" VALUES(13,12,-500);
INSERT INTO "entries" VALUES(13,13,500);
INSERT INTO "entries" VALUES(14,2,-10000);
INSERT INTO "entries" VALUES(14,14,10000);
INSERT INTO "entries" VALUES(15,14,-500);
INSERT INTO "entries" VALUES(15,15,500);
INSERT INTO "entries" VALUES(16,2,-10000);
INSERT INTO "entries" VALUES(16,16,10000);
INSERT INTO "entries" VALUES(17,16,-500);
INSERT INTO "entries" VALUES(17,17,500);
INSERT INTO "entries" VALUES(18,2,-10000);
INSERT INTO "entries" VALUES(18,18,10000);
INSERT INTO "entries" VALUES(19,18,-500);
INSERT INTO "entries" VALUES(19,19,500);
INSERT INTO "entries" VALUES(20,2,-10000);
INSERT INTO "entries" VALUES(20,20,10000);
INSERT INTO "entries" VALUES(21,20,-500);
INSERT INTO "entries" VALUES(21,21,500);
INSERT INTO "entries" VALUES(22,2,-10000);
INSERT INTO "entries" VALUES(22,22,10000);
INSERT INTO "entries" VALUES(23,22,-500);
INSERT INTO "entries" VALUES(23,23,500);
INSERT INTO "entries" VALUES(24,2,-10000);
INSERT INTO "entries" VALUES(24,24,10000);
INSERT INTO "entries" VALUES(25,24,-500);
INSERT INTO "entries" VALUES(25,25,500);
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
INSERT INTO "hand_players" VALUES(1,1,0,66,'B',30);
INSERT INTO "hand_players" VALUES(1,1,1,67,'C',-10);
INSERT INTO "hand_players" VALUES(1,1,2,65,'A',-20);
INSERT INTO "hand_players" VALUES(1,3,0,5,'P5',-10000);
INSERT INTO "hand_players" VALUES(1,3,1,8,'P8',-250);
INSERT INTO "hand_players" VALUES(1,3,2,9,'P9',0);
INSERT INTO "hand_players" VALUES(1,3,3,4,'P4',0);
INSERT INTO "hand_players" VALUES(1,3,4,2,'P2',10250);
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
INSERT INTO "hands" VALUES(1,1,1,1,6,0,8.0,'{"rules":{"game":"triple-draw","betting":"limit","small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":false,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[1000,1000,1000],[0,0,0],[5,10,0],1,[]],"dealt":[[28,12,45,41,38],[7,5,36,1,49],[33,0,4,35,20]],"log":[["blind",0,0,5,false],["blind",1,0,10,false],["raise",2,0,20,false],["call",0,0,15,false],["fold",1,0,0,false],["draw",0,1,2,false],["draw",2,1,0,false],["check",0,1,0,false],["check",2,1,0,false],["draw",0,2,0,false],["draw",2,2,0,false],["check",0,2,0,false],["check",2,2,0,false],["draw",0,3,0,false],["draw",2,3,0,false],["check",0,3,0,false],["check",2,3,0,false]],"swaps":[[0,[45,41],[14,51]],[2,[],[]],[0,[],[]],[2,[],[]],[0,[],[]],[2,[],[]]],"result":[[[50,[0,2],[[0,50]]]],[[0,[28,12,38,14,51]],[2,[33,0,4,35,20]]],[1030,990,980]]}',0);
INSERT INTO "hands" VALUES(2,1,3,2,7,0,4.60209999999999936921e+01,'{"rules":{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[10000,10000,10000,10000,10000],[0,150,0,0,0],[50,100,0,0,0],1,[]],"dealt":[[24,17,11,6,1],[28,21,14,8,2],[32,25,18,4,3],[36,29,22,12,5],[20,13,10,7,0]],"log":[["blind",0,0,50,false],["blind",1,0,100,false],["ante",1,0,150,false],["fold",2,0,0,false],["fold",3,0,0,false],["raise",4,0,10000,true],["call",0,0,9950,true],["fold",1,0,0,false],["draw",0,1,0,false],["draw",4,1,0,false]],"swaps":[[0,[],[]],[4,[],[]]],"result":[[[20250,[0,4],[[4,20250]]]],[[0,[24,17,11,6,1]],[4,[20,13,10,7,0]]],[0,9750,10000,10000,20250]]}',1);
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
INSERT INTO "profiles" VALUES(66,NULL,'{"pings": false}');
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE standing_names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "standing_names" VALUES(1,65,'A');
INSERT INTO "standing_names" VALUES(1,66,'B');
INSERT INTO "standing_names" VALUES(1,67,'C');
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
INSERT INTO "standings" VALUES(1,'all',0,65,'triple-draw',1,-20,-2000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'all',0,66,'triple-draw',1,30,3000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'all',0,67,'triple-draw',1,-10,-1000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'month',719163,65,'triple-draw',1,-20,-2000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'month',719163,66,'triple-draw',1,30,3000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'month',719163,67,'triple-draw',1,-10,-1000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'season',1,65,'triple-draw',1,-20,-2000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'season',1,66,'triple-draw',1,30,3000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'season',1,67,'triple-draw',1,-10,-1000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'week',719160,65,'triple-draw',1,-20,-2000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'week',719160,66,'triple-draw',1,30,3000000,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,'week',719160,67,'triple-draw',1,-10,-1000000,0,0,0,0,0);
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
INSERT INTO "statistics" VALUES(1,66,1,0,'all',1,30,3.0,1,1,1,0,1,1,1,2,0,1,0,1,1,0,1,50,1,2138,'AsJh9c5h5c',1,1);
INSERT INTO "statistics" VALUES(2,66,1,0,'triple-draw',1,30,3.0,1,1,1,0,1,1,1,2,0,1,0,1,1,0,1,50,1,2138,'AsJh9c5h5c',1,1);
INSERT INTO "statistics" VALUES(3,67,1,0,'all',1,-10,-1.0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,NULL,'',0,1);
INSERT INTO "statistics" VALUES(4,67,1,0,'triple-draw',1,-10,-1.0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,NULL,'',0,1);
INSERT INTO "statistics" VALUES(5,65,1,0,'all',1,-20,-2.0,0,1,1,1,1,0,1,0,1,1,0,1,1,0,1,0,1,3049,'TsTd7c3c2c',1,1);
INSERT INTO "statistics" VALUES(6,65,1,0,'triple-draw',1,-20,-2.0,0,1,1,1,1,0,1,0,1,1,0,1,1,0,1,0,1,3049,'TsTd7c3c2c',1,1);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL UNIQUE,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "tables" VALUES(1,1,10,'{"options":{"rules":{"game":"triple-draw","betting":"limit","small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":false,"must_open":false,"max_bets":4,"bet_sizes":null},"seats":6,"min_buy_in":200,"max_buy_in":2000,"clock":45,"practice":false,"hints":false},"host":65,"saved_at":16.019999999999996,"idle_since":8.01,"version":23,"seats":[{"player":65,"name":"A","chair":0,"stack":980,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":30.0,"exit":"","preferences":[true,true,true,false],"must_play":false},{"player":66,"name":"B","chair":1,"stack":1030,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":30.0,"exit":"","preferences":[true,false,true,false],"must_play":false},{"player":67,"name":"C","chair":2,"stack":990,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[27],"plan":null,"asked":false,"bank":30.0,"exit":"","preferences":[true,true,true,false],"must_play":false}],"blinds":{"big":0,"big_player":65,"small":2,"owing":[],"vacated":[]},"hand_number":2,"hand":{"number":2,"started":16.009999999999998,"entrants":[[67,"C",2],[65,"A",0],[66,"B",1]],"rules":{"game":"triple-draw","betting":"limit","small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":false,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[990,980,1030],[0,0,0],[5,10,0],1,[]],"deck":[13,23,27,24,8,39,11,1,16,48,44,0,51,3,38,22,37,10,47,30,2,49,43,33,41,42,25,35,17,29,26,21,7,18,19,6,31,32,50,40,5,28,34,9,15,14,36,12,4,45,20,46],"actions":[["call",0,[]]],"reshuffles":[],"result":null},"due":61.019999999999996,"lent":0.0,"paused_until":null,"host_left":false,"notice":"","closing":"","closed":false,"direction":null,"sheet":[[65,"A",1000,0],[66,"B",1000,0],[67,"C",1000,0]]}');
INSERT INTO "tables" VALUES(2,1,1001,'{"options":{"rules":{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"seats":7,"min_buy_in":0,"max_buy_in":0,"clock":600,"practice":false,"hints":false},"host":1,"saved_at":55.019999999999996,"idle_since":47.019999999999996,"version":13,"seats":[{"player":2,"name":"P2","chair":0,"stack":20250,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true},{"player":8,"name":"P8","chair":3,"stack":9750,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true},{"player":9,"name":"P9","chair":5,"stack":10000,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true},{"player":4,"name":"P4","chair":6,"stack":10000,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true}],"blinds":{"big":5,"big_player":9,"small":3,"owing":[],"vacated":[]},"hand_number":5,"hand":{"number":5,"started":55.019999999999996,"entrants":[[8,"P8",3],[9,"P9",5],[4,"P4",6],[2,"P2",0]],"rules":{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[9750,10000,10000,20250],[0,150,0,0],[50,100,0,0],1,[]],"deck":[38,11,21,17,10,7,37,34,23,16,18,4,1,27,28,14,24,32,51,44,15,47,41,22,42,9,30,36,48,46,50,6,33,43,13,39,49,45,25,0,8,5,40,35,12,26,3,29,19,20,31,2],"actions":[],"reshuffles":[],"result":null},"due":655.02,"lent":0.0,"paused_until":null,"host_left":false,"notice":"","closing":"","closed":false,"direction":[1,1,{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},1,"ask",null,8,[]],"sheet":[]}');
INSERT INTO "tables" VALUES(3,1,1002,'{"options":{"rules":{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"seats":7,"min_buy_in":0,"max_buy_in":0,"clock":600,"practice":false,"hints":false},"host":1,"saved_at":46.020999999999994,"idle_since":16.019999999999996,"version":3,"seats":[{"player":1,"name":"P1","chair":2,"stack":10000,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true},{"player":3,"name":"P3","chair":3,"stack":10000,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true},{"player":7,"name":"P7","chair":4,"stack":10000,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true},{"player":6,"name":"P6","chair":5,"stack":10000,"computer":null,"new":false,"away_since":null,"misses":0,"leaving":false,"marks":[],"plan":null,"asked":false,"bank":400.0,"exit":"","preferences":[true,true,true,false],"must_play":true}],"blinds":{"big":4,"big_player":7,"small":3,"owing":[],"vacated":[]},"hand_number":4,"hand":{"number":4,"started":46.020999999999994,"entrants":[[3,"P3",3],[7,"P7",4],[6,"P6",5],[1,"P1",2]],"rules":{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},"lineup":[[10000,10000,10000,10000],[0,150,0,0],[50,100,0,0],1,[]],"deck":[13,36,51,31,28,26,42,38,12,0,33,17,7,9,20,49,45,10,40,24,50,30,21,47,5,18,15,23,37,8,35,25,46,2,29,32,3,11,48,22,19,41,44,14,4,16,6,39,27,34,1,43],"actions":[],"reshuffles":[],"result":null},"due":646.021,"lent":0.0,"paused_until":null,"host_left":false,"notice":"","closing":"","closed":false,"direction":[1,2,{"game":"single-draw","betting":"no-limit","small_blind":50,"big_blind":100,"ante":150,"big_blind_ante":true,"must_open":false,"max_bets":4,"bet_sizes":null},1,"ask",null,9,[]],"sheet":[]}');
CREATE TABLE tombstone_key (key BLOB NOT NULL) STRICT;
INSERT INTO "tombstone_key" VALUES(X'E85A9BB9626013B9E475FC33B57DCFD230AEE37E1121F78F08BBCCF3F39EE6F2');
CREATE TABLE tombstones (
    digest BLOB PRIMARY KEY,
    last_daily INTEGER NOT NULL -- The UTC day of forgetting if its daily chips were taken, or -1.
) STRICT, WITHOUT ROWID;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    over INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER
) STRICT;
INSERT INTO "tournaments" VALUES(1,1,20,'{"terms":{"game":"single-draw","buy_in":500,"stack":10000,"speed":"normal","clock":600,"computers":0,"computer_level":"solid","threads":true},"host":1,"saved_at":47.019999999999996,"deadline":916.02,"scheduled":false,"host_manages":false,"version":13,"phase":"playing","entries":[[1,"P1",10000,[true,true,true,false],3,0,false],[2,"P2",20250,[true,true,true,false],2,0,false],[3,"P3",10000,[true,true,true,false],3,0,false],[4,"P4",10000,[true,true,true,false],2,0,false],[5,"P5",0,[true,true,true,false],0,9,false],[6,"P6",10000,[true,true,true,false],3,0,false],[7,"P7",10000,[true,true,true,false],3,0,false],[8,"P8",9750,[true,true,true,false],2,0,false],[9,"P9",10000,[true,true,true,false],2,0,false]],"rooms":[[2,1,1001],[3,2,1002]],"elapsed":1.0,"paused":false,"tables_lost":0,"remark":"","notices":[[1,"start",1001,[2,5,8,9,4]],[2,"start",1002,[1,3,7,6]]],"notices_made":2}',0,NULL);
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL UNIQUE,
    reason TEXT NOT NULL,
    at REAL NOT NULL
) STRICT;
INSERT INTO "transfers" VALUES(1,1,'bankroll:1:once','bankroll',0.0);
INSERT INTO "transfers" VALUES(2,1,'seat:1:1:0','buy-in',0.0);
INSERT INTO "transfers" VALUES(3,1,'bankroll:4:once','bankroll',0.0);
INSERT INTO "transfers" VALUES(4,1,'seat:1:2:0','buy-in',0.0);
INSERT INTO "transfers" VALUES(5,1,'bankroll:6:once','bankroll',0.0);
INSERT INTO "transfers" VALUES(6,1,'seat:1:3:0','buy-in',0.0);
INSERT INTO "transfers" VALUES(7,1,'hand:1:1','hand',8.01);
INSERT INTO "transfers" VALUES(8,1,'bankroll:8:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(9,1,'entry:1:1','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(10,1,'bankroll:10:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(11,1,'entry:1:2','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(12,1,'bankroll:12:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(13,1,'entry:1:3','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(14,1,'bankroll:14:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(15,1,'entry:1:4','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(16,1,'bankroll:16:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(17,1,'entry:1:5','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(18,1,'bankroll:18:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(19,1,'entry:1:6','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(20,1,'bankroll:20:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(21,1,'entry:1:7','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(22,1,'bankroll:22:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(23,1,'entry:1:8','entry',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(24,1,'bankroll:24:once','bankroll',1.60199999999999960205e+01);
INSERT INTO "transfers" VALUES(25,1,'entry:1:9','entry',1.60199999999999960205e+01);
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
INSERT INTO "sqlite_sequence" VALUES('tables',3);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
COMMIT;
PRAGMA user_version = 1;
