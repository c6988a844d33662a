-- Each tournament's event on its server's calendar. The row is written before the event is made,
-- and outlives the tournament until the event is taken down.
CREATE TABLE tournament_events (
    guild_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL, -- 0 while it is being made.
    ends REAL NOT NULL, -- If it is missing before this, someone else removed it.
    dismissed INTEGER NOT NULL, -- Someone deleted or ended it, so it is not made again.
    PRIMARY KEY (guild_id, tournament_id)
) STRICT, WITHOUT ROWID;
